import { readdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { Stream, StreamChanges } from "@bmad/artifact-store";
import { BmadError, ifExists, isInside } from "@bmad/core";
import { branchTip, forgetScratchWorktree, type Git, listWorktrees, moveBranch } from "@bmad/git";
import { findLastCommit } from "./held-commits.js";
import { inspectWorktree, refuseIfHoldingWork } from "./inspect.js";
import { landingOf } from "./landing.js";
import { checkActive, findTrunk, requireRepository, type Trunk, type Workspace, withStream } from "./workspace.js";

export interface BranchPlan {
  branch: string;
  trunk: Trunk;
  /** Where the branch begins, if it does not exist yet. */
  start: string;
}

export interface WorktreePlan extends BranchPlan {
  path: string;
}

/** Gives a stream a worktree, on its own branch if it has one. A stream that has a worktree is left as it is. */
export function addWorktree(workspace: Workspace, name: string): Promise<Stream> {
  return withStream(workspace, name, async (stream) => {
    checkActive(stream);
    if (stream.worktree && (await ifExists(stat(stream.worktree)))) return stream;
    const plan = await planWorktree(workspace, stream.name, stream);
    await workspace.studio.streams.update(stream, {
      pending: { action: "worktree", branch: plan.branch, path: plan.path },
    });
    return attachWorktree(workspace, stream, plan);
  });
}

/** Removes the worktree and keeps the branch. Refuses if it holds anything that the branch does not. */
export function removeWorktree(workspace: Workspace, name: string): Promise<Stream> {
  return withStream(workspace, name, async (stream) => {
    if (stream.worktree === null) return stream;
    await requireRepository(workspace);
    refuseIfHoldingWork(stream.worktree, await inspectWorktree(workspace.git, stream));
    await deleteWorktree(workspace.git, stream.worktree);
    return workspace.studio.streams.update(stream, { worktree: null });
  });
}

/** Makes the stream the project's current one, and resolves to the project's root in its worktree. */
export function switchStream(workspace: Workspace, name: string): Promise<string> {
  return withStream(workspace, name, async (stream) => {
    checkActive(stream);
    if (stream.worktree === null || !(await ifExists(stat(stream.worktree)))) {
      throw new BmadError("no-worktree", `The stream "${name}" has no worktree.`, {
        kind: "conflict",
        hint: `Make one with \`bmad-swarm stream worktree ${name}\`.`,
      });
    }
    const { prefix } = await requireRepository(workspace);
    await workspace.studio.projects.update(stream.project, { currentStream: stream.name });
    return resolve(stream.worktree, prefix);
  });
}

/** Changes nothing, and throws if the branch's name is someone else's. */
export async function planBranch(workspace: Workspace, name: string, stream?: Stream): Promise<BranchPlan> {
  await requireRepository(workspace);
  const trunk = await findTrunk(workspace, stream);
  const branch = stream?.branch ?? `stream/${name}`;
  // `pending` names the branch only after this check has passed, so a branch that exists since then is ours.
  if (stream?.pending?.branch !== branch && !stream?.branch) await checkBranchIsFree(workspace.git, branch);
  return { branch, trunk, start: await startOf(workspace.git, trunk, stream) };
}

/** Changes nothing, and throws if the branch's name or the folder is someone else's. */
export async function planWorktree(workspace: Workspace, name: string, stream?: Stream): Promise<WorktreePlan> {
  const plan = await planBranch(workspace, name, stream);
  const begun = stream?.pending?.branch === plan.branch ? stream.pending.path : null;
  if (typeof begun === "string") return { ...plan, path: begun };
  const path = await worktreePath(workspace, (await requireRepository(workspace)).root, name);
  // The first release recorded no path in `pending`, and always used this one.
  if (begun === undefined || (await isEmpty(path))) return { ...plan, path };
  throw new BmadError("worktree-path-taken", `${path} already exists.`, {
    kind: "conflict",
    hint: stream ? "Move it away, and then give the stream a worktree." : "Move it away, or choose another name.",
  });
}

/**
 * A folder beside the repository. If a neighbouring repository's stream already has that folder, the project's name is
 * added.
 */
async function worktreePath({ git, project }: Workspace, root: string, name: string): Promise<string> {
  const usual = join(dirname(root), `bmad-wt-${name}`);
  const isCheckout = (await ifExists(stat(join(usual, ".git")))) !== undefined;
  const isForeign = isCheckout && !(await listWorktrees(git)).some(({ path }) => path === usual);
  return isForeign ? join(dirname(root), `bmad-wt-${project.name}-${name}`) : usual;
}

/** A branch that was deleted comes back with its commits, unless the trunk has their changes. */
async function startOf(git: Git, trunk: Trunk, stream: Stream | undefined): Promise<string> {
  const last = stream && (await findLastCommit(git, stream));
  return last && (await landingOf(git, stream, trunk.commit, last)) !== "merged" ? last : trunk.commit;
}

/** Makes the branch if there is none, and records it. The record of a commit that git lacks is never erased. */
export async function attachBranch(
  { studio, git }: Workspace,
  stream: Stream,
  { branch, start, trunk }: BranchPlan,
  changes: StreamChanges = {},
): Promise<Stream> {
  if ((await branchTip(git, branch)) === undefined) await moveBranch(git, branch, start, undefined);
  return studio.streams.update(stream, {
    branch,
    trunk: stream.trunk && (stream.branch || start !== trunk.commit) ? stream.trunk : trunk,
    lastCommit: (await findLastCommit(git, stream)) ? undefined : stream.lastCommit,
    ...changes,
  });
}

/** Carries out a plan whose intent is recorded, from wherever an earlier attempt stopped. A failure leaves nothing. */
export async function attachWorktree(workspace: Workspace, stream: Stream, plan: WorktreePlan): Promise<Stream> {
  const { studio, git } = workspace;
  const { branch, path, start } = plan;
  const isNewBranch = (await branchTip(git, branch)) === undefined;
  try {
    if (isNewBranch) await moveBranch(git, branch, start, undefined);
    await checkOut(git, plan);
  } catch (error) {
    // If only a post-checkout hook failed, git has kept the worktree. It removes one only while it is clean.
    if (await isCheckedOut(git, plan)) await git.attempt(["worktree", "remove", path]);
    if (isNewBranch) await git.attempt(["branch", "-D", branch]);
    await studio.streams.update(stream, { pending: undefined });
    throw error;
  }
  return attachBranch(workspace, stream, plan, { worktree: path, pending: undefined });
}

/** The folder is first renamed, so that a deletion that is cut short never looks like the user's own changes. */
export async function deleteWorktree(git: Git, path: string): Promise<void> {
  const discarded = join(dirname(path), `.${basename(path)}.removing`);
  await rm(discarded, { recursive: true, force: true });
  await ifExists(rename(path, discarded));
  await forgetScratchWorktree(git, path);
  await rm(discarded, { recursive: true, force: true });
}

async function checkOut(git: Git, { branch, path }: WorktreePlan): Promise<void> {
  const known = (await listWorktrees(git)).find((worktree) => worktree.path === path);
  if (known) {
    const isWhole = known.locked !== "initializing" && !(await isEmpty(path));
    if (isWhole && known.branch === branch) return;
    if (!isWhole) await deleteWorktree(git, path);
  }
  await git.run(["worktree", "add", "--quiet", path, branch]);
}

async function isCheckedOut(git: Git, { branch, path }: WorktreePlan): Promise<boolean> {
  return (await listWorktrees(git)).some((worktree) => worktree.path === path && worktree.branch === branch);
}

/** Git keeps branches as paths, so `stream` and `stream/x/y` are in the way of `stream/x` too. */
async function checkBranchIsFree(git: Git, branch: string): Promise<void> {
  const existing = await git.run(["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads/stream"]);
  const clash = existing
    .split("\n")
    .filter(Boolean)
    .find((other) => isInside(branch, other) || isInside(other, branch));
  if (clash === undefined) return;
  const message =
    clash === branch ? `The branch ${branch} already exists.` : `The branch "${clash}" is in the way of ${branch}.`;
  throw new BmadError("branch-exists", message, {
    kind: "conflict",
    hint: `Rename it with \`git branch -m ${clash} <new name>\`, or do without a worktree.`,
  });
}

async function isEmpty(path: string): Promise<boolean> {
  const stats = await ifExists(stat(path));
  return !stats || (stats.isDirectory() && (await readdir(path)).length === 0);
}
