import type { Repo } from "@bmad/runner";
import * as z from "zod";
import type { Host } from "../host.js";
import { openProject, type Project } from "../project.js";
import { repoOf } from "../repo.js";
import { findStream } from "../stream.js";

/** Without an `id`, the latest run. */
export const runChoice = z.object({ id: z.string().optional(), stream: z.string().optional() });

type RunChoice = z.output<typeof runChoice>;

export async function chooseRun(
  host: Host,
  { id, stream }: RunChoice,
): Promise<{ project: Project; repo: Repo; choice: RunChoice }> {
  const project = await openProject(host);
  const choice = { id, stream: stream ?? (await findStream(host, project))?.record.name };
  return { project, repo: await repoOf(host, project), choice };
}
