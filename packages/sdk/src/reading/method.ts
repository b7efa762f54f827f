import { resolve } from "node:path";
import { mergeLayers, parseLayer } from "@bmad/config-merge";
import { BmadError, ifExists, readText, toError } from "@bmad/core";
import { type Method, methodSchema, presets } from "@bmad/phase-engine";
import type { SwarmConfig } from "../config/schema.js";
import type { Host } from "../host.js";
import type { Project } from "../project.js";

/** The method that swarm.yaml names, or else the preset `fallback`. */
export async function loadMethod(host: Host, project: Project, fallback: keyof typeof presets): Promise<Method> {
  const name = project.config.methodology.method ?? fallback;
  const preset = Object.values(presets).find((each) => each.name === name.toLowerCase());
  if (preset) return preset;

  const path = resolve(project.root, name);
  if (!(await ifExists(host.fs.stat(path)))?.isFile()) {
    throw new BmadError("unknown-method", `methodology.method is "${name}", which is neither a preset nor a file.`, {
      hint: "In swarm.yaml, use `swarm`, `bmad`, or the path of a YAML file from the project's root.",
      kind: "usage",
    });
  }
  const { value, diagnostics } = mergeLayers(methodSchema, [parseLayer(name, await readText(host.fs, path))]);
  if (value) return value;
  throw toError(diagnostics, { code: "invalid-method", kind: "usage" });
}

/** swarm.yaml has one set of names for phases, which stand for the `bmad` preset's too. */
const BMAD_NAMES: Record<string, string> = { exploration: "analysis", definition: "planning", design: "solutioning" };

export function disabledPhases({ methodology }: SwarmConfig): string[] {
  return Object.entries(methodology.phases).flatMap(([id, { enabled }]) => (enabled ? [] : [id, BMAD_NAMES[id] ?? id]));
}
