import { join } from "node:path";
import { cacheHome } from "@bmad/core";
import { openRepo, type Repo } from "@bmad/runner";
import type { Host } from "./host.js";
import type { Project } from "./project.js";

export function repoOf({ env, now, home }: Host, { root }: Pick<Project, "root">): Promise<Repo> {
  return openRepo({ root, env, now, scratch: join(cacheHome(home, env), "bmad-swarm") });
}
