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

/** The blobs of the base, our side and theirs, where each is an ordinary file. */
export type ConflictSides = (string | undefined)[];

/** Merges two commits in memory. No checkout, index or branch changes. Paths are from the folder that `git` is in. */
export async function mergeTree(
  git: Git,
  ours: string,
  theirs: string,
): Promise<{ tree: string; conflicts: Map<string, ConflictSides> }> {
  const args = ["merge-tree", "--write-tree", "--no-messages", "--allow-unrelated-histories", "-z", ours, theirs];
  const result = await git.attempt(args);
  const [tree, ...entries] = splitPaths(result.stdout.toString());
  if (tree === undefined || result.exitCode > 1) {
    await refuseOldGit(git);
    throw gitFailure(args, result);
  }
  const conflicts = new Map<string, ConflictSides>();
  for (const entry of entries) {
    const [, mode = "", blob, stage, path = ""] = /^(\d+) (\w+) (\d)\t([^]*)$/.exec(entry) ?? [];
    const sides = conflicts.get(path) ?? [];
    if (mode.startsWith("100")) sides[Number(stage) - 1] = blob;
    conflicts.set(path, sides);
  }
  return { tree, conflicts };
}

/** As `mergeTree`, from any folder, with only the paths that conflict. */
export async function trialMerge(git: Git, ours: string, theirs: string): Promise<TrialMerge> {
  const { tree, conflicts } = await mergeTree(git.at(await git.run(["rev-parse", "--show-toplevel"])), ours, theirs);
  // A file that is in a folder's way is set aside under its name and its commit's.
  const paths = [...conflicts.keys()].map((path) => path.replace(`~${ours}`, "").replace(`~${theirs}`, ""));
  return { tree, conflicts: [...new Set(paths)] };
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
