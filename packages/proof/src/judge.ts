import { listSome } from "@bmad/core";
import type { ChangedTest, ProvenCriterion, StoryProof } from "@bmad/documents";
import type { Criterion, ProofAnswer, ProofFacts, TestFact } from "./model.js";
import { ID_SEPARATOR } from "./reports/outcomes.js";

const ADD_A_TEST =
  "Add a test that calls the new code and asserts its exact result, so that it fails without the change.";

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

function whyNot({ id, before, after }: TestFact, { breaks }: ProofFacts): string {
  if (after !== "passed") return `"${id}" ${after === "skipped" ? "is skipped" : "fails"}`;
  if (before === "passed") return `"${id}" passes without the change's code`;
  const tried = breaks.filter(({ ran }) => ran).map(({ title }) => title);
  if (tried.length > 0) {
    const others =
      tried.length > 1
        ? `, nor on ${tried.length - 1} other broken ${tried.length > 2 ? "copies" : "copy"} of the code`
        : "";
    return `"${id}" checks no result: none of its assertions failed with ${tried[0]}${others}`;
  }
  return breaks.length > 0
    ? `"${id}" did not run on any broken copy of the code, so check that \`run.test_files\` runs it in a fresh checkout`
    : `"${id}" needs only that the new code is there, and that code does nothing which could be made wrong`;
}

function whyNone(tests: readonly TestFact[], facts: ProofFacts): string {
  if (tests.length === 0) return `The change adds no test that the test command runs. ${ADD_A_TEST}`;
  const reasons = tests.slice(0, 3).map((test) => whyNot(test, facts));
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

/** The part of the proof that needs no reviewer: whether some test needs the change. Changed expectations are only listed. */
export function judgeFacts(facts: ProofFacts): StoryProof {
  const { basis, tests, changedTests, problems, onlyDocuments } = facts;
  const isShown = tests.some(({ shown }) => shown);
  const missing = problems.length > 0 || isShown || onlyDocuments ? problems : [whyNone(tests, facts)];
  const verdict = missing.length > 0 ? "unproven" : isShown ? "proven" : "waived";
  return { verdict, basis, criteria: [], changedTests, missing };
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
    if (tests.length > 0) return { id, text, tests };
    const earlier = kept.find((each) => each.id === id);
    if (earlier) return earlier;
    if (waived) return { id, text, tests, waived };
    const isUnanswered = hasOwnTest && cited.length === 0 && (given.length === 0 || names.length > 0);
    isWorkAtFault ||= !isUnanswered && !facts.onlyDocuments;
    const why = isUnanswered
      ? "The review names none of the change's tests for it."
      : hasOwnTest && cited.length === 0
        ? `The reviewer found no test of it. ${ADD_A_TEST}`
        : whyNone(cited.length > 0 ? cited : facts.tests, facts);
    lacking.set(why, [...(lacking.get(why) ?? []), `${id} (${text.replace(/\s+/g, " ")})`]);
    return { id, text, tests };
  });

  const changedTests = facts.changedTests.map((test): ChangedTest => {
    const covers = (name: string): boolean =>
      test.id === name || test.id.startsWith(name + ID_SEPARATOR) || test.id.endsWith(ID_SEPARATOR + name);
    const accepted = answer.accepted?.find((each) => each.reason.trim() && covers(each.test.trim()))?.reason.trim();
    return { ...test, ...(accepted && { accepted }) };
  });
  const refused = unaccepted(changedTests);
  const unshown = [...lacking].map(([why, names]) => `No test shows ${names.join(", ")}. ${why}`);
  const missing = facts.problems.length > 0 ? facts.problems : [...unshown, ...refused];
  const verdict = missing.length > 0 ? "unproven" : judged.some(({ waived }) => waived) ? "waived" : "proven";
  return {
    proof: { verdict, basis: facts.basis, criteria: judged, changedTests, missing },
    isAnswerAtFault: verdict === "unproven" && !isWorkAtFault && refused.length === 0,
  };
}
