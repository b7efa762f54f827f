import { counted, listSome } from "@bmad/core";
import type { ChangedTest, ProvenCriterion, StoryProof, UnreachedCode } from "@bmad/documents";
import type { Criterion, ProofAnswer, ProofFacts, TestFact } from "./model.js";
import { ID_SEPARATOR } from "./reports/outcomes.js";

const ADD_A_TEST =
  "Add a test that calls the new code and asserts its exact result, so that it fails without the change.";

const MAX_DROPPED = 10;

export const EXIT_CODE_NOTE =
  "The test command wrote no report, so only its exit code was seen: whole test files were judged, and a skipped or deleted test goes unnoticed. " +
  "For a result of each test, have `run.test` write JUnit XML to $BMAD_JUNIT; `bmad-swarm scan` suggests a command.";

export interface Judgement {
  proof: StoryProof;
  /** Whether a better answer is all that the story may lack, so that the developer need not be troubled. */
  isAnswerAtFault: boolean;
}

/** A story with no criteria is held to its title. */
export function criteriaOf({ title, criteria }: { title: string; criteria: readonly string[] }): Criterion[] {
  return (criteria.length > 0 ? criteria : [title]).map((text, index) => ({ id: `AC${index + 1}`, text }));
}

/** A test may be named by its id, or by the end of it. */
export function citedTests(tests: readonly TestFact[], names: readonly string[]): TestFact[] {
  return [
    ...new Set(
      names.flatMap((name) => {
        const exact = tests.filter(({ id }) => id === name.trim());
        return exact.length > 0 ? exact : tests.filter(({ id }) => id.endsWith(ID_SEPARATOR + name.trim()));
      }),
    ),
  ];
}

/** The reason that `answer` gives for accepting any of `ids`. It may name one by its start or its end. */
export function reasonAccepted({ accepted = [] }: ProofAnswer, ids: readonly string[]): string | undefined {
  const covers = (name: string): boolean =>
    ids.some((id) => id === name || id.startsWith(name + ID_SEPARATOR) || id.endsWith(ID_SEPARATOR + name));
  return accepted.find(({ test, reason }) => reason.trim() && covers(test.trim()))?.reason.trim();
}

/** Whether a test would count, if it killed a mutant. */
export function isOpen({ before, after, shown, failsAlone }: TestFact): boolean {
  return before !== "passed" && after === "passed" && !shown && !failsAlone;
}

/** Why a test does not count. */
function whyNot({ before, after, failsAlone }: TestFact, { mutants }: ProofFacts): string {
  if (after !== "passed") return after === "skipped" ? "is skipped" : "fails";
  if (before === "passed") return "passes without the change's code";
  if (failsAlone) {
    return "fails when the change's test files are run alone on an instrumented copy, so it depends on other tests, on your environment or on the text of the source";
  }
  const tried = mutants.filter(({ result }) => result !== "not-run").map(({ title }) => title);
  if (tried.length > 0) {
    const others = tried.length > 1 ? `, nor with ${counted(tried.length - 1, "other mutant")}` : "";
    return `checks no result: none of its assertions failed with ${tried[0]}${others}`;
  }
  return mutants.length > 0
    ? "did not run with any mutant, so check that `run.test_files` runs it in a fresh checkout"
    : "checks no result: it runs no new code that could be made wrong";
}

/** Those of the named tests that do not count, each with the reason. */
function droppedTests(facts: ProofFacts, names: readonly string[]): { test: string; reason: string }[] {
  const dropped = names.flatMap((name) => {
    const cited = citedTests(facts.tests, [name]);
    if (cited.length === 0) return { test: name, reason: "is not a test that the change adds or edits" };
    return cited.filter(({ shown }) => !shown).map((test) => ({ test: test.id, reason: whyDropped(test, facts) }));
  });
  return dropped.slice(0, MAX_DROPPED);
}

/** Mutants stop once a criterion has a test, so its other tests may not have met the one that they would kill. */
function whyDropped(test: TestFact, facts: ProofFacts): string {
  return isOpen(test) ? "killed none of the mutants that were tried" : whyNot(test, facts);
}

function whyNone(tests: readonly TestFact[], facts: ProofFacts): string {
  if (tests.length === 0) return `The change adds no test that the test command runs. ${ADD_A_TEST}`;
  const reasons = tests.slice(0, 3).map((test) => `"${test.id}" ${whyNot(test, facts)}`);
  const more = tests.length > 3 ? `; and likewise ${tests.length - 3} more` : "";
  return `${reasons.join("; ")}${more}. ${ADD_A_TEST}`;
}

