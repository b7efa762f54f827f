import { tryLock } from "@bmad/artifact-store";
import { BmadError, isBmadError } from "@bmad/core";
import { branchTip, commitTree, type Git, holdsChanges, isAncestor, resolveCommit, withIdentity } from "@bmad/git";
import type { Site } from "../site.js";
import type { RunSpec } from "../state/spec.js";
import type { RunState } from "../state/state.js";
import { laneOf, lockPath } from "../store/paths.js";
import { findRun } from "../store/runs.js";

/** The runs that are cut from one branch for one plan. They build on each other, so one goes at a time. */
export type Lane = Pick<RunSpec, "base" | "stream">;

export function laneName(site: Site, { base, stream }: Lane): string {
  return laneOf(site, base, stream?.name);
}

/** Holds the lane while `work` runs, and gives it a site in which git can commit. */
export async function inLane<T>(site: Site, lane: Lane, work: (site: Site) => Promise<T>): Promise<T> {
  const lock = await tryLock(lockPath(site, laneName(site, lane)));
  if (!lock) {
    throw new BmadError("run-in-progress", `Another run from ${lane.base ?? "this commit"} is under way.`, {
      hint: "Wait for it, or stop it with `bmad-swarm cancel`.",
      kind: "conflict",
    });
  }
  try {
    return await work({ ...site, git: await withIdentity(site.git, "bmad-swarm") });
  } finally {
    await lock.release();
  }
}

export function latestInLane(site: Site, lane: Lane): Promise<RunState | undefined> {
  return findRun(site, ({ spec }) => laneName(site, spec) === laneName(site, lane));
}

/** `undefined` in a repository that has no commit yet. */
export function headOf({ git }: Site, { base }: Lane): Promise<string | undefined> {
  return base === null ? resolveCommit(git, "HEAD") : branchTip(git, base);
}

/** Something to build on, in a repository that has no commit yet. */
export async function emptyCommit({ git }: Site): Promise<string> {
  return commitTree(git, await git.run(["mktree"], { input: "" }), { parents: [], message: "Start the project" });
}

/** The tip of a run's branch, if that still exists and holds something that `head` lacks. */
export async function unmergedTip(
  { git }: Site,
  branch: string,
  head: string | undefined,
): Promise<string | undefined> {
  const tip = await branchTip(git, branch);
  if (tip === undefined || head === undefined) return tip;
  if (await isAncestor(git, head, tip)) return tip === head ? undefined : tip;
  return (await isTakenIn(git, head, tip)) ? undefined : tip;
}

/** Whether `head` has all that `commit` changes. An old git cannot recognise a squash or a rebase, and says no. */
export async function isTakenIn(git: Git, head: string, commit: string): Promise<boolean> {
  try {
    return await holdsChanges(git, head, commit);
  } catch (error) {
    if (isBmadError(error, "git-too-old")) return false;
    throw error;
  }
}
