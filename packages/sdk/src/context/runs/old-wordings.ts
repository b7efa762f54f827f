import { findRepository, openGit, resolveCommit } from "@bmad/git";
import type { Rebuild } from "@bmad/planner";
import { withHistory } from "@bmad/runner";
import { settingsOf } from "../../config/run-options.js";
import type { Context } from "../context.js";
import { repoOf } from "../repo.js";

/** Adds how each changed requirement read when its story was built. Outside git there are none to be had. */
export async function withOldWordings(
  { host, project, stream, stored }: Context,
  rebuilds: Rebuild[],
): Promise<Rebuild[]> {
  if (rebuilds.length === 0 || !(await findRepository(openGit(project.root, host.env)))) return rebuilds;
  const repo = await repoOf(host, project);
  const head = await resolveCommit(repo.git, "HEAD");
  const home = { settings: settingsOf(project.config), stream: await stream?.target() };
  return head === undefined ? rebuilds : withHistory(repo, home, stored, head, rebuilds);
}