function unaccepted(changed: readonly ChangedTest[]): string[] {
  const words = {
    failed: "fail on the new code as they were written",
    skipped: "are now skipped",
    absent: "no longer run",
  };
  return Object.entries(words).flatMap(([after, what]) => {
    const ids = changed.filter((test) => test.after === after && !test.accepted).map(({ id }) => `"${id}"`);
    const advice = "Restore them and keep them passing, or say in your summary why the story changes what they expect.";
    return ids.length > 0 ? `These tests passed before and ${what}: ${listSome(ids, 10)}. ${advice}` : [];
  });
}

/** All of them, since the developer is to add exactly these. */
function unexcused(unreached: readonly UnreachedCode[]): string[] {
  const listed = unreached.filter(({ excused }) => !excused).map(describeUnreached);
  const advice =
    "Test each through the real code, or say in your summary why no test can. Assert the exact result: a mutant gives another value of the same type, which a pattern or a range lets through.";
  return listed.length > 0 ? [`The tests do not check some of the new code: ${listed.join("; ")}. ${advice}`] : [];
}

export function describeUnreached({ id, line, finding }: UnreachedCode): string {
  return `${id} (line ${line}): ${finding}`;
}

/** The part of the proof that needs no reviewer: whether some test needs the change, and the tests reach all of it. Changed expectations are only listed. */
export function judgeFacts(facts: ProofFacts): StoryProof {
  const { basis, tests, changedTests, unreached, problems, onlyDocuments } = facts;
  const hasProof = tests.some(({ shown }) => shown);
  const lacking = hasProof || onlyDocuments ? [] : [whyNone(tests, facts)];
  const missing = problems.length > 0 ? problems : [...lacking, ...unexcused(unreached)];
  const verdict = missing.length > 0 ? "unproven" : hasProof ? "proven" : "waived";
  return { verdict, basis, criteria: [], changedTests, unreached, missing };
}

/** Checks a reviewer's answer against the facts, as `measureCited` leaves them. `kept` is from `keptCriteria`. */
export function judgeProof(
  facts: ProofFacts,
  criteria: readonly Criterion[],
  answer: ProofAnswer = {},
  kept: readonly ProvenCriterion[] = [],
): Judgement {
  const hasOwnTest = facts.tests.some(({ shown }) => shown);
  const numberOf = (id: string): string => id.replace(/^\D*/, "").trim();
  const lacking = new Map<string, string[]>();
  let isWorkAtFault = facts.problems.length > 0;

  const judged = criteria.map(({ id, text }): ProvenCriterion => {
    const given = (answer.criteria ?? []).filter((each) => numberOf(each.id) === numberOf(id));
    const names = given.flatMap(({ tests = [] }) => tests);
    const cited = citedTests(facts.tests, names);
    const tests = cited.filter(({ shown }) => shown).map((test) => test.id);
    const waived = given.map((each) => each.waived?.trim()).find(Boolean);
    const dropped = droppedTests(facts, names);
    if (tests.length > 0) return { id, text, tests, ...(dropped.length > 0 && { dropped }) };
    const earlier = kept.find((each) => each.id === id);
    if (earlier) return earlier;
    if (waived) return { id, text, tests, waived };
    const isUnanswered = hasOwnTest && cited.length === 0 && (given.length === 0 || names.length > 0);
    isWorkAtFault ||= !isUnanswered && !facts.onlyDocuments;
    const why = isUnanswered
      ? [
          "The review names none of the change's tests for it.",
          ...dropped.map(({ test, reason }) => `"${test}" ${reason}.`),
        ].join(" ")
      : hasOwnTest && cited.length === 0
        ? `The reviewer found no test of it. ${ADD_A_TEST}`
        : whyNone(cited.length > 0 ? cited : facts.tests, facts);
    lacking.set(why, [...(lacking.get(why) ?? []), `${id} (${text.replace(/\s+/g, " ")})`]);
    return { id, text, tests };
  });

  const changedTests = facts.changedTests.map((test): ChangedTest => {
    const accepted = reasonAccepted(answer, [test.id]);
    return { ...test, ...(accepted && { accepted }) };
  });
  const unreached = facts.unreached.map((code): UnreachedCode => {
    const excused = answer.excused?.find(({ id, reason }) => reason.trim() && id.trim() === code.id)?.reason.trim();
    return { ...code, ...(excused && { excused }) };
  });
  const refused = [...unaccepted(changedTests), ...unexcused(unreached)];
  const untested = [...lacking].map(([why, names]) => `No test shows ${names.join(", ")}. ${why}`);
  const missing = facts.problems.length > 0 ? facts.problems : [...untested, ...refused];
  const isWaived = unreached.length > 0 || judged.some(({ waived }) => waived);
  const verdict = missing.length > 0 ? "unproven" : isWaived ? "waived" : "proven";
  return {
    proof: { verdict, basis: facts.basis, criteria: judged, changedTests, unreached, missing },
    isAnswerAtFault: verdict === "unproven" && !isWorkAtFault && refused.length === 0,
  };
}
