import type { Stream } from "@bmad/artifact-store";
import {
  changedFiles,
  commitTree,
  type Git,
  holdsChanges,
  isAncestor,
  mergeBase,
  resolveCommit,
  trialMerge,
} from "@bmad/git";

export type Landing = "merged" | "reverted" | "unmerged";

const MAX_REVERTS = 20;
const MAX_PATHS = 200;

/** With these, the scratch commit of a comparison is the same object each time. */
const SCRATCH_AUTHOR = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "bmad-swarm"],
    [`GIT_${role}_EMAIL`, "bmad-swarm@localhost"],
    [`GIT_${role}_DATE`, "2000-01-01T00:00:00Z"],
  ]),
);

/** Whether the trunk, at the commit `trunk`, has the work that ends at `tip`. Later edits to that work do not undo it. */
export async function landingOf(git: Git, stream: Stream, trunk: string, tip: string): Promise<Landing> {
  if (!(await holdsChanges(git, trunk, tip))) return "unmerged";
  const base = await startOfWork(git, stream, trunk, tip);
  return base && (await isReverted(git, trunk, base, tip)) ? "reverted" : "merged";
}

/** Once a branch is merged, its merge base is its own tip. So look at the trunk as it was before. */
async function startOfWork(git: Git, stream: Stream, trunk: string, tip: string): Promise<string | undefined> {
  const base = await mergeBase(git, trunk, tip);
  if (base !== tip) return base;
  const since = await git.run(["rev-list", "--first-parent", `${tip}..${trunk}`]);
  const later = new Set((await git.run(["rev-list", "--ancestry-path", `${tip}..${trunk}`])).split("\n"));
  const merge = since.split("\n").findLast((commit) => commit !== "" && later.has(commit));
  if (merge === undefined) return undefined;
  const before = await mergeBase(git, `${merge}^`, tip);
  if (before !== tip) return before;
  // It was a fast-forward.
  const cut = stream.trunk && (await resolveCommit(git, stream.trunk.commit));
  return cut && (await isAncestor(git, cut, tip)) ? cut : undefined;
}

/** All of the work is gone from the trunk, or a commit that calls itself a revert took some of it away. */
async function isReverted(git: Git, trunk: string, base: string, tip: string): Promise<boolean> {
  const hasAll = (commit: string): Promise<boolean> => changesNothing(git, commit, base, tip);
  const hasNone = (commit: string): Promise<boolean> => changesNothing(git, commit, tip, base);
  if (await hasAll(trunk)) return false;
  if (await hasNone(trunk)) return true;
  const paths = (await changedFiles(git, base, tip)).slice(0, MAX_PATHS).map(({ path }) => `:(top,literal)${path}`);
  const search = ["rev-list", `--max-count=${MAX_REVERTS}`, "--regexp-ignore-case", "--grep=revert"];
  for (const revert of (await git.run([...search, `${tip}..${trunk}`, "--", ...paths])).split("\n").filter(Boolean)) {
    if (await hasAll(revert)) return false;
    if (await hasAll(`${revert}^`)) return true;
  }
  return false;
}

/** Whether `commit` would stay as it is if the change from `from` to `to` were applied to it. */
async function changesNothing(git: Git, commit: string, from: string, to: string): Promise<boolean> {
  // git 2.38 cannot be told a merge's base, so both sides are put on top of it.
  const scratch = git.at(git.cwd, SCRATCH_AUTHOR);
  const onBase = (side: string): Promise<string> =>
    commitTree(scratch, `${side}^{tree}`, { parents: [from], message: "Comparison" });
  const { tree, conflicts } = await trialMerge(git, await onBase(commit), await onBase(to));
  return conflicts.length === 0 && tree === (await git.run(["rev-parse", `${commit}^{tree}`]));
}
