import { lstat, readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { ifExists } from "@bmad/core";
import type { Git } from "@bmad/git";
import { isWithin } from "../gates/protection.js";
import { ABSENT, type Difference, loadStatus, type Status } from "./differences.js";
import { nulList } from "./plumbing.js";
import { foldersOf } from "./setup-inputs.js";

/** What copying and set-up put in a checkout. Paths are from its top. */
export interface Scaffolding {
  /** Untracked files that git does not ignore. One that is changed after `preparedMs` is work. */
  scaffolding: string[];
  preparedMs?: number | undefined;
  /** Files and folders that are never work, whatever the work does to `.gitignore`. */
  excluded?: string[] | undefined;
}

interface Bounds extends Scaffolding {
  /** The commit that the work began from. */
  base: string;
  /** A file that is work even if git ignores it. */
  output?: string | undefined;
  /** What the agent has staged in its own index, which may be against the ignore rules. */
  staged?: readonly Difference[] | undefined;
}

/** Stages all that was done in the folder at whose top `git` is, and nothing else. Gives the paths that it left out. */
export async function stageWork(git: Git, bounds: Bounds): Promise<string[]> {
  const { base, output, excluded = [], staged = [] } = bounds;
  const unused = await unusedScaffolding(git, bounds);
  const isNotWork = (path: string): boolean => unused.has(path) || excluded.some((place) => isWithin(path, place));
  let status = await loadStatus(git);
  const repositories = status.untracked.filter((path) => path.endsWith("/") && !isNotWork(path));
  for (const folder of repositories) await dissolve(git, folder);
  if (repositories.length > 0) status = await loadStatus(git);
  const { changed, untracked, ignored } = status;
  // Git looks at a file again only if it has changed, and the agent may have had it converted.
  await unstage(
    git,
    staged.filter(({ newMode }) => newMode === ABSENT || isFile(newMode)).map(({ path }) => path),
  );
  await git.run(["add", "--all"]);

  const forced = [
    ...staged.filter(({ newMode }) => isFile(newMode)).map(({ path }) => path),
    ...(output ? [output] : []),
  ];
  const present: string[] = [];
  for (const path of forced) if ((await ifExists(lstat(join(git.cwd, path))))?.isFile()) present.push(path);
  if (present.length > 0) {
    await git.run(["update-index", "--add", "--replace", "-z", "--stdin"], { input: nulList(present) });
  }
  // Work that changes the attributes may well mean to convert files.
  const paths = [...untracked, ...[...changed, ...staged].map(({ path }) => path)];
  if (!paths.some((path) => basename(path) === ".gitattributes")) {
    await unstageUntouched(git, base, [...staged, ...changed]);
  }

  const tracked = new Set(staged.filter(({ mode }) => mode !== ABSENT).map(({ path }) => path));
  const strays = [...untracked, ...present].filter((path) => path !== output && !tracked.has(path) && isNotWork(path));
  await unstage(
    git,
    strays.map((path) => path.replace(/\/$/, "")),
  );
  const taken = new Set(present.flatMap((path) => [path, ...foldersOf(path).map((folder) => `${folder}/`)]));
  return [...new Set([...ignored.filter((path) => !taken.has(path)), ...strays])].sort();
}

function isFile(mode: string): boolean {
  return mode.startsWith("100");
}

/** Those of the set-up's files that are as it left them. */
export async function unusedScaffolding(
  git: Git,
  { scaffolding, preparedMs = Infinity }: Scaffolding,
): Promise<Set<string>> {
  const stats = await Promise.all(scaffolding.map((path) => ifExists(lstat(join(git.cwd, path)))));
  return new Set(
    scaffolding.filter((path, index) => path.endsWith("/") || (stats[index]?.ctimeMs ?? Infinity) <= preparedMs),
  );
}

async function unstage(git: Git, paths: readonly string[]): Promise<void> {
  if (paths.length > 0) await git.run(["update-index", "--force-remove", "-z", "--stdin"], { input: nulList(paths) });
}

/** Scaffolding tools run `git init`. Git would record such a folder as a link, and its files would be lost. */
async function dissolve(git: Git, folder: string): Promise<void> {
  const repository = join(git.cwd, folder, ".git");
  // In a submodule, it is a file.
  if ((await ifExists(lstat(repository)))?.isDirectory()) await rm(repository, { recursive: true });
}

/**
 * Stages the blob of `base` for each file that has its very bytes. If a file was committed with other line ends than
 * `.gitattributes` now asks for, git finds it modified in every checkout, though nobody has touched it.
 */
export async function unstageUntouched(git: Git, base: string, changed: Status["changed"]): Promise<void> {
  const entries = [];
  for (const { path, newMode } of changed.filter((each) => isFile(each.newMode))) {
    const file = join(git.cwd, path);
    const [stats, old] = await Promise.all([ifExists(lstat(file)), git.object("info", `${base}:${path}`)]);
    if (!stats?.isFile() || stats.size !== old?.size) continue;
    const [bytes, blob] = await Promise.all([readFile(file), git.object("contents", old.id)]);
    if (blob?.content.equals(bytes)) entries.push(`${newMode} ${old.id}\t${path}`);
  }
  if (entries.length > 0) await git.run(["update-index", "-z", "--index-info"], { input: nulList(entries) });
}
