import type { PlanOptions } from "@bmad/artifact-store";
import type { GateOptions } from "@bmad/gates";
import { type ProjectFacts, phaseNames } from "@bmad/phase-engine";
import type { SwarmConfig } from "./schema.js";

export function planOptions({ output, artifacts }: SwarmConfig): PlanOptions {
  const { sprint_status: sprintStatus, initiative, ...paths } = artifacts;
  return { artifactsDir: output.artifacts_dir, initiative, paths: { ...paths, sprintStatus } };
}

export function gateOptions(config: SwarmConfig): GateOptions {
  return { severity: config.checks };
}

export function phaseOptions({ methodology }: SwarmConfig): Pick<ProjectFacts, "disabled" | "needApproval"> {
  const off = Object.entries(methodology.phases).filter(([, phase]) => phase?.enabled === false);
  return { disabled: off.flatMap(([id]) => phaseNames(id)), needApproval: methodology.quality.require_human_approval };
}
