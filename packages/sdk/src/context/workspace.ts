import { findProjectRoot, openStudio, type Studio, type StudioProject } from "@bmad/artifact-store";
import { BmadError, type Diagnostic, ifExists, isBmadError, toDiagnostic } from "@bmad/core";
import { type Git, openGit } from "@bmad/git";
import { checkRepoExists, findProject, registerProject, type Workspace } from "@bmad/streams";
import * as z from "zod";
import { planOptions } from "../config/plan-options.js";
import type { Host } from "./host.js";
import { openProject, type Project, projectFrom } from "./project.js";

/** A registered project together with its `swarm.yaml`. */
export interface OpenWorkspace extends Workspace {
  local: Project;
}

export const projectField = z
  .string()
  .optional()
  .describe("A registered project. The default is the current folder's.");

export function studioOf({ home, now }: Host): Studio {
  return openStudio({ home, now });
}

/** git, in the root of the project that `folder` is in. */
export async function gitInProject(host: Host, folder: string): Promise<Git> {
  return openGit(await findProjectRoot(host.fs, folder, host.home), host.env);
}

/** The project of that name, or the current folder's if it is registered. A project that has moved is followed. */
export async function findWorkspace(host: Host, name?: string): Promise<OpenWorkspace | undefined> {
  const studio = studioOf(host);
  if (name !== undefined) return workspaceOf(host, await studio.projects.get(name));
  const git = await gitInProject(host, host.cwd);
  const project = await findProject(studio, git);
  if (!project) return undefined;
  return workspaceOf(host, (await repoExists(host, project)) ? project : await registerProject(studio, git));
}

export async function openWorkspace(host: Host, name?: string): Promise<OpenWorkspace> {
  const workspace = await findWorkspace(host, name);
  if (workspace) return workspace;
  throw new BmadError("project-not-found", "This folder is not a registered project, so it has no streams.", {
    kind: "not-found",
    hint: "`bmad-swarm stream create <name>` registers it and makes one.",
  });
}

/** Its streams stay within reach if the repository is gone or its `swarm.yaml` is broken: that becomes a diagnostic. */
export async function workspaceOf(host: Host, project: StudioProject): Promise<OpenWorkspace> {
  const local = await checkRepoExists(project)
    .then(() => openProject({ ...host, cwd: project.repoPath }))
    .catch((error: unknown): Project => {
      if (!isBmadError(error)) throw error;
      const diagnostics: Diagnostic[] = [toDiagnostic(error, project.repoPath)];
      return { ...projectFrom(project.repoPath, []), diagnostics };
    });
  const git = openGit(project.repoPath, host.env);
  return { studio: studioOf(host), project, git, local, planOptions: planOptions(local.config) };
}

/** The host as if started in a registered project, for the operations that act on the current folder. */
export async function projectHost(host: Host, name: string): Promise<Host> {
  const project = await studioOf(host).projects.get(name);
  await checkRepoExists(project);
  return { ...host, cwd: project.repoPath };
}

export async function repoExists(host: Host, { repoPath }: StudioProject): Promise<boolean> {
  return (await ifExists(host.fs.stat(repoPath))) !== undefined;
}
