import { loadPlan, type StoredPlan, type Stream, streamRef } from "@bmad/artifact-store";
import { errorMessage, type Severity } from "@bmad/core";
import type { PhaseProgress } from "@bmad/phase-engine";
import { followWorktree, preparedFor, syncStream } from "@bmad/streams";
import pLimit from "p-limit";
import type { Host } from "../host.js";
import { planStatus, type StatusResult } from "../survey/plan-status.js";
import { type Survey, surveyPlan } from "../survey/survey.js";
import type { OpenWorkspace } from "../workspace.js";
import { type Memo, NO_MEMO } from "./memo.js";

/** Where a stream or a trunk stands: the part of `status` that fits in a list. */
export interface PlanSummary {
  /** `null` before the first artifact. */
  phase: string | null;
  phases: Pick<PhaseProgress, "id" | "title" | "state">[];
  nextStep: StatusResult["nextStep"] | null;
  stories: { total: number; done: number; stale: number };
  findings: Record<Severity, number>;
  /** Why the plan could not be read, if it could not. */
  problem?: string;
}

/** `stream.json`'s fields, with a `phase` that is derived from the artifacts. */
export interface StreamSummary extends Stream {
  /** What to call it in a command or a route: its name, and for an archived one what tells it from its namesakes. */
  ref: string;
  progress: PlanSummary;
}

const PLANS_AT_ONCE = 4;

/** `stream` is `null` for the trunk. */
export async function surveyOf(host: Host, workspace: OpenWorkspace, stream: Stream | null): Promise<Survey> {
  const root = stream?.folder ?? workspace.project.repoPath;
  const stored: StoredPlan = await (stream
    ? syncStream(workspace, stream)
    : loadPlan(host.fs, root, workspace.planOptions));
  return surveyPlan(host, workspace.local, { ...stored, root, stream: stream ?? undefined });
}

export function toPlanSummary({ phase, phases, nextStep, stories, findings }: StatusResult): PlanSummary {
  const kept = stories.filter(({ status }) => status !== "dropped");
  const done = kept.filter(({ status }) => status === "done").length;
  return {
    phase,
    phases: phases.map(({ id, title, state }) => ({ id, title, state })),
    nextStep,
    stories: { total: kept.length, done, stale: kept.filter(({ stale }) => stale).length },
    findings,
  };
}

/** Never fails: one plan that cannot be read must not hide the others of a list. */
export function summarizePlan(
  host: Host,
  workspace: OpenWorkspace,
  stream: Stream | null,
  memo: Memo = NO_MEMO,
): Promise<PlanSummary> {
  async function derive(): Promise<PlanSummary> {
    try {
      return toPlanSummary(await planStatus(host, await surveyOf(host, workspace, stream), stream?.name));
    } catch (error) {
      const [stories, findings] = [
        { total: 0, done: 0, stale: 0 },
        { error: 1, warning: 0, info: 0 },
      ];
      return { phase: null, phases: [], nextStep: null, stories, findings, problem: errorMessage(error) };
    }
  }
  return memo.recall(workspace.project.name, stream ?? workspace.project, "progress", derive);
}

export async function summarizeStream(
  host: Host,
  workspace: OpenWorkspace,
  stream: Stream,
  memo: Memo = NO_MEMO,
): Promise<StreamSummary> {
  const progress = await summarizePlan(host, workspace, stream, memo);
  return { ...(await followWorktree(workspace, stream)), ref: streamRef(stream), phase: progress.phase, progress };
}

export function summarizeStreams(
  host: Host,
  workspace: OpenWorkspace,
  streams: Stream[],
  memo: Memo = NO_MEMO,
): Promise<StreamSummary[]> {
  const prepared = preparedFor(workspace, streams);
  return pLimit(PLANS_AT_ONCE).map(streams, (stream) => summarizeStream(host, prepared, stream, memo));
}

/** Updates the copy of the phase that `stream.json` holds for other readers. */
export async function recordPhase(
  { studio }: OpenWorkspace,
  stream: Stream,
  { phase, problem }: PlanSummary,
): Promise<void> {
  if (stream.status === "active" && stream.phase !== phase && !problem) await studio.streams.update(stream, { phase });
}
