import { loadPlan, type StoredPlan } from "@bmad/artifact-store";
import type { Host } from "../host.js";
import type { Project } from "../project.js";
import { loadStreamPlan } from "../streams/open-stream.js";
import { planOptions } from "./plan-options.js";

export interface ProjectPlan extends StoredPlan {
  /** The folder that the plan's paths are relative to. */
  root: string;
}

/** The plan of the named stream, or of the one whose worktree this is, or else the project's own. */
export async function loadProjectPlan(host: Host, project: Project, stream?: string): Promise<ProjectPlan> {
  const ofStream = await loadStreamPlan(host, project, stream);
  return ofStream ?? { ...(await loadPlan(host.fs, project.root, planOptions(project.config))), root: project.root };
}
