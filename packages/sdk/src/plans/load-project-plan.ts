import { loadPlan, type PlanOptions, type StoredPlan } from "@bmad/artifact-store";
import type { SwarmConfig } from "../config/schema.js";
import type { Host } from "../host.js";
import type { Project } from "../project.js";

export interface ProjectPlan extends StoredPlan {
  /** The folder that the plan's paths are relative to. */
  root: string;
}

export function planOptions({ output, artifacts }: SwarmConfig): PlanOptions {
  const { sprint_status: sprintStatus, ...paths } = artifacts;
  return { artifactsDir: output.artifacts_dir, paths: { ...paths, sprintStatus } };
}

export async function loadProjectPlan(host: Host, project: Project, _stream?: string): Promise<ProjectPlan> {
  return { ...(await loadPlan(host.fs, project.root, planOptions(project.config))), root: project.root };
}
