import { findLastWork, type LastWork, loadOverview, type OverviewOptions } from "@bmad/runner";
import type { Host } from "../host.js";
import type { LocatedStream } from "../locate-stream.js";
import type { Project } from "../project.js";
import { repoOf } from "../repo.js";

export async function findLast(host: Host, project: Pick<Project, "root">, stream?: LocatedStream): Promise<LastWork> {
  return findLastWork(await repoOf(host, project), await stream?.target());
}

export async function findOverview(
  host: Host,
  project: Pick<Project, "root">,
  stream: LocatedStream | undefined,
  options: OverviewOptions,
): ReturnType<typeof loadOverview> {
  return loadOverview(await repoOf(host, project), { ...options, stream: await stream?.target() });
}
