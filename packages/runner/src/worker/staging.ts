import { rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { ifExists } from "@bmad/core";
import { type Git, splitPaths } from "@bmad/git";
import { type Difference, differences, untouched } from "../differences.js";

/** `git add`, less the settings by which it refuses a file for its line ends or its folder. */
export const ADD = ["-c", "core.safecrlf=false", "-c", "core.sparseCheckout=false", "--literal-pathspecs", "add"];

const SUBMODULE = "160000";

interface Bounds {
  /** The commit that the work began from. */
  base: string;
  /** A file that is work even if git ignores it. */
  output: string | undefined;
  /** Untracked files that are no part of the work. */
  scaffolding: readonly string[];
}

/** Stages all that an agent did in the worktree at whose top `git` is, and nothing else. */
export async function stageWork(git: Git, { base, output, scaffolding }: Bounds): Promise<void> {
  const [untracked, changed] = await Promise.all([untrackedPaths(git), differences(git, base)]);
  const folders = untracked.filter((path) => path.endsWith("/") && !scaffolding.includes(path));
  await dissolveRepositories(git, folders, changed);
  await git.run([...ADD, "--all"]);
  if (output && (await ifExists(stat(output)))) await git.run([...ADD, "--force", "--", output]);
  // Work that changes the attributes may well mean to convert files.
  const paths = [...untracked, ...changed.map(({ path }) => path)];
  if (!paths.some((path) => basename(path) === ".gitattributes")) await unstageUntouched(git, changed);
  if (scaffolding.length > 0) {
    await git.run(["update-index", "--force-remove", "-z", "--stdin"], { input: `${scaffolding.join("\0")}\0` });
  }
}

export async function untrackedPaths(git: Git): Promise<string[]> {
  return splitPaths(await git.run(["ls-files", "-z", "--others", "--exclude-standard"]));
}

/** Scaffolding tools run `git init`. Git would record such a folder as a link, and its files would be lost. */
async function dissolveRepositories(git: Git, untracked: string[], changed: Difference[]): Promise<void> {
  const links = changed
    .filter(({ mode, newMode }) => newMode === SUBMODULE && mode !== newMode)
    .map(({ path }) => path);
  for (const folder of [...untracked, ...links]) {
    const repository = join(git.cwd, folder, ".git");
    // In a submodule, it is a file.
    if (!(await ifExists(stat(repository)))?.isDirectory()) continue;
    await rm(repository, { recursive: true });
    if (links.includes(folder)) await git.run(["update-index", "--force-remove", "--", folder]);
  }
}

async function unstageUntouched(git: Git, changed: Difference[]): Promise<void> {
  const entries = (await untouched(git, changed)).map(({ mode, blob, path }) => `${mode} ${blob}\t${path}\0`);
  if (entries.length > 0) await git.run(["update-index", "-z", "--index-info"], { input: entries.join("") });
}
