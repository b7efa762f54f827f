import { listSome } from "@bmad/core";
import type { ChangedTest } from "@bmad/documents";
import { planBreaks } from "./breaks/breaks.js";
import { NO_ERROR } from "./breaks/sites.js";
import { changedTestsOf } from "./changed-tests.js";
import { citedTests } from "./judge.js";
import type { Change, ProofAnswer, ProofFacts, RunResult, TestFact, TestRun } from "./model.js";
import { type FailureContext, failedOnAssertion, shownByFailure } from "./reports/failures.js";
import { type Outcome, outcomesOf, wholeOutcome } from "./reports/outcomes.js";
import { editedTestFinder, readsSource } from "./source/test-text.js";
import { suiteRun, Trial } from "./trial.js";

export const MAX_BREAKS = 10;

export type Results = Readonly<Record<string, RunResult | undefined>>;
export type Measurement = { runs: TestRun[] } | { facts: ProofFacts };

type ById = ReadonlyMap<string, Outcome>;

/** What every step of a measurement shares. */
interface Bench {
  trial: Trial;
  results: Results;
  context: FailureContext;
  /** The outcomes of a run, by report or by exit code. */
  read: (result: RunResult) => ById;
}

/**
 * The test runs that are needed next, or the facts once `results` holds them all. With a reviewer's `answer` it may ask
 * for more, to try the tests that the answer relies on.
 */
export function measureProof(change: Change, results: Results, answer?: ProofAnswer): Measurement {
  const [headRun, baseRun] = [suiteRun(change.head), suiteRun(change.base)];
  const [suite, baseline] = [results[headRun.key], results[baseRun.key]];
  if (!suite) return { runs: [headRun] };
  const trial = new Trial(change, suite);
  const head = outcomesOf(suite).byId;
  const basis = head.size > 0 ? "tests" : "exit-code";
  const onlyDocuments = change.files.length > 0 && trial.roles.documents.length === change.files.length;
  const facts: ProofFacts = { basis, tests: [], changedTests: [], problems: [], breaks: [], onlyDocuments };
  if (suite.exitCode !== 0) return { facts: { ...facts, problems: [failingSuite(suite)] } };
  if (!baseline) return { runs: [baseRun] };
  const base = outcomesOf(baseline).byId;
  const problems = problemsOf(suite, base);
  if (problems.length > 0) return { facts: { ...facts, problems, changedTests: changedTestsOf(base, head) } };

  const unit = listSome(trial.testPaths);
  const read: Bench["read"] = (result) =>
    basis === "tests" ? outcomesOf(result).byId : new Map(unit ? [[unit, wholeOutcome(unit, result)]] : []);
  const bench: Bench = { trial, results, read, context: contextOf(trial) };

  // Where the chosen files give no report, `test_files` does not suit them.
  const scoped = trial.withoutCode(trial.ownFiles);
  const first = scoped && results[scoped.key];
  const files = first && !first.timedOut && read(first).size === 0 ? undefined : trial.ownFiles;
  const old = base.size > 0 || baseline.exitCode === 0 ? trial.oldTests() : undefined;
  const runs = [trial.withoutCode(files), old?.run, files && basis === "tests" ? trial.direct() : undefined];
  const needed = runs.filter((run) => run !== undefined).filter(({ key }) => !results[key]);
  if (needed.length > 0) return { runs: needed };
  const [before, ofOld, direct] = runs.map((run) => run && results[run.key]);

  facts.changedTests = changedOf(bench, base, head, old && ofOld && { result: ofOld, paths: old.paths });
  facts.tests = testsOf(bench, {
    base,
    head: read(suite),
    before: before && read(before),
    direct: direct && read(direct),
  });
  const next = tryBreaks(bench, facts, files, answer);
  return next ? { runs: [next] } : { facts };
}

function failedIds(outcomes: ById): string[] {
  return [...outcomes].filter(([, { status }]) => status === "failed").map(([id]) => id);
}

function failingSuite(suite: RunResult): string {
  const failed = failedIds(outcomesOf(suite).byId);
  return failed.length > 0 ? `These tests fail: ${listSome(failed)}.` : "The test command fails.";
}

function problemsOf(suite: RunResult, base: ById): string[] {
  const { byId, unreadable } = outcomesOf(suite);
  if (unreadable)
    return [`The test report cannot be read (${unreadable}). The test command must write JUnit XML to $BMAD_JUNIT.`];
  if (byId.size === 0 && base.size > 0) {
    return [
      "The test command reported tests before the change, and now reports none. Restore the test script and its settings, and remove whatever ends the test process early.",
    ];
  }
  const failed = failedIds(byId).filter((id) => base.get(id)?.status !== "failed");
  return failed.length > 0
    ? [`The test command exits with 0, but these tests fail: ${listSome(failed)}. Make them pass.`]
    : [];
}

