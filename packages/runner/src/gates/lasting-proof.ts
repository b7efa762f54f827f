// Keeps earlier stories proven: each test that their evidence names must still run, and still catch a mutant.

import { listSome } from "@bmad/core";
import { citedTestsOf, type Evidence, type TestPlace } from "@bmad/documents";
import { passedTests } from "@bmad/proof";
import type { Amendment, Goalpost } from "../engine/results.js";
import type { CommandResult } from "./command.js";
import { type Gate, PASSED, type PendingJobs, type Results, type TaskChange, type Verdict } from "./gate.js";
import { withGoalposts } from "./goalposts.js";
import { changedSources, placeOf } from "./test-places.js";
import { suiteOnBase } from "./tests.js";
import { weakenedTests } from "./weakened-tests.js";

/** A test that a story's evidence names. */
export interface CitedTest {
  evidence: Evidence;
  id: string;
  place: TestPlace | undefined;
}

/** It comes after `tests` and the proof, whose results it reads. */
export const lastingProof: Gate = {
  steps: ["test", "merge"],
  judge(change, results) {
    const { tests: suite } = results.commands;
    if (!suite) return PASSED;
    const cited = Object.values(change.stored.evidence)
      .filter(({ story }) => story !== change.task.story)
      .flatMap((evidence) => citedTestsOf(evidence).map((id) => ({ evidence, id, place: evidence.files?.tests[id] })));
    return change.step === "merge"
      ? judgeMerged(change, results, suite, cited)
      : judgeWork(change, results, suite, cited);
  },
};

/** Those of `cited` that pass on the base, and not with the work. With no report, a test is its file. */
function stopped(
  change: TaskChange,
  results: Results,
  suite: CommandResult,
  cited: readonly CitedTest[],
): CitedTest[] | PendingJobs {
  const passing = new Set(passedTests(suite));
  const isByFile = ({ evidence }: CitedTest): boolean => evidence.proof?.basis === "exit-code";
  const absent = cited.filter((test) => !isByFile(test) && !passing.has(test.id));
  const onBase = absent.length > 0 ? suiteOnBase(change, results) : suite;
  if ("needs" in onBase) return onBase;
  const passedBefore = new Set(passedTests(onBase));
  const isDeleted = ({ place }: CitedTest): boolean =>
    change.files.some((file) => file.path === place?.file && file.change === "deleted");
  return [
    ...absent.filter(({ id }) => passedBefore.has(id)),
    ...cited.filter((test) => isByFile(test) && isDeleted(test)),
  ];
}

function judgeWork(
  change: TaskChange,
  results: Results,
  suite: CommandResult,
  cited: readonly CitedTest[],
): Verdict | PendingJobs {
  if (cited.length === 0) return PASSED;
  const gone = stopped(change, results, suite, cited);
  if ("needs" in gone) return gone;
  const read = changedSources(change, results);
  if ("needs" in read) return read;

  const renamed = change.facts.proofFacts?.renamedTests ?? {};
  const isTouched = ({ place }: CitedTest): boolean => change.files.some(({ path }) => path === place?.file);
  const kept = cited
    .filter((test) => !gone.includes(test) || renamed[test.id] !== undefined)
    .map((test) => {
      const id = renamed[test.id] ?? test.id;
      return { test, id, place: isTouched(test) || id !== test.id ? placeOf(id, read.texts) : test.place };
    });
  const weakened = weakenedTests(change, results, suite, kept);
  if ("needs" in weakened) return weakened;

  const lost = [
    ...gone.filter(({ id }) => renamed[id] === undefined).map((test) => ({ test, why: "no longer runs" })),
    ...weakened.map((test) => ({ test, why: "no longer notices when the story's code is wrong" })),
  ];
  const moved = kept.filter(
    ({ test, id, place }) => !weakened.includes(test) && (id !== test.id || (place && place.file !== test.place?.file)),
  );
  const amendments: Amendment[] = [
    ...lost.map(({ test, why }) => ({
      story: test.evidence.story,
      test: test.id,
      lost: `${why}, since ${change.task.id}`,
    })),
    ...moved.map(({ test, id, place }) => ({ story: test.evidence.story, test: test.id, now: { id, place } })),
  ];
  const goalposts = lost.map(
    ({ test: { id, evidence, place }, why }): Goalpost => ({
      id,
      aliases: place ? [place.file] : [],
      what: `The test "${id}" ${why}, so story ${evidence.story} would no longer be proven.`,
    }),
  );
  const toAccept = change.settings.requireProof ? withGoalposts(change, goalposts) : {};
  return { passed: true, facts: { ...(amendments.length > 0 && { amendments }), ...toAccept } };
}

/** Two changes may each leave a test alone, and together keep it from running. Nobody has accepted that. */
function judgeMerged(
  change: TaskChange,
  results: Results,
  suite: CommandResult,
  cited: readonly CitedTest[],
): Verdict | PendingJobs {
  const { amendments = [], proof, files } = change.facts;
  if (!change.settings.requireProof) return PASSED;
  const isAmended = ({ id }: CitedTest): boolean => amendments.some(({ test }) => test === id);
  const gone = stopped(
    change,
    results,
    suite,
    cited.filter((test) => !isAmended(test)),
  );
  if ("needs" in gone) return gone;
  const passing = new Set(passedTests(suite));
  // A title that no file spells out may differ from run to run.
  const own = proof?.basis === "tests" ? citedTestsOf({ proof }).filter((id) => files?.tests[id]?.name) : [];
  const ids = [...gone.map(({ id }) => id), ...own.filter((id) => !passing.has(id))];
  if (ids.length === 0) return PASSED;
  return {
    passed: false,
    code: "proof-lost",
    reason: `These tests prove a story, and no longer run: ${listSome(ids)}.`,
    hint: "Have the test command run them again.",
  };
}
