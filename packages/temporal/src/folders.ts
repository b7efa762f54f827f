// A stream's plan lives outside the repository, so it travels as a tree.
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Repo } from "@bmad/runner";

const SETTINGS = ["autocrlf", "safecrlf", "sparseCheckout", "splitIndex", "fsmonitor"].flatMap((name) => [
  "-c",
  `core.${name}=false`,
]);

export function packFolder(repo: Repo, folder: string): Promise<string> {
  return withIndexOf(repo, folder, ["write-tree"]);
}

/** Makes the folder's files exactly those of `commit`. */
export async function unpackFolder(repo: Repo, folder: string, commit: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await withIndexOf(repo, folder, ["read-tree", "--reset", "-u", "--no-recurse-submodules", commit]);
}

async function withIndexOf({ git, commonDir, scratch }: Repo, folder: string, command: string[]): Promise<string> {
  await mkdir(scratch, { recursive: true });
  const own = await mkdtemp(join(scratch, "index-"));
  const inFolder = git.at(folder);
  const run = (args: string[]): Promise<string> =>
    inFolder.run([`--git-dir=${commonDir}`, `--work-tree=${folder}`, ...SETTINGS, ...args], {
      env: { GIT_INDEX_FILE: join(own, "index") },
    });
  try {
    await run(["add", "--all", "--force"]);
    return await run(command);
  } finally {
    await rm(own, { recursive: true, force: true });
  }
}

/** `value`, with each mention of one folder turned into another. */
export function relocate<T>(value: T, from: string, to: string): T {
  return JSON.parse(JSON.stringify(value), (_, each: unknown) =>
    typeof each === "string" ? each.split(from).join(to) : each,
  ) as T;
}
