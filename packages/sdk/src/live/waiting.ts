import type { ConversationSummary } from "@bmad/conversations";
import { counted, ignoreError } from "@bmad/core";
import { type Decision, inspectRuns, type RunSummary, summarizeRun, type WaitingWork } from "@bmad/runner";
import type { Host } from "../context/host.js";
import { repoOf } from "../context/repo.js";
import { waitingWork } from "../context/runs/waiting-work.js";
import type { Memo } from "../context/store/memo.js";
import type { PlanSummary, StreamSummary } from "../context/store/summaries.js";
import type { OpenWorkspace } from "../context/workspace.js";

/** Something that only the user can move on. */
export interface WaitingItem {
  /** `merge`: a run is done, and its work waits on its branch. `run`: one has stopped short. */
  kind: "decision" | "conversation" | "approval" | "merge" | "run" | "unfinished";
  projectId: string;
  /** `null` for the trunk. */
  streamId: string | null;
  /** In a sentence, without the command that `message` may name. */
  summary: string;
  message: string;
  runId?: string;
  decision?: Decision;
  conversationId?: string;
  artifact?: string;
}

type Need = Omit<WaitingItem, "projectId" | "streamId">;

/** Newest first. A project without git has none. */
export function runsOf(host: Host, { project }: OpenWorkspace, memo: Memo): Promise<RunSummary[]> {
  return memo.recall(project.name, "runs", "list", async () => {
    const repo = await repoOf(host, { root: project.repoPath }).catch(
      ignoreError("not-a-repository", "git-unavailable"),
    );
    return repo ? (await inspectRuns(repo)).map(summarizeRun) : [];
  });
}

/** What the runs of one stream, or of the trunk, wait for. */
export async function needsOfRuns(
  host: Host,
  workspace: OpenWorkspace,
  stream: string | undefined,
  runs: RunSummary[],
  memo: Memo,
): Promise<Need[]> {
  const decisions = runs
    .filter(({ status }) => status === "running" || status === "waiting")
    .flatMap(({ id: runId, decisions }) =>
      decisions.map(
        (decision): Need => ({
          kind: "decision",
          summary: decision.question,
          message: decision.question,
          runId,
          decision,
        }),
      ),
    );
  if (runs.length === 0 || decisions.length > 0) return decisions;
  const find = (): Promise<WaitingWork | null> => waitingWork(host, workspace.local, stream);
  const work = await memo.recall(workspace.project.name, "runs", `waiting ${stream ?? ""}`, find);
  if (!work || work.status === "running") return [];
  const kind = work.status === "done" ? "merge" : "run";
  return [{ kind, summary: summaryOf(work, runs), message: work.message, runId: work.run }];
}

function summaryOf({ run, status, done }: WaitingWork, runs: RunSummary[]): string {
  if (status !== "done") return `A run stopped short. ${runs.find(({ id }) => id === run)?.reason ?? ""}`.trim();
  if (done.length === 0) return "A run is done, and its work is ready to merge.";
  return `${counted(done.length, "story is", "stories are")} built, and ready to merge.`;
}

export function needsOfConversations(conversations: ConversationSummary[]): Need[] {
  return conversations
    .filter(({ status }) => status === "waiting")
    .map(({ id, phase }) => {
      const message = `The agent at work on ${phase} waits for your answer.`;
      return { kind: "conversation", summary: message, message, conversationId: id };
    });
}

export function needsOfPlan({ nextStep }: PlanSummary, pending: StreamSummary["pending"]): Need[] {
  const needs: Need[] = [];
  if (nextStep?.action === "approve") {
    const { summary, message, artifact } = nextStep;
    needs.push({ kind: "approval", summary, message, artifact: artifact ?? undefined });
  }
  if (pending) {
    const message = `\`stream ${pending.action}\` has not finished. If it was cut short, run it again.`;
    const summary = `A change to this stream (${pending.action}) has not finished. If it was cut short, make it again.`;
    needs.push({ kind: "unfinished", summary, message });
  }
  return needs;
}
