// Whether tests that proved some code would still notice if it were wrong.

import { classifyFile } from "./classify.js";
import { runControl } from "./control.js";
import type { ChangedFile, CodeChange, ProofFacts, Results, RunResult, TestRun } from "./model.js";
import { noFacts } from "./model.js";
import { coverageOf, planMutants } from "./mutants/plan.js";
import { tryMutants } from "./mutants/try-mutants.js";
import { Reach } from "./reach.js";
import { outcomesOf } from "./reports/outcomes.js";
import { stemOf } from "./source/imports.js";
import { onlyAddsTests } from "./source/test-text.js";
import { advance, type Steps } from "./steps.js";
import { Trial } from "./trial.js";

const MAX_RUNS = 6;

/** Whether an edit to a test file, or to one of `others` that it uses, could make its old tests check less. */
export function mayWeaken(file: ChangedFile, others: readonly ChangedFile[]): boolean {
  const isRewritten = (each: ChangedFile): boolean => each.before !== each.after && !onlyAddsTests(each);
  const imports = (file.after ?? "").split("\n").filter((line) => /\b(import|require|from|source)\b/.test(line));
  const isUsed = ({ path }: ChangedFile): boolean =>
    classifyFile(path) === "test-settings"
      ? /conftest|setup/i.test(path)
      : path !== file.path && imports.some((line) => line.includes(stemOf(path)));
  return isRewritten(file) || others.some((other) => isUsed(other) && isRewritten(other));
}

/**
 * Those of `ids` that kill a mutant. `change` holds their files and the code that they prove, all as if it were new, and
 * `suite` is the run of the whole suite on its head.
 */
export function measureKills(
  change: CodeChange,
  suite: RunResult,
  ids: readonly string[],
  results: Results,
): { runs: TestRun[] } | { facts: string[] } {
  return advance(kills(change, suite, ids), results);
}

function* kills(change: CodeChange, suite: RunResult, ids: readonly string[]): Steps<string[]> {
  const trial = new Trial(change, outcomesOf(suite).byId.size > 0 ? "tests" : "exit-code", suite.ms);
  const outcomes = trial.read(suite);
  const control = yield* runControl(trial, outcomes, trial.ownFiles);
  // With no report, the files are one test, which stands for them all.
  const wanted = trial.basis === "tests" ? ids : [...outcomes.keys()];
  const facts: ProofFacts = {
    ...noFacts(trial.basis),
    tests: wanted.map((id) => ({ id, before: "absent", after: "passed" })),
    untried: planMutants(trial, coverageOf(trial, new Reach(control.hits, control.isIncomplete))),
    files: control.files,
  };
  const { tests } = yield* tryMutants(trial, facts, {
    name: "mutants",
    maxRuns: MAX_RUNS,
    files: [],
    groups: wanted.map((id) => [id]),
    passes: (id) => (control.outcomes.get(id) ?? outcomes.get(id))?.status === "passed",
  });
  const killers = tests.filter(({ shown }) => shown).map(({ id }) => id);
  return trial.basis === "tests" || killers.length === 0 ? killers : [...ids];
}
