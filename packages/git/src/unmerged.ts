import { type Git, splitPaths } from "./git.js";

/** The three sides of a conflict in the index. A side that does not have the file is `undefined`. */
export interface UnmergedFile {
  base: string | undefined;
  ours: string | undefined;
  theirs: string | undefined;
  /** The file as git left it, markers and all, where git has kept a copy. */
  asLeft: string | undefined;
}

/** The paths that conflict in a merge, rebase or cherry-pick under way, from the top of the checkout. */
export async function unmergedPaths(git: Git): Promise<string[]> {
  const entries = splitPaths(await git.run(["ls-files", "-z", "--unmerged", "--full-name", "--", ":/"]));
  return [...new Set(entries.map((entry) => entry.slice(entry.indexOf("\t") + 1)))];
}

/** The texts have the line ends of a checkout. Open `git` at the top of it. */
export async function loadUnmerged(git: Git, path: string): Promise<UnmergedFile> {
  const [base, ours, theirs, asLeft] = await Promise.all(
    [":1", ":2", ":3", "AUTO_MERGE"].map(async (source) => {
      const { exitCode, stdout } = await git.attempt(["cat-file", "--filters", `${source}:${path}`]);
      return exitCode === 0 ? stdout.toString() : undefined;
    }),
  );
  return { base, ours, theirs, asLeft };
}
