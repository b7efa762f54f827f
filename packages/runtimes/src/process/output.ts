import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";

/** Keeps the last `limit` bytes of what the streams carry, however much that is. */
export function keepTail(streams: Readable[], limit: number): () => string {
  const chunks: Buffer[] = [];
  let kept = 0;
  for (const stream of streams) {
    stream.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      kept += chunk.length;
      if (kept > 2 * limit) {
        chunks.splice(0, chunks.length, Buffer.concat(chunks).subarray(-limit));
        kept = limit;
      }
    });
  }
  // The cut may fall inside a character.
  return () =>
    Buffer.concat(chunks)
      .subarray(-limit)
      .toString()
      .replace(/^\uFFFD+/, "");
}

const FORWARD_LIMIT = 1024 * 1024;
const FORWARD_TAIL = 16 * 1024;

/**
 * Passes output on as text until a megabyte has gone by, so that a chatty program cannot fill a listener's memory
 * or disk. Call the result when the streams have ended: it passes on the end of whatever was held back.
 */
export function forwardText(streams: Readable[], listener: (text: string) => void): () => void {
  const tail = keepTail(streams, FORWARD_TAIL);
  let forwarded = 0;
  let heldBack = 0;
  for (const stream of streams) {
    const decoder = new StringDecoder("utf8");
    stream.on("data", (chunk: Buffer) => {
      if (forwarded >= FORWARD_LIMIT) heldBack += chunk.length;
      else {
        forwarded += chunk.length;
        listener(decoder.write(chunk));
      }
    });
  }
  return () => {
    if (heldBack > FORWARD_TAIL) listener(`\n[${heldBack - FORWARD_TAIL} bytes of output left out]\n${tail()}`);
    else if (heldBack > 0) listener(Buffer.from(tail()).subarray(-heldBack).toString());
  };
}
