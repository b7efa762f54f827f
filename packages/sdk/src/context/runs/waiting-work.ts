import { isBmadError } from "@bmad/core";
import { type LastWork, mayHaveRuns, type Overview, type OverviewOptions, type WaitingWork } from "@bmad/runner";
import type { Host } from "../host.js";
import type { LocatedStream } from "../locate-stream.js";
import type { Project } from "../project.js";
import { findStream } from "../stream.js";

type Rooted = Pick<Project, "root">;
type Found = LastWork & { overview?: Overview };

/** What became of the last run's work. It starts no process in a repository that has had no run. */
export function lastWork(host: Host, project: Rooted, stream: LocatedStream | undefined): Promise<LastWork> {
  return lookForWork(host, project, ({ findLast }) => findLast(host, project, stream));
}

/** The same, with the overview of a project that may have had a run. */
export function overviewOf(
  host: Host,
  project: Rooted,
  stream: LocatedStream | undefined,
  options: OverviewOptions,
): Promise<Found> {
  return lookForWork(host, project, ({ findOverview }) => findOverview(host, project, stream, options));
}

/** The work that the last run left on its branch, for a caller that has only the stream's name. */
export async function waitingWork(host: Host, project: Rooted, streamName?: string): Promise<WaitingWork | null> {
  const found = await lookForWork(host, project, async ({ findLast }) =>
    findLast(host, project, await findStream(host, project, streamName)),
  );
  return found.waiting ?? null;
}

async function lookForWork(
  host: Host,
  project: Rooted,
  find: (finders: typeof import("./last-work.js")) => Promise<Found>,
): Promise<Found> {
  if (!(await mayHaveRuns(host.fs, project.root))) return {};
  try {
    return await find(await import("./last-work.js"));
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
