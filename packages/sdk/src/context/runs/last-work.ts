import { type LastWork, findLastWork } from "@bmad/runner";
import { siteOf } from "../site.js";
import type { Host } from "../host.js";
import type { Project } from "../project.js";
import type { LocatedStream } from "../locate-stream.js";

export async function findLast(host: Host, project: Pick<Project, "root">, stream?: LocatedStream): Promise<LastWork> {
  return findLastWork(await siteOf(host, project), await stream?.target());
}
