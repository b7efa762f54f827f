import { msOf, type TimelineSpan } from "./timeline.js";
import type { RunView } from "./view.js";

const USES: [string, TimelineSpan["activity"][]][] = [
  ["Agents at work", ["work"]],
  ["Reviews", ["review"]],
  ["Tests", ["test", "merge-test"]],
  ["Tests run again after a failure", ["retest"]],
  ["Waiting for a free agent", ["awaiting-agent"]],
  ["Waiting for room to test", ["awaiting-tests"]],
  ["Waiting in the merge queue", ["queued"]],
  ["Waiting for the provider", ["wait"]],
  ["Checking and merging", ["prepare", "check", "merge", "land"]],
];

/** A wait is mentioned once it is this share of the time spent working and testing. */
const NOTABLE = 0.1;

export interface TimeUse {
  use: string;
  /** Added up over the tasks, which overlap. */
  ms: number;
  costUsd: number;
}

function spansOf(runs: readonly RunView[], activities: readonly TimelineSpan["activity"][]): TimelineSpan[] {
  const spans = runs.flatMap(({ tasks }) => tasks.flatMap(({ timeline = [] }) => timeline));
  return spans.filter(({ activity }) => activities.includes(activity));
}

export function timeUses(runs: readonly RunView[]): TimeUse[] {
  return USES.flatMap(([use, activities]) => {
    const spans = spansOf(runs, activities);
    const sum = (of: (span: TimelineSpan) => number): number => spans.reduce((total, span) => total + of(span), 0);
    return spans.length > 0 ? { use, ms: sum(msOf), costUsd: sum(({ costUsd }) => costUsd) } : [];
  });
}

/** The one setting that would do most to shorten such a run. */
export function adviceFor(run: RunView): string {
  const ms = (...activities: TimelineSpan["activity"][]): number =>
    spansOf([run], activities).reduce((total, span) => total + msOf(span), 0);
  const [agents, tests] = [ms("awaiting-agent"), ms("awaiting-tests")];
  const [working, testing] = [ms("work", "review"), ms("test", "merge-test", "retest")];
  if (Math.max(agents, tests) > NOTABLE * (working + testing)) {
    if (agents >= tests) {
      return "Tasks waited longest for a free agent: raise `methodology.phases.implementation.parallel_devs`.";
    }
    return run.serialTests
      ? "Tasks waited longest for their turn at the tests: have `run.test` take its ports and files from `BMAD_SLOT`."
      : "Tasks waited longest for room to test: raise `run.parallel_tests`.";
  }
  if (run.tasks.some(({ because = {} }) => Object.values(because).includes("order"))) {
    return "Stories waited for each other only because of their written order: declare their prerequisites.";
  }
  return testing > working
    ? "Nothing waited for a place, and testing took longest: make `run.test`, `run.checks` or `run.prepare` quicker."
    : "Nothing waited for a place, and the agents took longest: only a quicker `agents.developer.model` would help.";
}

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${(ms / 1000).toFixed(seconds < 10 ? 1 : 0)} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
