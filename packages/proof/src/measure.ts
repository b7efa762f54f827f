import { listSome } from "@bmad/core";
import type { ChangedTest } from "@bmad/documents";
import { changedTestsOf } from "./changed-tests.js";
import type { Change, Measurement, ProofAnswer, ProofFacts, Results, RunResult } from "./model.js";
import { outcomesOf, type TestOutcome } from "./reports/outcomes.js";
import { testFactsOf } from "./test-facts.js";
import { suiteRun, Trial } from "./trial.js";
import { tryBreaks } from "./try-breaks.js";

type ById = ReadonlyMap<string, TestOutcome>;

/** The test runs that are needed next, or the facts once `results` holds them all. */
export function measureProof(change: Change, results: Results): Measurement {
  const [headRun, baseRun] = [suiteRun(change.head), suiteRun(change.base)];
  const [suite, baseline] = [results[headRun.key], results[baseRun.key]];
  if (!suite) return { runs: [headRun] };
  const head = outcomesOf(suite).byId;
  const basis = head.size > 0 ? "tests" : "exit-code";
  const trial = new Trial(change, basis, suite.ms);
  const onlyDocuments = change.files.length > 0 && trial.roles.documents.length === change.files.length;
  const facts: ProofFacts = {
    basis,
    tests: [],
    changedTests: [],
    problems: [],
    breaks: [],
    onlyDocuments,
    suiteMs: suite.ms,
  };
  const failed = failedTests(suite);
  const failing = { facts: { ...facts, problems: [failingSuite(suite)] } };
  if (suite.exitCode !== 0 && failed.length === 0) return failing;
  if (!baseline) return { runs: [baseRun] };
  const base = outcomesOf(baseline).byId;
  // A test that fails without the change too is not the change's fault.
  if (suite.exitCode !== 0 && failed.some((id) => base.get(id)?.status !== "failed")) return failing;
  const problems = problemsOf(suite, base);
  if (problems.length > 0) {
    return { facts: { ...facts, problems, changedTests: head.size > 0 ? changedTestsOf(base, head) : [] } };
  }

  // Where the chosen files give no report, `test_files` does not suit them.
  const scoped = trial.withoutCode(trial.ownFiles);
  const first = scoped && results[scoped.key];
  const files = first && !first.timedOut && trial.read(first).size === 0 ? undefined : trial.ownFiles;
  const old = base.size > 0 || baseline.exitCode === 0 ? trial.oldTests() : undefined;
  const runs = [trial.withoutCode(files), old?.run, files && basis === "tests" ? trial.direct() : undefined];
  const needed = runs.filter((run) => run !== undefined).filter(({ key }) => !results[key]);
  if (needed.length > 0) return { runs: needed };
  const [before, oldOnce, direct] = runs.map((run) => run && results[run.key]);
  // An old test may fail by chance, which must not be charged to the change.
  const again = old && oldOnce?.exitCode !== 0 ? { ...old.run, key: `again-${old.run.key}` } : undefined;
  if (again && !results[again.key]) return { runs: [again] };
  const ofOld = again ? milder(oldOnce, results[again.key]) : oldOnce;

  const changedTests = changedOf(trial, base, head, old && ofOld && { result: ofOld, paths: old.paths });
  const tests = testFactsOf(trial, {
    base,
    head: trial.read(suite),
    before: before && trial.read(before),
    direct: direct && trial.read(direct),
  });
  // A run that hangs leaves no report to say which test did, so the files stand for it together.
  if (before?.timedOut && basis === "tests" && tests.some(({ after }) => after === "passed")) {
    tests.push({ id: listSome(trial.testPaths), before: "failed", after: "passed", shown: "timeout" });
  }
  return tryBreaks(trial, { ...facts, tests, changedTests, files }, results, []);
}

/** Goes on from `facts`, to try the tests that a reviewer's answer relies on and that have shown nothing yet. */
export function measureCited(change: Change, facts: ProofFacts, answer: ProofAnswer, results: Results): Measurement {
  const cited = (answer.criteria ?? []).map(({ tests = [] }) => tests);
  return tryBreaks(new Trial(change, facts.basis, facts.suiteMs), facts, results, cited);
}

function milder(first: RunResult | undefined, second: RunResult | undefined): RunResult | undefined {
  const failures = (result: RunResult | undefined): number =>
    result ? failedTests(result).length + Number(result.exitCode !== 0) : 0;
  return failures(second) < failures(first) ? second : first;
}

/** The ids of the tests that a run reports as failed. */
export function failedTests(result: RunResult): string[] {
  return [...outcomesOf(result).byId].filter(([, { status }]) => status === "failed").map(([id]) => id);
}

function failingSuite(suite: RunResult): string {
  const failed = failedTests(suite);
  return failed.length > 0 ? `These tests fail: ${listSome(failed)}.` : "The test command fails.";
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
  const failed = failedTests(suite).filter((id) => base.get(id)?.status !== "failed");
  return failed.length > 0
    ? [`The test command exits with 0, but these tests fail: ${listSome(failed)}. Make them pass.`]
    : [];
}

function changedOf(trial: Trial, base: ById, head: ById, old?: { result: RunResult; paths: string[] }): ChangedTest[] {
  const outcomes = old && outcomesOf(old.result).byId;
  const changed = changedTestsOf(base, head, outcomes);
  if (old && old.result.exitCode !== 0 && outcomes?.size === 0) {
    changed.push({ id: listSome(old.paths), after: "failed" });
  }
  const deleted = head.size > 0 ? [] : trial.roles.tests.filter(({ change }) => change === "deleted");
  const unnamed = deleted.filter(({ path }) => !changed.some(({ id }) => id === path));
  return [...changed, ...unnamed.map(({ path }): ChangedTest => ({ id: path, after: "absent" }))];
}
