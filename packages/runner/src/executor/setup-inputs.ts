// Which files a set-up depends on. It may be `npm ci`, and it may compile every source, so it is watched and not guessed.
import { lstatSync } from "node:fs";
import { lstat, readFile, rm, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { setImmediate as pause, setTimeout as sleep } from "node:timers/promises";
import type { FileChange } from "@bmad/git";
import { classifyFile, commandWords, type FileKind } from "@bmad/proof";

/** Longer than a tick of the clock that stamps files. */
export const TICK_MS = 15;

/** Adding a file of these kinds can change what a set-up does, although it never read that file. */
const SOUGHT = new Set<FileKind>(["manifest", "lockfile"]);
const PACKAGES = /(^|\/)(node_modules|\.?venv|vendor)(\/|$)/;
/** Where the helpers of a package manager write. */
const HIDDEN = /(^|\/)\.[^/]/;

export interface SetupInputs {
  /** The files that it read. */
  read: string[];
  /** The words of its command, any of which may name a file that it looks for. */
  words: string[];
  /** By folder, `.` being the top: whether it listed it. Missing if new files mean nothing to it. */
  listed?: Record<string, boolean> | undefined;
}

export const MANIFESTS_ONLY: SetupInputs = { read: [], words: [] };

/** Call between a fresh checkout and its set-up. The result tells, afterwards, what was read; or nothing, if the disk cannot. */
export async function watchReads(
  top: string,
  setup: string,
): Promise<(tracked: readonly string[]) => Promise<SetupInputs | undefined>> {
  const probe = `${top}.probe`;
  await writeFile(probe, "?");
  await sleep(TICK_MS);
  await readFile(probe);
  const { atimeMs, mtimeMs: beganMs } = await lstat(probe);
  await rm(probe);
  // Even with `relatime`, the first read after a write is stamped.
  function wasRead(path: string): boolean {
    const stats = lstatSync(join(top, path), { throwIfNoEntry: false });
    return (
      !stats || (stats.mtimeMs > beganMs && !stats.isDirectory()) || stats.atimeMs > Math.min(stats.mtimeMs, beganMs)
    );
  }

  return async (tracked) => {
    if (atimeMs <= beganMs) return undefined;
    const read: string[] = [];
    for (const [index, path] of tracked.entries()) {
      if (wasRead(path)) read.push(path);
      if (index % 1000 === 999) await pause();
    }
    const parents = new Set(tracked.map((path) => posix.dirname(path)));
    const folders = new Set([...parents].flatMap((folder) => [folder, ...foldersOf(folder)]));
    return {
      read,
      words: commandWords(setup).map((word) => posix.basename(word)),
      listed: Object.fromEntries([...folders].map((folder) => [folder, wasRead(folder)])),
    };
  };
}

/** Package managers list folders in search of manifests. If that is all that they read, no other new file matters. */
export function withoutInstallListings(inputs: SetupInputs, made: readonly string[]): SetupInputs {
  const isInstalled = (path: string): boolean => PACKAGES.test(path) || (inputs.read.length > 0 && HIDDEN.test(path));
  return inputs.read.every(isSought) && made.every(isInstalled) ? { ...inputs, listed: undefined } : inputs;
}

function isSought(path: string): boolean {
  return SOUGHT.has(classifyFile(path));
}

/** The nearest first, and `.` last. */
export function foldersOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === "." ? [folder] : [folder, ...foldersOf(folder)];
}

export function affectsSetup(inputs: SetupInputs | undefined, { path, change }: FileChange): boolean {
  if (!inputs || isSought(path)) return true;
  const { read, words, listed } = inputs;
  if (read.includes(path) || words.includes(posix.basename(path))) return true;
  if (change === "modified" || !listed) return false;
  const known = foldersOf(path).find((folder) => Object.hasOwn(listed, folder));
  return known === undefined || listed[known] === true;
}
