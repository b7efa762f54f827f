import { join } from "node:path";
import { cacheHome } from "@bmad/core";
import { findLastWork, type LastWork, openSite, type Site, type StreamTarget } from "@bmad/runner";
import type { Host } from "../host.js";
import type { Project } from "../project.js";
import { openStream } from "../streams/open-stream.js";

export function siteOf({ env, now, home }: Host, { root }: Pick<Project, "root">): Promise<Site> {
  return openSite({ root, env, now, scratch: join(cacheHome(home, env), "bmad-swarm") });
}

export async function streamTarget(
  host: Host,
  project: Pick<Project, "root">,
  name: string | undefined,
): Promise<StreamTarget | undefined> {
  const stream = await openStream(host, project, name);
  return (
    stream && {
      name: stream.name,
      branch: stream.branch,
      planRoot: stream.planRoot,
      evidenceFolder: stream.evidenceFolder,
    }
  );
}

export async function findLast(
  host: Host,
  project: Pick<Project, "root">,
  stream: string | undefined,
): Promise<LastWork> {
  return findLastWork(await siteOf(host, project), await streamTarget(host, project, stream));
}
