import { dirname, join } from "node:path";
import { findProjectRoot } from "@bmad/artifact-store";
import { type Layer, mergeLayers, parseLayer } from "@bmad/config-merge";
import { BmadError, type Diagnostic, ifExists, readText, throwIfMachineFault, toError } from "@bmad/core";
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
  const project = projectFrom(
    root,
    found.filter((layer) => layer !== undefined),
  );
  if (host.env.BMAD_NO_SANDBOX === "1") project.config.run.sandbox = false;
  return project;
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
  if (text !== undefined) return parseLayer(name, text);
  await refuseMisnamed(host, dirname(path), name);
  return undefined;
}

/** Runs guard the settings by their exact name, so no other is read. Docker's `swarm.yml` has none of our keys. */
async function refuseMisnamed({ fs }: Host, folder: string, name: string): Promise<void> {
  const entries = (await fs.readdir(folder, { withFileTypes: true }).catch(throwIfMachineFault)) ?? [];
  for (const entry of entries.filter((each) => each.isFile() && /^\.?swarm\.ya?ml(?:\.txt)?$/i.test(each.name))) {
    const text = await readText(fs, join(folder, entry.name)).catch(throwIfMachineFault);
    const keys = [...(text ?? "").matchAll(/^(\w+)\s*:/gm)].map(([, key = ""]) => key.toLowerCase());
    if (!keys.some((key) => key !== "version" && key in swarmConfigSchema.shape)) continue;
    const message = `${name.replace("swarm.yaml", entry.name)} is not read: the settings file must be named swarm.yaml.`;
    throw new BmadError("misnamed-config", message, { hint: "Rename it to swarm.yaml, in lower case.", kind: "usage" });
  }
}

/** The project as every teammate sees it: without `~/.bmad/`, unless it opts in. */
export async function openSharedProject(host: Host): Promise<Project> {
  const shared = await openProject(host, { personal: false });
  return shared.config.sources.personal ? openProject(host) : shared;
}
