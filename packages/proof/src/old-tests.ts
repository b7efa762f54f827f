import { listSome } from "@bmad/core";
import type { ChangedTest } from "@bmad/documents";
import { changedTestsOf } from "./changed-tests.js";
import type { RunResult } from "./model.js";
import { type ById, failedTests, outcomesOf } from "./reports/outcomes.js";
import type { Steps } from "./steps.js";
import type { Trial } from "./trial.js";

export interface Suites {
  base: ById;
  head: ById;
  renamed: ReadonlyMap<string, string>;
  /** Whether the base has tests that work. */
  hasOldTests: boolean;
}

/** The changed expectations. `probed` is a run of all the old tests with probes, if there was one. */
export function* runOldTests(trial: Trial, suites: Suites, probed: RunResult | undefined): Steps<ChangedTest[]> {
  const { base, head, renamed, hasOldTests } = suites;
  const faultsOf = (result: RunResult): number => {
    const failed = failedTests(result);
    const known = failed.filter((id) => base.get(id)?.status === "failed");
    return failed.length - known.length + Number(result.exitCode !== 0 && known.length === 0);
  };
  const old = hasOldTests ? trial.oldTests() : undefined;
  let result = old && (probed && faultsOf(probed) === 0 ? probed : yield old.run);
  // An old test may fail by chance, which must not be charged to the change.
  if (old && result && faultsOf(result) > 0 && !(probed && outcomesOf(probed).byId.size > 0)) {
    const again = yield { ...old.run, key: `again-${old.run.key}` };
    if (faultsOf(again) < faultsOf(result)) result = again;
  }

  const outcomes = result && outcomesOf(result).byId;
  const changed = changedTestsOf(base, head, renamed, outcomes);
  if (old && result?.exitCode !== 0 && outcomes?.size === 0) changed.push({ id: listSome(old.paths), after: "failed" });
  const deleted = head.size > 0 ? [] : trial.roles.tests.filter(({ change }) => change === "deleted");
  const unnamed = deleted.filter(({ path }) => !changed.some(({ id }) => id === path));
  return [...changed, ...unnamed.map(({ path }): ChangedTest => ({ id: path, after: "absent" }))];
}
