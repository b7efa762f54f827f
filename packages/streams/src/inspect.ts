import { realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { Stream } from "@bmad/artifact-store";
import { BmadError, counted, ifExists, isBmadError, listSome } from "@bmad/core";
import { branchTip, type Git, isAncestor, listWorktrees, splitPaths, uncommittedPaths } from "@bmad/git";
import { findLastCommit } from "./held-commits.js";
import { landingOf } from "./landing.js";
import { findTrunk, requireRepository, type Workspace } from "./workspace.js";

export interface BranchState {
  /** `merged` covers squashes and rebases. `empty` is a branch with no commit of its own. */
  state: "none" | "empty" | "merged" | "unmerged" | "unknown";
  /** The same, as a sentence. */
  reason: string;
  tip?: string;
}

export interface WorktreeState {
  exists: boolean;
  /** Modified, untracked and ignored files, which would be lost with the folder. */
  unsaved: string[];
  /** Any other reason why removing it could lose something. */
  obstacle?: string;
}

/** Ignored folders that a package manager or a tool makes again by itself. */
const REBUILT = /(^|\/)(node_modules|__pycache__|\.pytest_cache|\.mypy_cache|\.ruff_cache|\.turbo)\/$/;

export interface Reading {
  /** Throw if git fails, for a caller that acts on the answer for good. Having no git is still no failure. */
  strict?: boolean;
}

/** What archiving would find. Without git it does not fail, but says `unknown`. */
export async function inspectStream(
  workspace: Workspace,
  stream: Stream,
  { strict = false }: Reading = {},
): Promise<{ branch: BranchState; worktree: WorktreeState }> {
  if (stream.branch === null && stream.worktree === null && !awaitsBranch(stream)) {
    return { branch: NO_BRANCH, worktree: { exists: false, unsaved: [] } };
  }
  try {
    await requireRepository(workspace);
    const [branch, worktree] = await Promise.all([
      inspectBranch(workspace, stream),
      inspectWorktree(workspace.git, stream),
    ]);
    return { branch, worktree };
  } catch (error) {
    if (!isBmadError(error) || (strict && error.code === "git-failed")) throw error;
    const exists = stream.worktree !== null && (await ifExists(stat(stream.worktree))) !== undefined;
    return {
      branch: { state: "unknown", reason: error.message },
      worktree: { exists, unsaved: [], obstacle: "could not be examined" },
    };
  }
}

const NO_BRANCH: BranchState = { state: "none", reason: "The stream has no branch." };

async function inspectBranch(workspace: Workspace, stream: Stream): Promise<BranchState> {
  const { git } = workspace;
  if (stream.branch === null && !awaitsBranch(stream)) return NO_BRANCH;
  const branch = stream.branch ?? `its deleted branch (${stream.lastCommit?.slice(0, 12)})`;
  const tip = await (stream.branch === null ? findLastCommit(git, stream) : branchTip(git, stream.branch));
  if (tip === undefined) {
    const missing = stream.branch
      ? `The branch ${branch} no longer exists.`
      : `git lacks its commit ${stream.lastCommit}.`;
    return { state: "unknown", reason: missing };
  }
  const trunk = await findTrunk(workspace, stream);
  if (trunk.branch === branch || trunk.branch === null) {
    const state = trunk.branch === null && tip === stream.trunk?.commit && tip === trunk.commit ? "empty" : "unknown";
    return { state, tip, reason: `There is no trunk branch to compare ${branch} with.` };
  }
  if (tip === stream.trunk?.commit && (await isAncestor(git, tip, trunk.commit))) {
    return { state: "empty", tip, reason: `${branch} has no commits of its own.` };
  }
  const landing = await landingOf(git, stream, trunk.commit, tip);
  if (landing === "merged") {
    return { state: "merged", tip, reason: `${trunk.branch} holds all the changes of ${branch}.` };
  }
  if (landing === "reverted") {
    return { state: "unmerged", tip, reason: `${trunk.branch} took in changes of ${branch}, and then reverted them.` };
  }
  const count = await git.run(["rev-list", "--count", `${trunk.commit}..${tip}`]);
  return {
    state: "unmerged",
    tip,
    reason: `${stream.branch ?? "It has no branch yet, and"} has ${counted(Number(count), "commit")} that ${trunk.branch} does not.`,
  };
}

/** It was restored while its branch's name was taken, or to a repository that lacks its commits. */
function awaitsBranch({ status, branch, lastCommit }: Stream): boolean {
  return status === "active" && branch === null && lastCommit !== undefined;
}

export async function inspectWorktree(git: Git, stream: Stream): Promise<WorktreeState> {
  const path = stream.worktree && (await ifExists(realpath(stream.worktree)));
  if (!path) return { exists: false, unsaved: [] };
  // The first is the repository's main checkout, which is never ours to remove.
  const known = (await listWorktrees(git)).slice(1).find((worktree) => worktree.path === path);
  if (!known) return { exists: true, unsaved: [], obstacle: "is not a linked worktree of this repository" };

  const inside = git.at(path);
  const [all, notIgnored] = await Promise.all([uncommittedPaths(inside, { ignored: true }), uncommittedPaths(inside)]);
  const unsaved = [
    ...new Set([...notIgnored, ...(await hiddenEdits(inside)), ...all.filter((file) => !REBUILT.test(file))]),
  ];
  const modules = resolve(path, await inside.run(["rev-parse", "--git-path", "modules"]));
  let obstacle: string | undefined;
  if (known.locked !== undefined) obstacle = "is locked";
  else if (known.branch !== stream.branch) obstacle = `is not on the branch ${stream.branch}`;
  else if (await ifExists(stat(modules))) obstacle = "has submodules, whose commits it may be alone in holding";
  return { exists: true, unsaved, obstacle };
}

/** `git status` does not look at a file that is marked skip-worktree or assume-unchanged. */
async function hiddenEdits(git: Git): Promise<string[]> {
  const edited: string[] = [];
  for (const entry of splitPaths(await git.run(["ls-files", "-v", "--stage", "-z"]))) {
    const [, blob, path] = /^[Sa-z] 100\d+ (\w+) \d\t([^]+)$/.exec(entry) ?? [];
    // A sparse checkout marks the files that it leaves out.
    if (!path || !(await ifExists(stat(resolve(git.cwd, path))))) continue;
    if ((await git.run(["hash-object", "--", path])) !== blob) edited.push(path);
  }
  return edited;
}

export function holdsWork({ exists, unsaved, obstacle }: WorktreeState): boolean {
  return exists && (unsaved.length > 0 || obstacle !== undefined);
}

export function refuseIfHoldingWork(path: string | null, worktree: WorktreeState, alternative = ""): void {
  if (!holdsWork(worktree)) return;
  const { unsaved, obstacle } = worktree;
  const problem = obstacle ?? `has files that no commit holds: ${listSome(unsaved)}`;
  throw new BmadError("worktree-dirty", `The worktree ${path} ${problem}.`, {
    kind: "conflict",
    hint: `${obstacle ? "Put that right, or remove it with `git worktree remove`." : "Commit, move or delete them."} ${alternative}`.trim(),
  });
}
