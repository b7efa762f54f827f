import { loadLock } from "@bmad/generators";
import { type Pinning, pinRemotes } from "@bmad/git";
import { modeReads } from "@bmad/resource-loader";
import { remoteCacheFolder } from "@bmad/resource-loader/node";
import type { Host } from "../host.js";
import type { Project } from "../project.js";

/** The pins that `swarm.lock` should hold. `move` fetches every remote again. Only the cache is written. */
export async function pinSources(host: Host, project: Project, { move }: { move: boolean }): Promise<Pinning> {
  const { mode, remotes } = project.config.sources;
  const { sources: pins } = await loadLock(host.fs, project.root);
  if (!modeReads(mode, "git")) return { pins, changes: [], diagnostics: [] };
  return pinRemotes(remotes, { pins, move, cacheFolder: remoteCacheFolder(host.home, host.env), env: host.env });
}
