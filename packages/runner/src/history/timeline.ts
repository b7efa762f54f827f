import type { PlanTask } from "@bmad/planner";
import type { Activity } from "../engine/events.js";
import { type RunState, recordOf, type Span } from "../engine/state.js";
import { isAgentStep } from "../engine/steps.js";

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

type Period = Required<Pick<Span, "start" | "end">>;

/**
 * The periods in which `parallel` agents were busy. The brief gap between one task and the next does not end a period.
 */
export function fullPeriods({ records, spec, invocations }: RunState): Period[] {
  const now = invocations?.at(-1)?.end;
  const changes = Object.values(records)
    .flatMap(({ spans = [] }) => spans.filter(({ activity }) => isAgentStep(activity)))
    .flatMap(({ start, end = now ?? start }) => [
      { at: start, by: 1 },
      { at: end, by: -1 },
    ])
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const periods: Period[] = [];
  let [busy, start] = [0, ""];
  for (const { at, by } of changes) {
    if (busy >= spec.settings.parallel) {
      const last = periods.at(-1);
      if (last && msOf({ start: last.end, end: start }) < SHORTEST_WAIT_MS) last.end = at;
      else periods.push({ start, end: at });
    }
    [busy, start] = [busy + by, at];
  }
  return periods;
}

/**
 * What the task did and waited for, in order. Time in which no process had the run is in no span. Nor is a wait for
 * something else, such as an answer, while an agent was free.
 */
export function timelineOf(state: RunState, task: PlanTask, full: readonly Period[]): TimelineSpan[] {
  const { spans = [], endedAt } = recordOf(state, task.id);
  const waited = (activity: Wait | undefined, since: string, end: string): TimelineSpan[] => {
    const invocation = state.invocations?.findLast(({ start }) => start <= end)?.start ?? end;
    const span = activity && { activity, start: since > invocation ? since : invocation, end, costUsd: 0 };
    if (!span || msOf(span) < SHORTEST_WAIT_MS) return [];
    if (activity !== "awaiting-agent") return [span];
    return full
      .filter((period) => period.start < end && period.end > span.start)
      .map((period) => ({
        ...span,
        start: period.start > span.start ? period.start : span.start,
        end: period.end < end ? period.end : end,
      }))
      .filter((part) => msOf(part) >= SHORTEST_WAIT_MS);
  };
  let since = task.blockedBy.map((id) => recordOf(state, id).endedAt ?? "").reduce((a, b) => (a > b ? a : b), "");
  const timeline = spans.flatMap((span) => {
    const wait = waited(span.activity === "land" ? "queued" : WAIT_BEFORE[span.activity], since, span.start);
    since = span.end ?? span.start;
    return [...wait, span];
  });
  return endedAt && spans.length > 0 ? [...timeline, ...waited("queued", since, endedAt)] : timeline;
}
