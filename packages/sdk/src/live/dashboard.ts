import type { ConversationSummary } from "@bmad/conversations";
import { type Diagnostic, isBmadError, toDiagnostic } from "@bmad/core";
import type { RunSummary } from "@bmad/runner";
import type { Collisions } from "@bmad/streams";
import * as z from "zod";
import type { Host } from "../context/host.js";
import { defineOperation } from "../context/operation.js";
import { collisionsOf } from "../context/store/collisions.js";
import { type Memo, NO_MEMO } from "../context/store/memo.js";
import { detailOf, type ProjectDetail } from "../context/store/project-detail.js";
import type { PlanSummary, StreamSummary } from "../context/store/summaries.js";
import { type OpenWorkspace, studioOf, workspaceOf } from "../context/workspace.js";
import { needsOfConversations, needsOfPlan, needsOfRuns, runsOf, type WaitingItem } from "./waiting.js";

interface Cost {
  /** Of runs and conversations. */
  costUsd: number;
  /** Whether any of them had an agent that reports no cost, which `costUsd` then lacks. */
  unpriced: boolean;
}

interface Activity extends Cost {
  lastRun: RunSummary | null;
}

/** Its cost includes that of archived streams. */
export interface DashboardProject extends ProjectDetail, Cost {
  trunk: PlanSummary & Activity;
  streams: (StreamSummary & Activity)[];
  /** `null` if they could not be found; `diagnostics` then says why. */
  collisions: Collisions | null;
}

export interface Dashboard {
  waiting: WaitingItem[];
  projects: DashboardProject[];
  diagnostics: Diagnostic[];
}

export interface DashboardSources {
  memo: Memo;
  conversations: ConversationSummary[];
}

export const dashboard = defineOperation(
  z.object({}),
  async (host, _input, sources: DashboardSources = { memo: NO_MEMO, conversations: [] }): Promise<Dashboard> => {
    const { projects: registered, diagnostics } = await studioOf(host).projects.list();
    const result: Dashboard = { waiting: [], projects: [], diagnostics };
    for (const project of registered) {
      result.projects.push(await overview(host, await workspaceOf(host, project), sources, result.waiting));
    }
    return result;
  },
);

async function overview(
  host: Host,
  workspace: OpenWorkspace,
  { memo, ...sources }: DashboardSources,
  waiting: WaitingItem[],
): Promise<DashboardProject> {
  const detail = await detailOf(host, workspace, memo);
  const { name: projectId, repoPath, repoExists, diagnostics } = detail;

  /** One project's trouble must not take the others off the dashboard. */
  async function fromRepo<T>(read: () => Promise<T>, otherwise: T): Promise<T> {
    try {
      return repoExists ? await read() : otherwise;
    } catch (error) {
      if (!isBmadError(error)) throw error;
      diagnostics.push(toDiagnostic(error, repoPath));
      return otherwise;
    }
  }
  const allRuns = await fromRepo(() => runsOf(host, workspace, memo), []);
  const allConversations = sources.conversations.filter(({ project }) => project === projectId);

  async function activityOf(progress: PlanSummary, stream?: StreamSummary): Promise<Activity> {
    const streamId = stream?.name ?? null;
    // An earlier stream may have had the same name.
    const isOwn = (work: RunSummary | ConversationSummary): boolean =>
      work.stream === streamId && work.startedAt >= (stream?.createdAt ?? "");
    const [runs, conversations] = [allRuns.filter(isOwn), allConversations.filter(isOwn)];
    const needs = [
      ...(await fromRepo(() => needsOfRuns(host, workspace, stream?.name, runs, memo), [])),
      ...needsOfConversations(conversations),
      ...needsOfPlan(progress, stream?.pending),
    ];
    waiting.push(...needs.map((need) => ({ ...need, projectId, streamId })));
    return { ...costOf(runs, conversations), lastRun: runs[0] ?? null };
  }

  const trunk = { ...detail.trunk, ...(await activityOf(detail.trunk)) };
  const streams: DashboardProject["streams"] = [];
  for (const stream of detail.streams) streams.push({ ...stream, ...(await activityOf(stream.progress, stream)) });
  const collisions = await fromRepo(() => collisionsOf(workspace, memo), null);
  return { ...detail, ...costOf(allRuns, allConversations), trunk, streams, collisions };
}

export function costOf(runs: RunSummary[], conversations: ConversationSummary[]): Cost {
  const chats = conversations.map(({ usage }) => usage);
  return {
    costUsd: [...runs, ...chats].reduce((sum, { costUsd }) => sum + costUsd, 0),
    unpriced:
      runs.some(({ unpriced = [] }) => unpriced.length > 0) ||
      chats.some(({ costUsd, inputTokens, outputTokens }) => costUsd === 0 && inputTokens + outputTokens > 0),
  };
}
