import type { PlanTask } from "@bmad/planner";
import type { Activity } from "../engine/events.js";
import { type RunState, recordOf, type Span } from "../engine/state.js";

/** What a task waited for, between two things that it did. */
type Wait = "awaiting-agent" | "awaiting-tests" | "queued";

export interface TimelineSpan extends Omit<Span, "activity"> {
  activity: Activity | Wait;
}

const WAIT_BEFORE: Partial<Record<Activity, Wait>> = {
  work: "awaiting-agent",
  review: "awaiting-agent",
  test: "awaiting-tests",
  retest: "awaiting-tests",
  merge: "queued",
  "merge-test": "awaiting-tests",
};

/** Shorter gaps are the runner's own steps, and no wait. */
const SHORTEST_WAIT_MS = 250;

export function msOf({ start, end = start }: { start: string; end?: string | undefined }): number {
  return Date.parse(end) - Date.parse(start);
}

/** What the task did and waited for, in order. Time in which no process had the run is in no span. */
export function timelineOf(state: RunState, task: PlanTask): TimelineSpan[] {
  const { spans = [], endedAt } = recordOf(state, task.id);
  const waited = (activity: Wait | undefined, since: string, end: string): TimelineSpan[] => {
    const invocation = state.invocations?.findLast(({ start }) => start <= end)?.start ?? end;
    const span = activity && { activity, start: since > invocation ? since : invocation, end, costUsd: 0 };
    return span && msOf(span) >= SHORTEST_WAIT_MS ? [span] : [];
  };
  let since = task.blockedBy.map((id) => recordOf(state, id).endedAt ?? "").reduce((a, b) => (a > b ? a : b), "");
  const timeline = spans.flatMap((span) => {
    const wait = waited(span.activity === "land" ? "queued" : WAIT_BEFORE[span.activity], since, span.start);
    since = span.end ?? span.start;
    return [...wait, span];
  });
  return endedAt && spans.length > 0 ? [...timeline, ...waited("queued", since, endedAt)] : timeline;
}
