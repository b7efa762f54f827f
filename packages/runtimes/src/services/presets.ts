import { readdir, realpath } from "node:fs/promises";
import { basename, delimiter, dirname, join } from "node:path";
import { BmadError } from "@bmad/core";
import { findProgram } from "../process/find-program.js";
import type { Environment } from "../types.js";
import { postgres } from "./postgres.js";
import type { Preset } from "./preset.js";
import { redis } from "./redis.js";

export const presetNames = ["postgres", "redis"] as const;
export type PresetName = (typeof presetNames)[number];

export const PRESETS: Record<PresetName, Preset> = { postgres, redis };

/** The path of a preset's server. Throws, with how to install it, if there is none. */
export async function findServer(name: PresetName, env: Environment, preset: Preset = PRESETS[name]): Promise<string> {
  const folders = (await Promise.all(preset.folders.map(expand))).flat();
  const PATH = [env.PATH ?? "", ...folders].join(delimiter);
  for (const program of preset.programs) {
    const path = await findProgram(program, { PATH });
    if (!path) continue;
    // Its other programs lie beside the real one. But a link may lead to one program that does several jobs by its name.
    const real = await realpath(path);
    return basename(real) === program ? real : path;
  }
  const linux = (await findProgram("apk", env)) ? "alpine" : "linux";
  const install = preset.install[process.platform === "darwin" ? "darwin" : linux];
  throw new BmadError("service-not-installed", `run.services needs ${preset.title}, which is not installed.`, {
    hint: `Install it with \`${install}\`. It need not be running.`,
    kind: "conflict",
  });
}

/** Throws, before anything is spent, if a service's program is missing. */
export async function checkServices(services: Record<string, object>, env: Environment): Promise<void> {
  for (const service of Object.values(services)) {
    if ("preset" in service) await findServer(service.preset as PresetName, env);
  }
}

/** The highest version first. */
async function expand(pattern: string): Promise<string[]> {
  const [start = "", rest] = pattern.split("*");
  if (rest === undefined) return [pattern];
  const parent = dirname(`${start}x`);
  const paths = (await readdir(parent).catch(() => [])).map((name) => join(parent, name));
  const versions = paths.filter((path) => path.startsWith(start));
  return versions.sort((a, b) => b.localeCompare(a, "en", { numeric: true })).map((path) => path + rest);
}
