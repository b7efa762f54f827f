import { findScratch, openRepo, type Repo } from "@bmad/runner";
import type { Host } from "./host.js";
import type { Project } from "./project.js";

export async function repoOf({ env, now, home }: Host, { root }: Pick<Project, "root">): Promise<Repo> {
  return openRepo({ root, env, now, ...(await findScratch(home, env)) });
}
