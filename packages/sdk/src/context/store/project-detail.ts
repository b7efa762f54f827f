import type { StudioProject } from "@bmad/artifact-store";
import type { Diagnostic } from "@bmad/core";
import { findUnusedPlan } from "@bmad/streams";
import type { Host } from "../host.js";
import { type OpenWorkspace, repoExists } from "../workspace.js";
import type { Memo } from "./memo.js";
import { type PlanSummary, type StreamSummary, summarizePlan, summarizeStreams } from "./summaries.js";

export interface ProjectSummary extends StudioProject {
  /** False if the repository has moved or been deleted. */
  repoExists: boolean;
}

export interface ProjectDetail extends ProjectSummary {
  /** Of the plan in the repository itself. */
  trunk: PlanSummary;
  /** The active ones. */
  streams: StreamSummary[];
  archivedStreams: number;
  diagnostics: Diagnostic[];
}

export async function detailOf(host: Host, workspace: OpenWorkspace, memo?: Memo): Promise<ProjectDetail> {
  const { streams, diagnostics } = await workspace.studio.streams.list({ project: workspace.project.name });
  const active = streams.filter(({ status }) => status === "active");
  const trunk = await summarizePlan(host, workspace, null, memo);
  const unused = trunk.phase === null && !trunk.problem ? await findUnusedPlan(workspace.project) : [];
  return {
    ...(await summarizeProject(host, workspace.project)),
    trunk,
    streams: await summarizeStreams(host, workspace, active, memo),
    archivedStreams: streams.length - active.length,
    diagnostics: [...workspace.local.diagnostics, ...diagnostics, ...unused],
  };
}

export async function summarizeProject(host: Host, project: StudioProject): Promise<ProjectSummary> {
  return { ...project, repoExists: await repoExists(host, project) };
}
