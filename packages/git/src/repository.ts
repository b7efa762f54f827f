import { resolve } from "node:path";
import { type Git, gitFailure, splitPaths } from "./git.js";

export interface Repository {
  /** The top of the checkout. */
  root: string;
  /** The git folder that all worktrees share. */
  commonDir: string;
  /** From `root` to the folder that git was opened in: empty, or ending in `/`. */
  prefix: string;
}

export async function findRepository(git: Git): Promise<Repository | undefined> {
  const args = ["rev-parse", "--show-toplevel", "--git-common-dir", "--show-prefix"];
  const result = await git.attempt(args);
  if (result.stderr.includes("not a git repository")) return undefined;
  if (result.exitCode !== 0) throw gitFailure(args, result);
  const [root = "", commonDir = "", prefix = ""] = result.stdout.toString().split("\n");
  return { root, prefix, commonDir: resolve(root, prefix, commonDir) };
}

async function answer(git: Git, args: string[]): Promise<string | undefined> {
  const result = await git.attempt(args);
  if (result.exitCode > 1) throw gitFailure(args, result);
  return result.exitCode === 0 ? result.stdout.toString().trim() : undefined;
}

export function resolveCommit(git: Git, ref: string): Promise<string | undefined> {
  return answer(git, ["rev-parse", "--quiet", "--verify", "--end-of-options", `${ref}^{commit}`]);
}

export function branchTip(git: Git, branch: string): Promise<string | undefined> {
  return resolveCommit(git, `refs/heads/${branch}`);
}

/** `undefined` on a detached HEAD. */
export async function currentBranch(git: Git): Promise<string | undefined> {
  return (await answer(git, ["symbolic-ref", "--quiet", "HEAD"]))?.replace("refs/heads/", "");
}

export async function isAncestor(git: Git, ancestor: string, descendant: string): Promise<boolean> {
  return ancestor === descendant || (await answer(git, ["merge-base", "--is-ancestor", ancestor, descendant])) === "";
}

/** The newest commit in `commit`'s history that `ref` has ever been at, as far as its reflog remembers. */
export function forkPoint(git: Git, ref: string, commit: string): Promise<string | undefined> {
  return answer(git, ["merge-base", "--fork-point", ref, commit]);
}

/** Fails unless the branch is at `from`, or, when `from` is undefined, does not exist. */
export async function moveBranch(git: Git, branch: string, to: string, from: string | undefined): Promise<void> {
  await git.run(["update-ref", `refs/heads/${branch}`, to, from ?? ""]);
}

export async function deleteBranch(git: Git, branch: string): Promise<void> {
  await git.run(["update-ref", "-d", `refs/heads/${branch}`]);
}

/** Paths from the top of the checkout that are modified, staged or untracked, and if asked, ignored. */
export async function uncommittedPaths(git: Git, { ignored = false }: { ignored?: boolean } = {}): Promise<string[]> {
  const flags = ["--porcelain", "-z", "--no-renames", "--untracked-files=all"];
  const output = await git.run(["status", ...flags, ...(ignored ? ["--ignored=matching"] : [])]);
  return splitPaths(output).map((entry) => entry.slice(3));
}
