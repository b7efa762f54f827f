import type { StoryProof } from "@bmad/documents";
import { bullets } from "@bmad/planner";
import {
  type Criterion,
  criteriaOf,
  EXIT_CODE_NOTE,
  judgeFacts,
  judgeProof,
  keptCriteria,
  type Measurement,
  measureCited,
  measureProof,
  type ProofAnswer,
  type ProofFacts,
  proofSection,
  type ReviewInput,
} from "@bmad/proof";
import { isReviewed, kindOf, mustBeProven } from "../engine/kinds.js";
import type { Facts } from "../engine/results.js";
import { parseProofAnswer } from "./answers.js";
import { type Gate, PASSED, type TaskChange, type Verdict } from "./gate.js";
import { NO_REVIEWER } from "./own-word.js";
import { measure } from "./proof-jobs.js";

/** The work's tests need its code, and the old ones still hold. It comes after `tests`, whose result it reads. */
export const proofRuns: Gate = {
  steps: ["test"],
  judge(change, results) {
    const { task, settings, files, stored } = change;
    const { tests: suite } = results.commands;
    // Other work is only kept from undoing what stories have proven.
    const isJudged =
      kindOf(task).builds === "story" || (files.length > 0 && (mustBeProven(task) || settings.requireProof));
    if (!suite || !isJudged) return PASSED;
    const measured = measure(change, results, (each, runs) =>
      measureProof({ ...each, onlyOldTests: !mustBeProven(task) }, runs),
    );
    if ("needs" in measured) return measured;

    const proofKept = keptCriteria(criteriaFor(change), stored.evidence[task.story ?? ""]?.proof, suite, measured);
    const known = { ...change, facts: { ...change.facts, proofKept } };
    const proof = proofOf(known, measured, {}).proof;
    const facts = { proofFacts: measured, proofKept, ...labelOf(task, proof) };
    if (isReviewed(task)) return verdictOf(change, measured.problems, facts);
    // Without a reviewer, nobody can say which criterion a test shows, or accept a changed expectation.
    const lacking = mustBeProven(task) ? judgeFacts(measured).missing : [];
    const changed = judgeProof(measured, []).proof.missing;
    const missing = [...new Set([...lacking, ...changed])];
    const label =
      proof.verdict === "unproven" ? { ...proof, missing: missing.length > 0 ? missing : [NO_REVIEWER] } : proof;
    return verdictOf(change, missing, { ...facts, ...labelOf(task, label) });
  },
};

/** Each criterion has a test that was seen to need the work, or an excuse. It comes after `review`. */
export const proofAnswer: Gate = {
  steps: ["review"],
  judge(change, results) {
    const { proofFacts: earlier } = change.facts;
    if (!earlier) return PASSED;
    const answer = parseProofAnswer(change.answer);
    const proofFacts = measure(change, results, (each, runs): Measurement => measureCited(each, earlier, answer, runs));
    if ("needs" in proofFacts) return proofFacts;
    const { proof, isAnswerAtFault } = proofOf(change, proofFacts, answer);
    const verdict = verdictOf(change, proof.missing, {
      proofFacts: { ...proofFacts, untried: [] },
      ...labelOf(change.task, proof),
    });
    return !verdict.passed && isAnswerAtFault ? { ...verdict, retryFrom: "review" } : verdict;
  },
};

/** What the work must show. A request is held to its own words. */
function criteriaFor({ task, stored }: TaskChange): Criterion[] {
  if (!mustBeProven(task)) return [];
  return criteriaOf(stored.plan.stories.find(({ id }) => id === task.story) ?? { title: task.title, criteria: [] });
}

/** What a reviewer is told: a section of the brief, and the same as data. */
export interface ReviewerProof {
  section?: string | undefined;
  input: ReviewInput;
}

export function proofForReviewer(change: TaskChange): ReviewerProof {
  const { proofFacts, proofKept = [] } = change.facts;
  const criteria = criteriaFor(change).filter(({ id }) => !proofKept.some((kept) => kept.id === id));
  const { tests = [], changedTests = [], unreached = [], unusedExports = [] } = proofFacts ?? {};
  const input = { criteria, tests, changedTests, unreached, unusedExports };
  return { input, section: proofFacts && proofSection(proofFacts, criteria) };
}

function proofOf(change: TaskChange, facts: ProofFacts, answer: ProofAnswer): ReturnType<typeof judgeProof> {
  return judgeProof(facts, criteriaFor(change), answer, change.facts.proofKept);
}

function labelOf(task: TaskChange["task"], proof: StoryProof): Facts {
  return mustBeProven(task) ? { proof } : {};
}

function verdictOf({ settings }: TaskChange, missing: string[], facts: Facts): Verdict {
  const [first, ...rest] = missing;
  if (first === undefined || !settings.requireProof) return { passed: true, facts };
  const notes =
    facts.proofFacts?.basis === "exit-code" && facts.proofFacts.problems.length === 0 ? [EXIT_CODE_NOTE] : [];
  return {
    passed: false,
    code: "unproven",
    reason: `It is not proven. ${first}`,
    detail: bullets([...rest, ...notes]),
    hint: "`bmad-swarm prove` shows what each test does without the code.",
    facts,
  };
}
