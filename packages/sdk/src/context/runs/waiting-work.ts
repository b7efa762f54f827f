import { isBmadError } from "@bmad/core";
import { type LastWork, mayHaveRuns, type WaitingWork } from "@bmad/runner";
import type { Host } from "../host.js";
import type { LocatedStream } from "../locate-stream.js";
import type { Project } from "../project.js";
import { findStream } from "../stream.js";

type Rooted = Pick<Project, "root">;

/** What became of the last run's work. It starts no process in a repository that has had no run. */
export function lastWork(host: Host, project: Rooted, stream: LocatedStream | undefined): Promise<LastWork> {
  return lookForWork(host, project, () => Promise.resolve(stream));
}

/** The work that the last run left on its branch, for a caller that has only the stream's name. */
export async function waitingWork(host: Host, project: Rooted, streamName?: string): Promise<WaitingWork | null> {
  return (await lookForWork(host, project, () => findStream(host, project, streamName))).waiting ?? null;
}

async function lookForWork(
  host: Host,
  project: Rooted,
  locate: () => Promise<LocatedStream | undefined>,
): Promise<LastWork> {
  if (!(await mayHaveRuns(host.fs, project.root))) return {};
  const { findLast } = await import("./last-work.js");
  try {
    return await findLast(host, project, await locate());
  } catch (error) {
    // `status` answers without git, and for a stream that is archived. An old git would hide work that waits.
    if (
      isBmadError(error) &&
      error.code !== "git-too-old" &&
      (error.code.startsWith("git-") || error.code === "not-a-repository" || error.code.includes("archived"))
    ) {
      return {};
    }
    throw error;
  }
}
