import { randomUUID } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { readBlobs, splitPaths } from "@bmad/git";
import { isWithin } from "../gates/protection.js";
import type { Repo } from "../repo.js";
import { parseDifferences } from "./differences.js";
import type { Overlay } from "./jobs.js";
import { gitIn, nulList } from "./plumbing.js";

/** Larger files are skipped, since no gate has a use for them. */
const MAX_READ = 32 * 1024 * 1024;

/** The tree that `treeish` has with `overlay` on it. Nothing is checked out, but for the new files, under `scratch`. */
export async function editTree(
  repo: Repo,
  scratch: string,
  treeish: string,
  { take = [], remove = [], files = [] }: Overlay,
): Promise<string> {
  const folder = join(scratch, randomUUID());
  const top = join(folder, "files");
  const git = gitIn(repo, top, join(folder, "index"));
  const full = (path: string): string => posix.join(repo.prefix, path);
  await mkdir(top, { recursive: true });
  try {
    await git.run(["read-tree", treeish]);
    for (const { from, paths } of take) {
      const wanted = paths.map(full);
      const entries = parseDifferences(await git.run(["diff-tree", "-r", "-z", "--raw", from, treeish]))
        .filter(({ path }) => wanted.some((place) => isWithin(path, place)))
        .map(({ mode, blob, path }) => `${mode} ${blob}\t${path}`);
      await git.run(["update-index", "-z", "--index-info"], { input: nulList(entries) });
    }
    if (remove.length > 0) {
      const gone = splitPaths(await git.run(["ls-files", "-z"])).filter((path) =>
        remove.some((place) => isWithin(path, full(place))),
      );
      await git.run(["update-index", "--force-remove", "-z", "--stdin"], { input: nulList(gone) });
    }
    for (const { path, text } of files) {
      await mkdir(dirname(join(top, full(path))), { recursive: true });
      await writeFile(join(top, full(path)), text);
    }
    // Without `fileMode`, a script stays executable.
    const add = ["-c", "core.fileMode=false", "update-index", "--add", "--replace", "-z", "--stdin"];
    if (files.length > 0) await git.run(add, { input: nulList(files.map(({ path }) => full(path))) });
    return await git.run(["write-tree"]);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** By path from the project's folder. A file that `treeish` lacks is left out. */
export async function readFiles(
  { git, prefix }: Repo,
  treeish: string,
  paths: readonly string[],
): Promise<Record<string, string>> {
  const blobs = await readBlobs(
    git,
    paths.map((path) => `${treeish}:${posix.join(prefix, path)}`),
  );
  return Object.fromEntries(
    paths.flatMap((path, index) => {
      const blob = blobs[index];
      return blob && blob.length <= MAX_READ ? [[path, blob.toString()]] : [];
    }),
  );
}
