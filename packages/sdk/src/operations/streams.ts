import { streamRef } from "@bmad/artifact-store";
import { BmadError, type Diagnostic } from "@bmad/core";
import * as streams from "@bmad/streams";
import * as z from "zod";
import type { Host } from "../context/host.js";
import { defineOperation } from "../context/operation.js";
import { waitingWork } from "../context/runs/waiting-work.js";
import { type Artifact, artifactsOf } from "../context/store/artifacts.js";
import { collisionsOf } from "../context/store/collisions.js";
import { type Memo, NO_MEMO } from "../context/store/memo.js";
import {
  recordPhase,
  type StreamSummary,
  summarizeStream,
  summarizeStreams,
  surveyOf,
  toPlanSummary,
} from "../context/store/summaries.js";
import { planStatus, type StatusResult } from "../context/survey/plan-status.js";
import {
  findWorkspace,
  gitInProject,
  type OpenWorkspace,
  openWorkspace,
  projectField,
  repoExists,
  studioOf,
  workspaceOf,
} from "../context/workspace.js";

export interface StreamChange extends StreamSummary {
  /** What was found on the way, such as the state of the branch. */
  diagnostics: Diagnostic[];
}

export interface StreamDetail extends StreamSummary {
  phases: StatusResult["phases"];
  artifacts: Artifact[];
  /** What archiving would find. */
  git: { branch: streams.BranchState; worktree: streams.WorktreeState };
}

/** What results add to a stream's record. A client may send them back, and they are not stored. */
const DERIVED_FIELDS = ["ref", "progress", "phases", "artifacts", "git", "diagnostics", "path"];

const one = z.object({ project: projectField, stream: z.string() });
const description = z.string().max(10_000).optional();
const type = z.literal("full").optional().describe("The only type so far.");

export const listStreams = defineOperation(
  z.object({ project: projectField, status: z.enum(["active", "archived", "all"]).default("active") }),
  async (host, { project, status }, memo?: Memo): Promise<{ streams: StreamSummary[]; diagnostics: Diagnostic[] }> => {
    const workspace = await findWorkspace(host, project);
    if (!workspace) return { streams: [], diagnostics: [] };
    const found = await workspace.studio.streams.list({
      project: workspace.project.name,
      status: status === "all" ? undefined : status,
    });
    return { streams: await summarizeStreams(host, workspace, found.streams, memo), diagnostics: found.diagnostics };
  },
);

/** Registers the current folder first, if no project is named and it is not one yet. */
export const createStream = defineOperation(
  z.object({
    project: projectField,
    name: z.string(),
    type,
    description,
    worktree: z.boolean().optional().describe("The default is the createWorktree setting."),
  }),
  async (host, { project, ...options }): Promise<StreamChange> => {
    const workspace =
      (await findWorkspace(host, project)) ??
      (await workspaceOf(host, await streams.registerProject(studioOf(host), await gitInProject(host, host.cwd))));
    return changed(host, workspace, await streams.createStream(workspace, options));
  },
);

export const showStream = defineOperation(
  one.extend({ stream: z.string().optional().describe("The default is the one whose worktree this is.") }),
  async (host, { project, stream: name }): Promise<StreamDetail> => {
    const workspace = await openWorkspace(host, project);
    const stream = await (name === undefined
      ? streams.currentStream(workspace, host.cwd)
      : streams.getStream(workspace, name));
    const [survey, git] = await Promise.all([
      surveyOf(host, workspace, stream),
      streams.inspectStream(workspace, stream),
    ]);
    const status = await planStatus(host, survey, stream.name);
    const progress = toPlanSummary(status);
    await recordPhase(workspace, stream, progress);
    return {
      ...stream,
      ref: streamRef(stream),
      phase: status.phase,
      progress,
      phases: status.phases,
      artifacts: await artifactsOf(workspace, stream, survey),
      git,
    };
  },
);

export const updateStream = defineOperation(
  z.looseObject({ ...one.shape, description, type }),
  async (host, { project, stream: name, ...fields }): Promise<StreamSummary> => {
    const workspace = await openWorkspace(host, project);
    const own = Object.fromEntries(Object.entries(fields).filter(([field]) => !DERIVED_FIELDS.includes(field)));
    return summarizeStream(host, workspace, await streams.describeStream(workspace, name, own));
  },
);

export const archiveStream = defineOperation(
  one.extend({
    outcome: z.enum(["merged", "abandoned"]),
    unmerged: z.enum(["keep", "merge", "delete"]).optional().describe("What becomes of commits that the trunk lacks."),
  }),
  async (host, { project, stream, ...options }): Promise<StreamChange> => {
    const workspace = await openWorkspace(host, project);
    const notes = await workOfRuns(host, workspace, stream);
    const result = await streams.archiveStream(workspace, stream, options);
    return changed(host, workspace, { ...result, diagnostics: [...result.diagnostics, ...notes] });
  },
);

export const restoreStream = defineOperation(one, async (host, { project, stream }): Promise<StreamChange> => {
  const workspace = await openWorkspace(host, project);
  return changed(host, workspace, await streams.restoreStream(workspace, stream));
});

/** What is in a stream's worktree and in no commit. It is cheap enough to ask again and again. */
export const showWorktree = defineOperation(one, async (host, { project, stream }): Promise<streams.WorktreeState> => {
  const workspace = await openWorkspace(host, project);
  return streams.inspectWorktree(workspace.git, await streams.getStream(workspace, stream));
});

export const addWorktree = defineOperation(one, async (host, { project, stream }): Promise<StreamSummary> => {
  const workspace = await openWorkspace(host, project);
  return summarizeStream(host, workspace, await streams.addWorktree(workspace, stream));
});

export const removeWorktree = defineOperation(one, async (host, { project, stream }): Promise<StreamSummary> => {
  const workspace = await openWorkspace(host, project);
  return summarizeStream(host, workspace, await streams.removeWorktree(workspace, stream));
});

export const switchStream = defineOperation(
  one,
  async (host, { project, stream }): Promise<StreamSummary & { path: string }> => {
    const workspace = await openWorkspace(host, project);
    const path = await streams.switchStream(workspace, stream);
    return { ...(await summarizeStream(host, workspace, await streams.getStream(workspace, stream))), path };
  },
);

export const streamConflicts = defineOperation(
  z.object({ project: projectField }),
  async (host, { project }, memo: Memo = NO_MEMO): Promise<streams.Collisions> => {
    const workspace = await findWorkspace(host, project);
    if (!workspace) return { conflicts: [], trunk: [], order: [], diagnostics: [] };
    return collisionsOf(workspace, memo);
  },
);

/** A run needs its stream's folder for as long as it is under way, and keeps its work on a branch of its own. */
async function workOfRuns(host: Host, { local, project }: OpenWorkspace, stream: string): Promise<Diagnostic[]> {
  const work = (await repoExists(host, project)) && (await waitingWork(host, local, stream));
  if (!work) return [];
  if (work.status !== "running") {
    const message = `Run ${work.run} left work on ${work.branch} that the stream's branch does not hold. That branch is kept.`;
    return [{ code: "run-not-merged", severity: "warning", message }];
  }
  throw new BmadError("run-in-progress", `Run ${work.run} is under way on this stream.`, {
    kind: "conflict",
    hint: `Wait for it, or stop it with \`bmad-swarm cancel ${work.run}\`.`,
  });
}

async function changed(
  host: Host,
  workspace: OpenWorkspace,
  { stream, diagnostics }: streams.StreamResult,
): Promise<StreamChange> {
  return { ...(await summarizeStream(host, workspace, stream)), diagnostics };
}
