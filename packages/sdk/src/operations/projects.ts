import { resolve } from "node:path";
import { BmadError, type Diagnostic, ifExists } from "@bmad/core";
import type { Git } from "@bmad/git";
import { moveProject as pointProject, registerProject, unregisterProject } from "@bmad/streams";
import * as z from "zod";
import type { Host } from "../context/host.js";
import { defineOperation } from "../context/operation.js";
import type { Memo } from "../context/store/memo.js";
import {
  detailOf,
  type ProjectDetail,
  type ProjectSummary,
  summarizeProject,
} from "../context/store/project-detail.js";
import { gitInProject, openWorkspace, projectField, studioOf } from "../context/workspace.js";

const repoPath = z
  .string()
  .min(1)
  .regex(/^[^\0]*$/)
  .describe("The project's folder, or any folder in it.");

export const listProjects = defineOperation(
  z.object({}),
  async (host): Promise<{ projects: ProjectSummary[]; diagnostics: Diagnostic[] }> => {
    const { projects, diagnostics } = await studioOf(host).projects.list();
    return { projects: await Promise.all(projects.map((project) => summarizeProject(host, project))), diagnostics };
  },
);

export const addProject = defineOperation(
  z.object({ repoPath, name: z.string().optional().describe("The default is the folder's name.") }),
  async (host, input): Promise<ProjectSummary> =>
    summarizeProject(host, await registerProject(studioOf(host), await gitAt(host, input.repoPath), input.name)),
);

export const moveProject = defineOperation(
  z.object({ project: z.string(), repoPath }),
  async (host, input): Promise<ProjectSummary> =>
    summarizeProject(host, await pointProject(studioOf(host), await gitAt(host, input.repoPath), input.project)),
);

export const removeProject = defineOperation(
  z.object({ project: z.string() }),
  async (host, input): Promise<ProjectSummary> => {
    const workspace = await openWorkspace(host, input.project);
    await unregisterProject(workspace);
    return summarizeProject(host, workspace.project);
  },
);

export const renameProject = defineOperation(
  z.object({ project: z.string(), name: z.string() }),
  async (host, { project, name }): Promise<ProjectSummary> => {
    const studio = studioOf(host);
    return summarizeProject(host, await studio.exclusively(project, () => studio.projects.rename(project, name)));
  },
);

export const showProject = defineOperation(
  z.object({ project: projectField }),
  async (host, { project }, memo?: Memo): Promise<ProjectDetail> =>
    detailOf(host, await openWorkspace(host, project), memo),
);

async function gitAt(host: Host, typed: string): Promise<Git> {
  const path = /^~(\/|$)/.test(typed) ? resolve(host.home, `.${typed.slice(1)}`) : resolve(host.cwd, typed);
  if (!(await ifExists(host.fs.stat(path)))?.isDirectory()) {
    throw new BmadError("invalid-repo-path", `${path} is not a folder.`, {
      kind: "usage",
      hint: "Give the path of the project's folder.",
    });
  }
  return gitInProject(host, await host.fs.realpath(path));
}
