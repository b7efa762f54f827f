// oxlint-disable-next-line typescript/triple-slash-reference -- the module has no types, and importers of this source need them too
/// <reference path="./fs-native-extensions.d.ts" />
import { type FileHandle, mkdir, open, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BmadError, ifExists } from "@bmad/core";
import { tryFlock } from "./flock.js";

export interface FileLock {
  release(): Promise<void>;
}

export interface LockOptions {
  /** Delete the file on release, for a lock among the user's files. Every taker of the lock must say the same. */
  temporary?: boolean;
}

const POLL_MS = 15;
const PATIENCE_MS = 120_000;

/**
 * Takes the operating system's lock on `path`, or resolves to `undefined` if it is held. The system frees it when its
 * holder dies, so a lock is never stale, and never taken from a holder that is only slow.
 */
export async function tryLock(path: string, { temporary = false }: LockOptions = {}): Promise<FileLock | undefined> {
  // It has no build for musl, which Alpine uses.
  const { default: native } = await import("fs-native-extensions").catch(() => ({ default: undefined }));
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, "a");
  let locked = false;
  try {
    locked =
      (native ? native.tryLock(file.fd) : await tryFlock(file.fd)) && (!temporary || (await isStillAt(path, file)));
  } finally {
    if (!locked) await file.close();
  }
  if (!locked) return undefined;
  return { release: () => (temporary ? rm(path, { force: true }).finally(() => file.close()) : file.close()) };
}

/** The last holder may have deleted the file after we opened it, and a lock on that one keeps nobody out. */
async function isStillAt(path: string, file: FileHandle): Promise<boolean> {
  return (await ifExists(stat(path, { bigint: true })))?.ino === (await file.stat({ bigint: true })).ino;
}

/** Waits for the lock on `path`, and holds it while `work` runs. */
export async function withLock<T>(path: string, work: () => Promise<T>, options?: LockOptions): Promise<T> {
  // Polling, because a blocking wait would hold one of the four threads that the lock's holder needs for its own I/O.
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    const lock = await tryLock(path, options);
    if (lock) return work().finally(() => lock.release());
    await sleep(POLL_MS);
  }
  throw new BmadError("locked", `Another process has held ${path} for two minutes.`, {
    hint: "Wait for the other bmad-swarm command to end, or stop it, then try again.",
    kind: "conflict",
  });
}
