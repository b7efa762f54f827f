import { join } from "node:path";
import { cacheHome } from "@bmad/core";
import { openSite, type Site } from "@bmad/runner";
import type { Host } from "./host.js";
import type { Project } from "./project.js";

export function siteOf({ env, now, home }: Host, { root }: Pick<Project, "root">): Promise<Site> {
  return openSite({ root, env, now, scratch: join(cacheHome(home, env), "bmad-swarm") });
}