function contextOf({ roles: { code, tests }, testPaths }: Trial): FailureContext {
  const wordsOf = (side: "before" | "after"): string[] => code.flatMap((file) => file[side]?.match(/[\w-]+/g) ?? []);
  const old = new Set(wordsOf("before"));
  return {
    testPaths: tests.map(({ path }) => path),
    codePaths: code.map(({ path }) => path).filter((path) => !testPaths.includes(path)),
    newWords: new Set(wordsOf("after").filter((word) => !old.has(word))),
  };
}

function changedOf(
  { trial }: Bench,
  base: ById,
  head: ById,
  old?: { result: RunResult; paths: string[] },
): ChangedTest[] {
  const outcomes = old && outcomesOf(old.result).byId;
  const changed = changedTestsOf(base, head, outcomes);
  if (old && old.result.exitCode !== 0 && outcomes?.size === 0)
    changed.push({ id: listSome(old.paths), after: "failed" });
  const deleted = head.size > 0 ? [] : trial.roles.tests.filter(({ change }) => change === "deleted");
  const unnamed = deleted.filter(({ path }) => !changed.some(({ id }) => id === path));
  return [...changed, ...unnamed.map(({ path }): ChangedTest => ({ id: path, after: "absent" }))];
}

/** The tests that the change added or edited, or that fail without it. */
function testsOf(
  { trial, context }: Bench,
  seen: { base: ById; head: ById; before?: ById; direct?: ById },
): TestFact[] {
  const { tests, code } = trial.roles;
  const isEdited = editedTestFinder(tests.filter(({ change }) => change === "modified"));
  const isTrusted = !readsSource(tests, code);
  return [...seen.head].flatMap(([id, now]): TestFact | [] => {
    const was = seen.base.get(id);
    // With no code to take away, a test does without it what it does with it.
    const without =
      seen.before?.get(id) ??
      (was?.status === "failed" ? was : undefined) ??
      (code.length === 0 && !seen.before ? now : undefined);
    const shown = without && isTrusted ? shownByFailure(without, context) : undefined;
    const isNew = !was || now.passes > was.passes;
    if (!isNew && !shown && !isEdited(now.name)) return [];
    const before = !without || without.status === "skipped" ? "absent" : without.status;
    const after = seen.direct?.get(id)?.status ?? now.status;
    return { id, before, after, ...(after === "passed" && shown && { shown }) };
  });
}

/** Marks the tests that catch a break, until enough have. Returns the run that it lacks, if any. */
function tryBreaks(
  { trial, results, read, context }: Bench,
  facts: ProofFacts,
  files: string[] | undefined,
  answer?: ProofAnswer,
): TestRun | undefined {
  const isOpen = ({ before, after, shown }: TestFact): boolean => before !== "passed" && after === "passed" && !shown;
  const groups = [facts.tests, ...(answer?.criteria ?? []).map(({ tests = [] }) => citedTests(facts.tests, tests))];
  const isSettled = (): boolean => groups.every((group) => group.some(({ shown }) => shown) || !group.some(isOpen));
  if (isSettled()) return undefined;

  const unnoticed = new Set<string>();
  const breaks = planBreaks(trial.roles.code, trial.roles.tests.map(({ after }) => after).join("\n"));
  for (const [index, { kind, isBroad, title, files: write }] of breaks.entries()) {
    if (isSettled() || facts.breaks.length === MAX_BREAKS) break;
    if (unnoticed.has(kind)) continue;
    const run = trial.broken(index, title, write(), files);
    const result = results[run.key];
    if (!result) return run;
    facts.breaks.push(title);
    const outcomes = read(result);
    for (const test of facts.tests.filter(isOpen)) {
      const outcome = outcomes.get(test.id);
      // A test that expects an error often meets another in its place, further on.
      const missedItsError = kind === NO_ERROR && outcome?.status === "failed" && !outcome.isWhole;
      if (missedItsError || failedOnAssertion(outcome, context)) test.shown = "break";
    }
    // What passes with every site broken will pass with one, unless two wrong results made a right one.
    if (isBroad && index > 0 && result.exitCode === 0) unnoticed.add(kind);
  }
  return undefined;
}
