import { changedFiles } from "./commits.js";
import { type Git, gitFailure, splitPaths } from "./git.js";
import { isAncestor } from "./repository.js";
import { refuseOldGit } from "./version.js";

export interface TrialMerge {
  tree: string;
  /** Paths from the top of the repository. */
  conflicts: string[];
}

/** How far to look for the commit that a squash or a rebase made. */
const MAX_CANDIDATES = 100;
const MAX_PATHS = 200;

/** Merges two commits in memory. No checkout, index or branch changes. */
export async function trialMerge(git: Git, ours: string, theirs: string): Promise<TrialMerge> {
  const args = [
    "merge-tree",
    "--write-tree",
    "--name-only",
    "--no-messages",
    "--allow-unrelated-histories",
    "-z",
    ours,
    theirs,
  ];
  const top = await git.run(["rev-parse", "--show-toplevel"]); // It would spell paths from the current folder.
  const result = await git.at(top).attempt(args);
  const [tree, ...conflicts] = splitPaths(result.stdout.toString());
  if (tree === undefined || result.exitCode > 1) {
    await refuseOldGit(git);
    throw gitFailure(args, result);
  }
  // A file that is in a folder's way is set aside under its name and its commit's.
  return {
    tree,
    conflicts: [...new Set(conflicts.map((path) => path.replace(`~${ours}`, "").replace(`~${theirs}`, "")))],
  };
}

/** `undefined` for commits that share no history. */
export async function mergeBase(git: Git, a: string, b: string): Promise<string | undefined> {
  const result = await git.attempt(["merge-base", a, b]);
  if (result.exitCode > 1) throw gitFailure(["merge-base", a, b], result);
  return result.stdout.toString().trim() || undefined;
}

/**
 * Whether `target` has taken in all that `commit` changes, by a merge, a squash or a rebase: there is a commit on it
 * into which merging would change nothing. Unlike a comparison of patch ids, this does not overlook white space.
 */
export async function holdsChanges(git: Git, target: string, commit: string): Promise<boolean> {
  if (await isAncestor(git, commit, target)) return true;
  const base = await mergeBase(git, target, commit);
  if (base === undefined) return false;
  const paths = (await changedFiles(git, base, commit)).slice(0, MAX_PATHS).map(({ path }) => `:(top,literal)${path}`);
  const touching = await git.run([
    "rev-list",
    "--first-parent",
    `--max-count=${MAX_CANDIDATES}`,
    `${base}..${target}`,
    "--",
    ...paths,
  ]);
  for (const candidate of new Set([target, ...touching.split("\n").filter(Boolean)])) {
    const { tree, conflicts } = await trialMerge(git, candidate, commit);
    if (conflicts.length === 0 && tree === (await git.run(["rev-parse", `${candidate}^{tree}`]))) return true;
  }
  return false;
}
