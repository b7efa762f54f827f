import type { Git } from "@bmad/git";

/** The mode of a path that one side lacks. */
export const ABSENT = "000000";

/** A tracked path that git takes to differ from a commit. `mode` and `blob` are the commit's. */
export interface Difference {
  path: string;
  mode: string;
  blob: string;
  newMode: string;
  newBlob: string;
}

/** Reads what `--raw -z` prints without renames. */
export function parseDifferences(raw: string): Difference[] {
  return [...raw.matchAll(/:(\d+) (\d+) (\w+) (\w+) [^\0]*\0([^\0]*)/g)].map(
    ([, mode = "", newMode = "", blob = "", newBlob = "", path = ""]) => ({ path, mode, blob, newMode, newBlob }),
  );
}

export async function differences(git: Git, commit: string): Promise<Difference[]> {
  return parseDifferences(await git.run(["diff-index", "--raw", "-z", commit]));
}

/**
 * Those whose bytes are the commit's after all. If a file was committed with other line ends than `.gitattributes` now
 * asks for, git finds it modified in every checkout, though nobody has touched it.
 */
export async function untouched(git: Git, all: readonly Difference[]): Promise<Difference[]> {
  // A name that is not UTF-8 could not be given back to git.
  const files = all.filter(
    ({ mode, newMode, path }) => mode === newMode && mode.startsWith("100") && !path.includes("\uFFFD"),
  );
  if (files.length === 0) return [];
  const input = files.map(({ path }) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`).join("");
  const blobs = (await git.run(["hash-object", "--no-filters", "--stdin-paths"], { input })).split("\n");
  return files.filter(({ blob }, index) => blob === blobs[index]);
}
