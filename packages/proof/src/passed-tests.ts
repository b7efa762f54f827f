import type { RunResult } from "./model.js";
import { outcomesOf } from "./reports/outcomes.js";

/** The ids of the tests that a run reports as passed. */
export function passedTests(result: RunResult): string[] {
  return [...outcomesOf(result).byId].filter(([, { status }]) => status === "passed").map(([id]) => id);
}
