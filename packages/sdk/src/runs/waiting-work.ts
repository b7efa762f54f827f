import { isBmadError } from "@bmad/core";
import { type LastWork, mayHaveRuns, type WaitingWork } from "@bmad/runner";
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
  if (!(await mayHaveRuns(host.fs, project.root))) return {};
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
