import pLimit from "p-limit";
import { type Git, gitFailure } from "./git.js";

export interface Worktree {
  path: string;
  branch: string | undefined;
  /** If it is locked, the reason, which may be empty. */
  locked: string | undefined;
}

// Git reads every worktree's records whenever it adds or removes one, and fails on those that are half written.
const oneAtATime = pLimit(1);

export async function listWorktrees(git: Git): Promise<Worktree[]> {
  const output = await oneAtATime(() => git.run(["worktree", "list", "--porcelain"]));
  return output.split("\n\n").flatMap((record) => {
    const path = /^worktree (.+)$/m.exec(record)?.[1];
    const branch = /^branch refs\/heads\/(.+)$/m.exec(record)?.[1];
    return path ? [{ path, branch, locked: /^locked ?(.*)$/m.exec(record)?.[1] }] : [];
  });
}

/** Drops git's record of a scratch worktree whose folder is already deleted. Having no record is not a failure. */
export async function forgetScratchWorktree(git: Git, path: string): Promise<void> {
  const args = ["worktree", "remove", "-f", "-f", path];
  const result = await oneAtATime(() => git.attempt(args));
  if (result.exitCode !== 0 && !result.stderr.includes("is not a working tree")) throw gitFailure(args, result);
}
