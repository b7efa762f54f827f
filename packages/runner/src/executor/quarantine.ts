import { randomUUID } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gitFailure } from "@bmad/git";
import { objectFolders, type Repo } from "../repo.js";
import type { Work } from "./jobs.js";

/**
 * Calls `work` with a repository that writes its objects to a temporary folder under `parent`. They are deleted
 * afterwards, a leaked secret included, unless `admit` has copied them.
 */
export async function withQuarantine<T>(
  repo: Repo,
  parent: string,
  work: (quarantined: Repo, folder: string) => Promise<T>,
): Promise<T> {
  const folder = join(parent, `quarantine-${randomUUID()}`);
  const quarantine = join(folder, "objects");
  await mkdir(join(quarantine, "info"), { recursive: true });
  try {
    await writeFile(join(quarantine, "info/alternates"), `${objectFolders(repo).join("\n")}\n`);
    const git = repo.git.at(repo.git.cwd, { GIT_OBJECT_DIRECTORY: quarantine });
    return await work({ ...repo, git, quarantine }, folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Copies into `repo` the objects that the work's commit needs, and no others. */
export async function admit(quarantined: Repo, repo: Repo, { base, commit }: Work): Promise<void> {
  const args = ["pack-objects", "--quiet", "--revs", "--local", "--window=0", "--no-use-bitmap-index", "--stdout"];
  const pack = await quarantined.git.attempt(args, { input: `${commit}\n^${base}\n` });
  if (pack.exitCode !== 0) throw gitFailure(args, pack);
  await repo.git.run(["unpack-objects", "-q"], { input: pack.stdout });
}
