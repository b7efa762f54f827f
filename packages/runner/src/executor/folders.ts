// Copies and removes folders of many files with the system's own programs, which are several times faster than Node.

import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { lstat, mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { ifExists } from "@bmad/core";
import { listFolder } from "../files.js";
import type { Repo } from "../repo.js";

/** Some tools, such as Go, make their folders read-only. */
const REMOVE = 'rm -rf -- "$@" 2>/dev/null || { chmod -R u+rwx -- "$@" 2>/dev/null; rm -rf -- "$@"; }';
/** A deletion that takes longer than this goes on in the background. */
const WAIT_MS = 500;

/** The system's `cp` comes first, since the GNU one that many Macs have takes other flags. */
function systemEnv({ env }: Repo): NodeJS.ProcessEnv {
  return { PATH: `/bin:/usr/bin:${env.PATH}` };
}

/** Copies what `from` holds into `to`. On APFS, Btrfs and XFS the copies are clones, which take no room. */
export async function copyContents(repo: Repo, from: string, to: string): Promise<void> {
  const flags = process.platform === "darwin" ? "-ac" : "-a";
  await promisify(execFile)("cp", [flags, `${from}/.`, to], { env: systemEnv(repo) });
}

/** As `copyContents`, with hard links in place of the files. Linux only. */
export async function linkContents(repo: Repo, from: string, to: string): Promise<void> {
  await promisify(execFile)("cp", ["-al", `${from}/.`, to], { env: systemEnv(repo) });
}

/** The paths are free at once, and what they held is deleted by a process that may outlive this one. */
export async function discardFolders(repo: Repo, paths: readonly string[]): Promise<void> {
  const doomed: string[] = [];
  for (const path of paths) {
    if (!(await ifExists(lstat(path)))) continue;
    const target = join(trashOf(repo), randomUUID());
    await mkdir(trashOf(repo), { recursive: true, mode: 0o700 });
    await ifExists(rename(path, target));
    doomed.push(target);
  }
  if (doomed.length === 0) return;
  const child = spawn("/bin/sh", ["-c", REMOVE, "sh", ...doomed], {
    env: systemEnv(repo),
    cwd: "/",
    detached: true,
    stdio: "ignore",
  });
  await Promise.race([once(child, "exit"), sleep(WAIT_MS, undefined, { ref: false })]);
  child.unref();
}

/** What an interrupted deletion has left. */
export async function listTrash(repo: Repo): Promise<string[]> {
  return (await listFolder(trashOf(repo))).map((name) => join(trashOf(repo), name));
}

function trashOf({ scratch }: Repo): string {
  return `${scratch}.trash`;
}
