import { stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ifExists } from "@bmad/core";

/**
 * Differs once a project's folder or its repository has come, gone or been replaced. A watcher holds on to the folder
 * that it was given, and cannot report that.
 */
export async function identityOf(root: string): Promise<string> {
  return `${await stampOf(root)} ${await repositoryStamp(root)}`;
}

async function repositoryStamp(folder: string): Promise<string | undefined> {
  // `objects` is the last thing that `git init` makes. In a worktree, `.git` is a file.
  const stamp = (await stampOf(join(folder, ".git", "objects"))) ?? (await stampOf(join(folder, ".git")));
  return stamp ?? (folder === dirname(folder) ? undefined : repositoryStamp(dirname(folder)));
}

async function stampOf(path: string): Promise<string | undefined> {
  const stats = await ifExists(stat(path));
  return stats && `${stats.ino}/${stats.birthtimeMs}`;
}
