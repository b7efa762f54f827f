import { readdirSync, readFileSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import type { ReadableFileSystem } from "@bmad/core";

/** A few milliseconds of reading. */
const BATCH_SIZE = 100;

/**
 * Node's file system, for many small files. An asynchronous read makes four trips to the thread pool, which cost far
 * more than the read. So these reads block, in short batches, and the event loop runs between the batches.
 */
export function openDisk(): ReadableFileSystem {
  let calls = 0;
  let batch = Promise.resolve();

  function inBatch<T>(read: () => T): Promise<T> {
    if (++calls % BATCH_SIZE === 0) batch = batch.then(() => setImmediate());
    return batch.then(read);
  }

  return {
    readFile: (path) => inBatch(() => readFileSync(path)),
    readdir: (path, options) => inBatch(() => readdirSync(path, options)),
    realpath,
    stat,
  };
}
