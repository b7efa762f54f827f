import { isAbsolute, relative, sep } from "node:path";
import type { Diagnostic } from "@bmad/core";
import { loadLock } from "@bmad/generators";
import { agents } from "@bmad/method";
import type { BuiltinResource, Catalog, ResourceLocation } from "@bmad/resource-loader";
import { loadCatalog, type NodeCatalogOptions } from "@bmad/resource-loader/node";
import type { Host } from "../host.js";
import type { Project } from "../project.js";

export const TEAM_MODULE = "swarm";

export function builtinAgents(): BuiltinResource[] {
  return Object.entries(agents).map(([name, content]) => ({ kind: "agent", module: TEAM_MODULE, name, content }));
}

/** The project's sources, as `swarm.yaml` names them and `swarm.lock` pins them. */
export async function loadProjectCatalog(
  host: Host,
  project: Project,
  options: NodeCatalogOptions = {},
): Promise<Catalog> {
  const { mode, remotes } = project.config.sources;
  return loadCatalog({
    project: project.root,
    remotes,
    builtins: builtinAgents(),
    home: host.home,
    env: host.env,
    ...options,
    mode: options.mode ?? mode,
    pins: options.pins ?? (remotes.length > 0 ? (await loadLock(host.fs, project.root)).sources : {}),
  });
}

/** A built-in's path is not a file's, and stays as it is. */
export function fromRoot({ root }: Project, path: string): string {
  return isAbsolute(path) ? relative(root, path).replaceAll(sep, "/") : path;
}

export function locatedFromRoot<T extends ResourceLocation & { shadows: ResourceLocation[] }>(
  project: Project,
  resource: T,
): T {
  const shadows = resource.shadows.map((shadow) => ({ ...shadow, path: fromRoot(project, shadow.path) }));
  return { ...resource, path: fromRoot(project, resource.path), shadows };
}

export function diagnosticsFromRoot(project: Project, diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.map((each) => (each.file === undefined ? each : { ...each, file: fromRoot(project, each.file) }));
}
