import { readdirSync, readFileSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import type { ReadableFileSystem } from "@bmad/core";

/** A few milliseconds of reading. */
const CALLS_PER_TURN = 100;

/**
 * Node's file system, for many small files. An asynchronous read makes four trips to the thread pool, which cost far
 * more than the read. So these reads block, in short batches, and the event loop runs between the batches.
 */
export function openDisk(): ReadableFileSystem {
  let calls = 0;
  let turn = Promise.resolve();

  function inTurn<T>(read: () => T): Promise<T> {
    if (++calls % CALLS_PER_TURN === 0) turn = turn.then(() => setImmediate());
    return turn.then(read);
  }

  return {
    readFile: (path) => inTurn(() => readFileSync(path)),
    readdir: (path, options) => inTurn(() => readdirSync(path, options)),
    realpath,
    stat,
  };
}
