import { type Method, presets } from "@bmad/phase-engine";
import type { Host } from "../host.js";
import type { Project } from "../project.js";

/** The method that swarm.yaml names, or else the preset `fallback`. */
export async function loadMethod(host: Host, project: Project, fallback: keyof typeof presets): Promise<Method> {
  const name = project.config.methodology.method ?? fallback;
  const preset = Object.values(presets).find((each) => each.name === name.toLowerCase());
  return preset ?? (await import("./custom-method.js")).loadCustomMethod(host, project, name);
}
