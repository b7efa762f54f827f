import type { RunView, TaskView } from "@bmad/sdk";

type Span = NonNullable<TaskView["timeline"]>[number];

export const KINDS = {
  work: "Working",
  review: "Reviewing",
  test: "Testing",
  merge: "Merging",
  queue: "In the merge queue",
  wait: "Waiting",
};

type Kind = keyof typeof KINDS;

const ACTIVITIES: Record<Span["activity"], [Kind, string]> = {
  work: ["work", "Working"],
  review: ["review", "Reviewing"],
  test: ["test", "Testing"],
  retest: ["test", "Testing again"],
  check: ["test", "Checking"],
  prepare: ["work", "Catching up with the branch"],
  expand: ["work", "Planning"],
  approve: ["wait", "Asking for approval"],
  merge: ["merge", "Merging"],
  "merge-test": ["merge", "Testing the merge"],
  land: ["merge", "Moving the branch"],
  queued: ["queue", "In the merge queue"],
  wait: ["wait", "Waiting for the provider"],
  "awaiting-agent": ["wait", "Waiting for a free agent"],
  "awaiting-tests": ["wait", "Waiting for room to test"],
};

/** Times are in milliseconds of the run's working time. */
export interface Bar {
  kind: Kind;
  text: string;
  from: number;
  ms: number;
  costUsd: number;
}

/** How long the run had been worked on at `time`. The hours in which no process had it do not count. */
export function workedBy({ invocations = [], status }: RunView, time: number): number {
  return invocations.reduce((sum, { start, end }, index) => {
    const until = status === "running" && index === invocations.length - 1 ? time : Math.min(time, Date.parse(end));
    return sum + Math.max(0, until - Date.parse(start));
  }, 0);
}

export function barsOf(run: RunView, { timeline = [], agent, reviewer }: TaskView, now: number): Bar[] {
  return timeline.map(({ activity, start, end, costUsd }) => {
    const [kind, doing] = ACTIVITIES[activity];
    const who = activity === "work" ? agent : activity === "review" && (reviewer ?? agent);
    const from = workedBy(run, Date.parse(start));
    const ms = workedBy(run, end ? Date.parse(end) : now) - from;
    return { kind, text: who ? `${doing}: ${who}` : doing, from, ms, costUsd };
  });
}

export function sum(bars: Bar[], field: "ms" | "costUsd"): number {
  return bars.reduce((total, bar) => total + bar[field], 0);
}
