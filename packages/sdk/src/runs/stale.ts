import type { StoredPlan } from "@bmad/artifact-store";
import { findRepository, openGit, resolveCommit } from "@bmad/git";
import type { Rebuild, Rewording } from "@bmad/planner";
import { refuseUnreadable, staleRebuilds, withHistory } from "@bmad/runner";
import * as z from "zod";
import type { Host } from "../host.js";
import { defineOperation } from "../operation.js";
import { loadProjectPlan } from "../plans/load-project-plan.js";
import { openProject, type Project } from "../project.js";
import { settingsOf } from "./settings.js";
import { siteOf, streamTarget } from "./site.js";

export interface StaleResult {
  /** A story with no requirement here has had only its own title or criteria changed. */
  stories: { id: string; title: string; requirements: Rewording[] }[];
}

/** The stories that `run --stale` would rebuild, with the old and the new wording of what has changed. */
export const listStale = defineOperation(
  z.object({ stream: z.string().optional() }),
  async (host, { stream }): Promise<StaleResult> => {
    const project = await openProject(host);
    const stored = await loadProjectPlan(host, project, stream);
    refuseUnreadable(stored);
    const rebuilds = await withOldWordings(host, project, stored, stream, staleRebuilds(stored));
    const titles = new Map(stored.plan.stories.map(({ id, title }) => [id, title]));
    return {
      stories: rebuilds.map(({ story: id, requirements }) => ({ id, title: titles.get(id) ?? "", requirements })),
    };
  },
);

/** Outside git there are none to be had. */
export async function withOldWordings(
  host: Host,
  project: Project,
  stored: StoredPlan,
  stream: string | undefined,
  rebuilds: Rebuild[],
): Promise<Rebuild[]> {
  if (rebuilds.length === 0 || !(await findRepository(openGit(project.root, host.env)))) return rebuilds;
  const site = await siteOf(host, project);
  const head = await resolveCommit(site.git, "HEAD");
  const home = { settings: settingsOf(project.config), stream: await streamTarget(host, project, stream) };
  return head === undefined ? rebuilds : withHistory(site, home, stored, head, rebuilds);
}
