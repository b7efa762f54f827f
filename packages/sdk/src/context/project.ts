import { join } from "node:path";
import { findProjectRoot } from "@bmad/artifact-store";
import { type Layer, mergeLayers, parseLayer } from "@bmad/config-merge";
import { type Diagnostic, ifExists, readText, toError } from "@bmad/core";
import { idleKeysNote } from "../config/bmad-swarm.js";
import { type SwarmConfig, swarmConfigSchema } from "../config/schema.js";
import type { Host } from "./host.js";

export interface Project {
  root: string;
  /** The project's `swarm.yaml` over the user's, over the defaults. */
  config: SwarmConfig;
  /** The files behind `config`, lowest first. */
  layers: Layer[];
  diagnostics: Diagnostic[];
}

export interface OpenProjectOptions {
  /** `false` leaves out `~/.bmad/swarm.yaml`, for results that must be the same for the whole team. */
  personal?: boolean;
}

/** Finds the project that the host's folder is in. Throws if its configuration is invalid. */
export async function openProject(host: Host, { personal = true }: OpenProjectOptions = {}): Promise<Project> {
  const root = await findProjectRoot(host.fs, host.cwd, host.home);
  const found = await Promise.all([
    personal ? loadLayer(host, join(host.home, ".bmad", "swarm.yaml"), "~/.bmad/swarm.yaml") : undefined,
    loadLayer(host, join(root, "swarm.yaml"), "swarm.yaml"),
  ]);
  return projectFrom(
    root,
    found.filter((layer) => layer !== undefined),
  );
}

export function projectFrom(root: string, layers: Layer[]): Project {
  const merged = mergeLayers(swarmConfigSchema, layers);
  const { value: config, diagnostics } = merged;
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (config === undefined || errors.length > 0) throw toError(errors, { code: "invalid-config", kind: "usage" });
  return { root, config, layers, diagnostics: [...diagnostics, ...idleKeysNote(merged)] };
}

async function loadLayer(host: Host, path: string, name: string): Promise<Layer | undefined> {
  const text = await ifExists(readText(host.fs, path));
  return text === undefined ? undefined : parseLayer(name, text);
}

/** The project as every teammate sees it: without `~/.bmad/`, unless it opts in. */
export async function openSharedProject(host: Host): Promise<Project> {
  const shared = await openProject(host, { personal: false });
  return shared.config.sources.personal ? openProject(host) : shared;
}
