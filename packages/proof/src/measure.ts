import { listSome } from "@bmad/core";
import { changedTestsOf, renamedTests } from "./changed-tests.js";
import { checkCode } from "./check-code.js";
import { unusedExports } from "./code/unused-exports.js";
import { type Control, runControl } from "./control.js";
import { hitsOf } from "./instrument/hits.js";
import { citedTests } from "./judge.js";
import type { CodeChange, Measurement, ProofAnswer, ProofFacts, Results, RunResult, TestFact } from "./model.js";
import { noFacts } from "./model.js";
import { tryMutants } from "./mutants/try-mutants.js";
import { runOldTests, type Suites } from "./old-tests.js";
import { Reach, RUNS_ELSEWHERE } from "./reach.js";
import { type ById, failedTests, outcomesOf } from "./reports/outcomes.js";
import { importsAny } from "./source/imports.js";
import { advance, type Steps } from "./steps.js";
import { testFactsOf } from "./test-facts.js";
import { suiteRun, Trial } from "./trial.js";

const MAX_RUNS_AFTER_REVIEW = 4;

/** The test run that is needed next, or the facts once `results` holds them all. */
export function measureProof(change: CodeChange, results: Results): Measurement {
  return advance(measure(change), results);
}

/** Goes on from `facts`, to try the tests that a reviewer's answer relies on and that have killed no mutant yet. */
export function measureCited(
  change: CodeChange,
  facts: ProofFacts,
  answer: ProofAnswer,
  results: Results,
): Measurement {
  const steps = tryMutants(new Trial(change, facts.basis, facts.suiteMs), facts, {
    name: "cited-mutants",
    maxRuns: MAX_RUNS_AFTER_REVIEW,
    files: [],
    groups: (answer.criteria ?? []).map(({ tests = [] }) => citedTests(facts.tests, tests).map(({ id }) => id)),
    passes: (id) => facts.tests.some((test) => test.id === id && test.after === "passed" && !test.failsAlone),
  });
  return advance(steps, results);
}

function* measure(change: CodeChange): Steps<ProofFacts> {
  const suite = yield suiteRun(change.head);
  const head = outcomesOf(suite).byId;
  const trial = new Trial(change, head.size > 0 ? "tests" : "exit-code", suite.ms);
  const empty: ProofFacts = {
    ...noFacts(trial.basis),
    onlyDocuments: change.files.length > 0 && trial.roles.documents.length === change.files.length,
    suiteMs: suite.ms,
  };
  if (suite.exitCode !== 0 && failedTests(suite).length === 0) {
    return { ...empty, problems: ["The test command fails."] };
  }

  const baseline = yield suiteRun(change.base);
  const base = outcomesOf(baseline).byId;
  const renamed = renamedTests(base, head, trial.roles.tests);
  const problems = problemsOf(suite, base);
  if (problems.length > 0) {
    const isComparable = head.size > 0 && suite.exitCode === 0;
    return { ...empty, problems, changedTests: isComparable ? changedTestsOf(base, head, renamed) : [] };
  }
  const suites: Suites = { base, head, renamed, hasOldTests: base.size > 0 || baseline.exitCode === 0 };
  const facts = { ...empty, renamedTests: Object.fromEntries(renamed) };
  if (change.onlyOldTests) return { ...facts, changedTests: yield* runOldTests(trial, suites, undefined) };

  const control = yield* runControl(trial, trial.read(suite), trial.ownFiles);
  const isIncomplete =
    control.isIncomplete || trial.testFilesIn(head).some(({ after = "" }) => RUNS_ELSEWHERE.test(after));
  const isWorthOldTests =
    suites.hasOldTests && control.files && mayOldTestsReach(trial, new Reach(control.hits, false));
  const probed = isWorthOldTests ? yield trial.oldTestsWithProbes() : undefined;
  const changedTests = yield* runOldTests(trial, suites, probed);
  const tests = yield* runOnOldCode(trial, suites, control, trial.read(suite));

  const deleted = trial.roles.tests.filter(({ change: kind }) => kind === "deleted");
  const oldHits = (probed ? hitsOf(probed) : []).filter((hit) => !deleted.some(({ path }) => hit.path.endsWith(path)));
  return yield* checkCode(
    trial,
    { ...facts, tests, changedTests, unusedExports: unusedExports(trial.code), files: control.files },
    { reach: new Reach([...control.hits, ...oldHits], isIncomplete), control, suite: trial.read(suite) },
  );
}

/** An old test can get to new code only through a file that was there before. */
function mayOldTestsReach({ code }: Trial, reach: Reach): boolean {
  return code.some(
    (file) =>
      !file.isAdded &&
      file.tree !== undefined &&
      (reach.missedIn(file).length > 0 || (file.sites.length > 0 && !reach.isSeen(file))),
  );
}

/** What the change's tests do without its code. */
function* runOnOldCode(trial: Trial, { base, renamed }: Suites, control: Control, head: ById): Steps<TestFact[]> {
  const { roles, code, guards, basis, testPaths } = trial;
  if (basis === "exit-code" && testPaths.length === 0) return [];
  const added = code.filter(({ isAdded }) => isAdded).map(({ path }) => path);
  const files = trial.testFilesIn(head);
  const cannotLoad = control.files && files.length > 0 && files.every((file) => importsAny(file, added));
  const run = cannotLoad || guards?.areAddedToOldCode ? undefined : trial.withoutCode(control.files);
  const result = run && (yield run);

  const isAllProbed =
    roles.code.length > 0 && roles.code.length === code.filter(({ tree, isProduct }) => tree && isProduct).length;
  const tests = testFactsOf(trial, {
    base,
    head,
    before: result && trial.read(result),
    control: control.outcomes,
    renamed: new Set(renamed.values()),
    runsCode: control.hits.length > 0 || control.isIncomplete || !isAllProbed,
  });
  // A run that hangs leaves no report to say which test did, so the files stand for it together.
  const hangs = result?.timedOut && basis === "tests" && tests.some(({ after }) => after === "passed");
  return hangs ? [...tests, { id: listSome(testPaths), before: "failed", after: "passed", shown: "timeout" }] : tests;
}

function problemsOf(suite: RunResult, base: ById): string[] {
  const { byId, unreadable } = outcomesOf(suite);
  if (unreadable) {
    return [`The test report cannot be read (${unreadable}). The test command must write JUnit XML to $BMAD_JUNIT.`];
  }
  if (byId.size === 0 && base.size > 0) {
    return [
      "The test command reported tests before the change, and now reports none. Restore the test script and its settings, and remove whatever ends the test process early.",
    ];
  }
  const failed = listSome(failedTests(suite).filter((id) => base.get(id)?.status !== "failed"));
  if (failed === "") return [];
  return suite.exitCode === 0
    ? [`The test command exits with 0, but these tests fail: ${failed}. Make them pass.`]
    : [`These tests fail: ${failed}.`];
}
