import { type Method, phaseNames, presets } from "@bmad/phase-engine";
import type { SwarmConfig } from "../config/schema.js";
import type { Host } from "../host.js";
import type { Project } from "../project.js";

/** The method that swarm.yaml names, or else the preset `fallback`. */
export async function loadMethod(host: Host, project: Project, fallback: keyof typeof presets): Promise<Method> {
  const name = project.config.methodology.method ?? fallback;
  const preset = Object.values(presets).find((each) => each.name === name.toLowerCase());
  return preset ?? (await import("./custom-method.js")).loadCustomMethod(host, project, name);
}

export function disabledPhases({ methodology }: SwarmConfig): string[] {
  return Object.entries(methodology.phases).flatMap(([id, phase]) => (phase?.enabled === false ? phaseNames(id) : []));
}
