import type { Results, RunResult, TestRun } from "./model.js";

/** Steps that yield each test run that they need, and are given its result. */
export type Steps<T> = Generator<TestRun, T, RunResult>;

/** Replays the steps over the results so far, up to the first run that has none. */
export function advance<T>(steps: Steps<T>, results: Results): { runs: TestRun[] } | { facts: T } {
  let step = steps.next();
  while (!step.done) {
    const result = results[step.value.key];
    if (!result) return { runs: [step.value] };
    step = steps.next(result);
  }
  return { facts: step.value };
}
