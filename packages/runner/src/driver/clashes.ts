import { readBlobs, splitPaths } from "@bmad/git";
import { loadParser } from "@bmad/syntax";
import { type Clash, findRepeat } from "../combining/inspect.js";
import { findTakenNumbers, numberOf } from "../combining/numbers.js";
import type { TaskChange } from "../gates/gate.js";
import type { Repo } from "../repo.js";

/** The names and numbers that are still taken twice, in work that has come back from a conflict in `contested`. */
export async function loadClashes(
  { git }: Repo,
  { base, commit, files }: Pick<TaskChange, "base" | "commit" | "files">,
  contested: readonly string[],
): Promise<Clash[]> {
  const paths = files.flatMap(({ fullPath, change }) => (change === "modified" ? fullPath : []));
  const edited = paths.filter((path) => contested.includes(path));
  const parse = await loadParser(edited);
  const blobs = await readBlobs(
    git,
    edited.flatMap((path) => [`${base}:${path}`, `${commit}:${path}`]),
  );
  const repeats = edited.flatMap((path, index) => {
    const [before = "", after = ""] = blobs.slice(index * 2, index * 2 + 2).map((blob) => blob?.toString());
    const reason = findRepeat(parse, path, [before], after);
    return reason === undefined ? [] : { path, reason };
  });

  const folders = [...new Set(contested.flatMap((path) => numberOf(path)?.folder ?? []))];
  if (folders.length === 0) return repeats;
  const listing = await git.run([
    "--literal-pathspecs",
    "ls-tree",
    "-r",
    "-z",
    "--name-only",
    commit,
    "--",
    ...folders,
  ]);
  const added = files.flatMap(({ fullPath, change }) => (change === "added" ? fullPath : []));
  const others = splitPaths(listing).filter((path) => !added.includes(path));
  return [...repeats, ...findTakenNumbers(added, others)];
}
