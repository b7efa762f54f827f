// Which files a set-up depends on. It may be `npm ci`, and it may compile every source, so it is watched and not guessed.
import { lstat, readFile, rm, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ifExists } from "@bmad/core";
import type { FileChange } from "@bmad/git";
import { classifyFile, type FileKind } from "@bmad/proof";

/** Longer than a tick of the clock that stamps files. */
const TICK_MS = 15;

/** A set-up looks for these, and so depends on them before they exist. */
const SOUGHT = new Set<FileKind>(["manifest", "lockfile"]);

export interface SetupInputs {
  /** The files that it read. */
  read: ReadonlySet<string>;
  /** By folder, `.` being the top: whether it listed it. */
  listed: ReadonlyMap<string, boolean>;
}

/** Call between a fresh checkout and its set-up. The result tells, afterwards, what was read; or nothing, if the disk cannot. */
export async function watchReads(
  top: string,
): Promise<(tracked: readonly string[]) => Promise<SetupInputs | undefined>> {
  const probe = `${top}.probe`;
  await writeFile(probe, "?");
  await sleep(TICK_MS);
  await readFile(probe);
  const { atimeMs, mtimeMs: beganMs } = await lstat(probe);
  await rm(probe);
  // Even with `relatime`, the first read after a write is stamped.
  async function wasRead(path: string): Promise<boolean> {
    const stats = await ifExists(lstat(join(top, path)));
    return (
      !stats || (stats.mtimeMs > beganMs && !stats.isDirectory()) || stats.atimeMs > Math.min(stats.mtimeMs, beganMs)
    );
  }

  return async (tracked) => {
    if (atimeMs <= beganMs) return undefined;
    const folders = [...new Set(tracked.flatMap(foldersOf))];
    const [files, listings] = await Promise.all([Promise.all(tracked.map(wasRead)), Promise.all(folders.map(wasRead))]);
    return {
      read: new Set(tracked.filter((_, index) => files[index])),
      listed: new Map(folders.map((folder, index) => [folder, listings[index] ?? true])),
    };
  };
}

/** The nearest first. */
function foldersOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === "." ? [folder] : [folder, ...foldersOf(folder)];
}

export function affectsSetup(inputs: SetupInputs | undefined, { path, change }: FileChange): boolean {
  if (!inputs || inputs.read.has(path) || SOUGHT.has(classifyFile(path))) return true;
  if (change === "modified") return false;
  const known = foldersOf(path).find((folder) => inputs.listed.has(folder));
  return known === undefined || inputs.listed.get(known) === true;
}
