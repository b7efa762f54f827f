import { type Git, splitPaths } from "@bmad/git";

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

/** What git finds in a folder, against its index. Paths are from the top, and a folder's ends in `/`. */
export interface Status {
  /** With the mode that each has now, which is `ABSENT` if it is gone. */
  changed: Pick<Difference, "path" | "newMode">[];
  /** Files, and folders that are repositories. */
  untracked: string[];
  ignored: string[];
}

export async function loadStatus(git: Git): Promise<Status> {
  const flags = ["--porcelain=v2", "-z", "--no-renames", "--ignore-submodules", "--ignored=matching", "-uall"];
  const lines = splitPaths(await git.run(["status", ...flags]));
  const marked = (mark: string): string[] => lines.flatMap((line) => (line.startsWith(mark) ? line.slice(2) : []));
  const changed = lines.flatMap((line) => {
    // The first letter compares the index with the user's own commit, and so says nothing here.
    const [, newMode = "", path] = /^1 .[^.] \S+ \d+ \d+ (\d+) \w+ \w+ ([^]+)/.exec(line) ?? [];
    return path === undefined ? [] : { path, newMode };
  });
  return { changed, untracked: marked("? "), ignored: marked("! ") };
}
