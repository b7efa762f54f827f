import { dirname, join } from "node:path";
import { ifExists, isBmadError } from "@bmad/core";
import type { LastWork, WaitingWork } from "@bmad/runner";
import type { Host } from "../host.js";
import type { Project } from "../project.js";

/** The work that the last run left on its branch. */
export async function waitingWork(
  host: Host,
  project: Pick<Project, "root">,
  stream?: string,
): Promise<WaitingWork | null> {
  return (await lastWork(host, project, stream)).waiting ?? null;
}

/** What became of the last run's work. It starts no process in a repository that has had no run. */
export async function lastWork(host: Host, project: Pick<Project, "root">, stream?: string): Promise<LastWork> {
  if (!(await mayHaveRuns(host, project.root))) return {};
  const { findLast } = await import("./site.js");
  try {
    return await findLast(host, project, stream);
  } catch (error) {
    // `status` answers without git, and for a stream that is archived.
    if (
      isBmadError(error) &&
      (error.code.startsWith("git-") || error.code === "not-a-repository" || error.code.includes("archived"))
    ) {
      return {};
    }
    throw error;
  }
}

async function mayHaveRuns({ fs }: Host, root: string): Promise<boolean> {
  for (let folder = root; ; folder = dirname(folder)) {
    const git = await ifExists(fs.stat(join(folder, ".git")));
    // In a worktree, `.git` is a file, and only git knows where the journals are.
    if (git) return git.isFile() || (await ifExists(fs.stat(join(folder, ".git", "bmad-swarm", "runs")))) !== undefined;
    if (folder === dirname(folder)) return false;
  }
}
