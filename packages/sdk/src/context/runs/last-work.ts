import { findLastWork, type LastWork } from "@bmad/runner";
import type { Host } from "../host.js";
import type { LocatedStream } from "../locate-stream.js";
import type { Project } from "../project.js";
import { repoOf } from "../repo.js";

export async function findLast(host: Host, project: Pick<Project, "root">, stream?: LocatedStream): Promise<LastWork> {
  return findLastWork(await repoOf(host, project), await stream?.target());
}
