import { dirname, join } from "node:path";
import { ifExists, type ReadableFileSystem } from "@bmad/core";
import type { Repo } from "./repo.js";

const RUNS = join("bmad-swarm", "runs");

/** Shared by all worktrees of the repository. */
export function runsFolder({ commonDir }: Repo): string {
  return join(commonDir, RUNS);
}

export function runFolder(repo: Repo, id: string): string {
  return join(runsFolder(repo), id);
}

/** The pictures and traces that a run's jobs have returned. */
export function filesFolder(repo: Repo, id: string): string {
  return join(runFolder(repo, id), "files");
}

export function lockPath({ commonDir }: Repo, name: string): string {
  return join(commonDir, "bmad-swarm", "locks", name);
}

export function journalPath(repo: Repo, id: string): string {
  return join(runFolder(repo, id), "journal.jsonl");
}

export function logPath(runFolder: string, task: string): string {
  return join(runFolder, "logs", `${encodeURIComponent(task)}.jsonl`);
}

/** The run that a path from `runsFolder` belongs to, and the task if it is that task's log. */
export function parseRunPath(path: string): { id: string; task?: string } {
  const [id = "", part, log] = path.split("/");
  return part === "logs" && log ? { id, task: decodeURIComponent(log.replace(/\.jsonl$/, "")) } : { id };
}

/** `false` only if the repository that `root` is in has had no run. It starts no process. */
export async function mayHaveRuns(fs: ReadableFileSystem, root: string): Promise<boolean> {
  const git = await ifExists(fs.stat(join(root, ".git")));
  // In a worktree, `.git` is a file, and only git knows where the journals are.
  if (git) return git.isFile() || (await ifExists(fs.stat(join(root, ".git", RUNS)))) !== undefined;
  return root !== dirname(root) && mayHaveRuns(fs, dirname(root));
}
