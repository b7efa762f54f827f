import { loadPlan, type StoredPlan, type StreamId } from "@bmad/artifact-store";
import type { Host } from "../host.js";
import type { Project } from "../project.js";
import { loadStreamPlan } from "../streams/open-stream.js";
import { planOptions } from "./plan-options.js";

export interface ProjectPlan extends StoredPlan {
  /** The folder that the plan's paths are relative to. */
  root: string;
  /** Whose plan it is, unless it is the project's own. */
  stream?: StreamId;
}

/** The plan of the named stream, or of the one whose worktree this is, or else the project's own. */
export async function loadProjectPlan(host: Host, project: Project, stream?: string): Promise<ProjectPlan> {
  return (await loadStreamPlan(host, project, stream)) ?? loadOwnPlan(host, project);
}

/** The plan in the checkout, even in a stream's worktree: files that get committed must not depend on the stream. */
export async function loadOwnPlan(host: Host, { root, config }: Project): Promise<ProjectPlan> {
  return { ...(await loadPlan(host.fs, root, planOptions(config))), root };
}
