import type { PlanOptions } from "@bmad/artifact-store";
import type { SwarmConfig } from "../config/schema.js";

export function planOptions({ output, artifacts }: SwarmConfig): PlanOptions {
  const { sprint_status: sprintStatus, initiative, ...paths } = artifacts;
  return { artifactsDir: output.artifacts_dir, initiative, paths: { ...paths, sprintStatus } };
}
