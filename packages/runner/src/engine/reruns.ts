// The one policy for a command that fails: what to run again, and whose fault it was. An agent costs more than a test
// run, so nobody is charged until the runs say so.
import type { CommandFailure } from "./events.js";

/** How often a commit that holds no new work must fail in a row before the machine is taken to be broken. */
const BASE_FAILURES = 4;

/**
 * How many runs settle each question. A slow command gets as many as fit in `withinMs`, and at least `least`, so the
 * figures below hold for one that takes up to a minute.
 */
const RUNS = {
  /** Further failures in a row that show that it always fails. A test that fails half the time does so once in 32. */
  failures: { most: 5, least: 1, withinMs: 5 * 60_000 },
  /** Passes in a row that excuse one failure as flaky. A test that fails half the time does so once in 256. */
  passes: { most: 8, least: 3, withinMs: 30 * 60_000 },
  /** Passes of the parent that blame the change. A parent that fails one run in five passes them all once in 55. */
  parent: { most: 18, least: 3, withinMs: 30 * 60_000 },
};

/** What has been seen of a failure. A run is the list of what failed in it, so a pass is an empty list. */
export interface Reruns {
  failure: CommandFailure;
  /** Other tests were running when it first failed. */
  crowded: boolean;
  /** Of the commit in question, beginning with that failure. */
  runs: string[][];
  /** Of the commit under it. `null` if that has no tests. */
  parentRuns: string[][] | null;
}

export type RerunStep =
  /** Run the command again on one of the two. */
  | "commit"
  | "parent"
  /** It is not the change's fault, and the command has passed on the commit. */
  | "excused"
  /** The change makes it fail every time, or some of the time. */
  | "regression"
  | "intermittent"
  /** Nothing passes any more, with the change or without. */
  | "broken-base";

/** What failed, by the names of the tests or else as a whole. */
export function failedIn({ tests, gate }: CommandFailure): string[] {
  return tests.length > 0 ? tests : [gate];
}

/** `flakyOnBase` is what earlier reruns have seen fail on a commit that also passed. */
export function nextRerun({ failure, crowded, runs, parentRuns }: Reruns, flakyOnBase: readonly string[]): RerunStep {
  const limit = ({ most, least, withinMs }: (typeof RUNS)["passes"]): number =>
    Math.max(least, Math.min(most, Math.floor(withinMs / failure.ms)));
  const failsOnBase = new Set([...flakyOnBase, ...(parentRuns ?? []).flat()]);
  const unexplained = runs.filter((failed) => failed.some((id) => !failsOnBase.has(id))).length;
  const passes = runs.filter(isPass).length;

  if (passes === 0) {
    const isPlain = failure.own || failure.missingTool;
    const reruns = isPlain ? 1 : unexplained === 0 ? RUNS.failures.most : limit(RUNS.failures);
    if (parentRuns?.length && !parentRuns.some(isPass)) {
      return parentRuns.length < BASE_FAILURES ? "parent" : "broken-base";
    }
    if (runs.length <= reruns) return "commit";
    return parentRuns?.length === 0 ? "parent" : "regression";
  }
  // A failure beside other runs may only be a clash with one of them, over a port or a file.
  const hasFailedAlone = !crowded || runs.length - passes > 1;
  if (unexplained === 0 || (failure.contended && !hasFailedAlone)) return "excused";
  if (failure.own && hasFailedAlone) return "intermittent";
  if (unexplained === 1) return passes < limit(RUNS.passes) ? "commit" : "excused";
  return parentRuns && parentRuns.length < limit(RUNS.parent) ? "parent" : "intermittent";
}

/** With one more run. `failure` is missing if it passed. */
export function withRun<Seen extends Reruns>(seen: Seen, of: "commit" | "parent", failure?: CommandFailure): Seen {
  const failed = failure ? failedIn(failure) : [];
  return of === "commit"
    ? { ...seen, runs: [...seen.runs, failed] }
    : { ...seen, parentRuns: [...(seen.parentRuns ?? []), failed] };
}

/** Why work whose command fails only some of the time is not accepted. */
export function describeIntermittent({ failure, runs, parentRuns }: Reruns): { reason: string; advice: string } {
  const failed = runs.filter((run) => !isPass(run));
  const names = [...new Set(failed.flat())].filter((id) => id !== failure.gate).slice(0, 5);
  const which = names.length > 0 ? `: ${names.join(", ")}` : "";
  if (failure.contended) {
    return {
      reason: `With it, the ${failure.gate} clash over a port or a lock some of the time${which}.`,
      advice: "Have each listen on a free port, such as port 0 or the one in BMAD_PORT, and release what it holds.",
    };
  }
  if (failure.own) {
    return {
      reason: `Its own tests fail by chance, and so prove nothing${which}.`,
      advice: "They failed, and also passed on the same code. Make them give the same result every time.",
    };
  }
  const without = parentRuns ? `, and in none of ${parentRuns.length} without it` : "";
  return {
    reason: `It makes the ${failure.gate} fail some of the time${which}.`,
    advice: `That happened in ${failed.length} of ${runs.length} runs with the work${without}. Look for a race, shared state, or a dependence on time, order or chance.`,
  };
}

function isPass(failed: readonly string[]): boolean {
  return failed.length === 0;
}
