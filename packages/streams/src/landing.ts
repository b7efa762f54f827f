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
  withFixedIdentity,
} from "@bmad/git";

export type Landing = "merged" | "reverted" | "unmerged";

const MAX_REVERTS = 20;
const MAX_PATHS = 200;

/** Whether the trunk, at the commit `trunk`, has the work that ends at `tip`. Later edits to that work do not undo it. */
export async function landingOf(git: Git, stream: Stream, trunk: string, tip: string): Promise<Landing> {
  if (!(await holdsChanges(git, trunk, tip))) return "unmerged";
  for await (const part of landedParts(git, stream, trunk, tip)) {
    if (await isReverted(git, trunk, part, tip)) return "reverted";
  }
  return "merged";
}

interface Part {
  from: string;
  to: string;
}

/** What each merge of the branch brought in, the latest first. */
async function* landedParts(git: Git, stream: Stream, trunk: string, to: string): AsyncGenerator<Part> {
  const base = await mergeBase(git, trunk, to);
  if (base !== undefined && base !== to) yield { from: base, to };
  if (base !== to) return;
  // A merged branch's merge base is its own tip, so look at the trunk as it was before.
  const mainline = await commitsIn(git, "--first-parent", `${to}..${trunk}`);
  const descendants = new Set(await commitsIn(git, "--ancestry-path", `${to}..${trunk}`));
  const merge = mainline.findLast((commit) => descendants.has(commit));
  const from = merge && (await mergeBase(git, `${merge}^`, to));
  if (!from) return;
  if (from === to) {
    // It was a fast-forward.
    const cut = stream.trunk && (await resolveCommit(git, stream.trunk.commit));
    if (cut && (await isAncestor(git, cut, to))) yield { from: cut, to };
    return;
  }
  yield { from, to };
  const oldest = (await commitsIn(git, "--first-parent", `${from}..${trunk}`)).at(-1);
  const wasMergedBefore = (await resolveCommit(git, `${oldest}^`)) !== from;
  if (wasMergedBefore) yield* landedParts(git, stream, trunk, from);
}

/** All of the work is gone from the trunk, or a commit that calls itself a revert took some of it away. */
async function isReverted(git: Git, trunk: string, { from, to }: Part, tip: string): Promise<boolean> {
  const hasAll = (commit: string): Promise<boolean> => changesNothing(git, commit, from, to);
  if (await hasAll(trunk)) return false;
  // The stream itself may have undone an earlier part.
  if (to === tip && (await changesNothing(git, trunk, to, from))) return true;
  const paths = (await changedFiles(git, from, to)).slice(0, MAX_PATHS).map(({ path }) => `:(top,literal)${path}`);
  const search = [`--max-count=${MAX_REVERTS}`, "--full-history", "--regexp-ignore-case", "--grep=revert"];
  for (const revert of await commitsIn(git, ...search, `${tip}..${trunk}`, "--", ...paths)) {
    if (await hasAll(revert)) return false;
    if (await hasAll(`${revert}^`)) return true;
  }
  return false;
}

async function commitsIn(git: Git, ...args: string[]): Promise<string[]> {
  return (await git.run(["rev-list", ...args])).split("\n").filter(Boolean);
}

/** Whether `commit` would stay as it is if the change from `from` to `to` were applied to it. */
async function changesNothing(git: Git, commit: string, from: string, to: string): Promise<boolean> {
  // git 2.38 cannot be told a merge's base, so both sides are put on top of it.
  const scratch = withFixedIdentity(git);
  const onBase = (side: string): Promise<string> =>
    commitTree(scratch, `${side}^{tree}`, { parents: [from], message: "Comparison" });
  const { tree, conflicts } = await trialMerge(git, await onBase(commit), await onBase(to));
  return conflicts.length === 0 && tree === (await git.run(["rev-parse", `${commit}^{tree}`]));
}
