// What a developer says of its own work. It can always withdraw proof. With no reviewer, it can also waive missing
// proof.

import { listSome, paragraphs } from "@bmad/core";
import type { StoryProof } from "@bmad/documents";
import { judgeFacts, reasonAccepted } from "@bmad/proof";
import { mustBeProven } from "../engine/kinds.js";
import { parseProofAnswer, waiverOf } from "./answers.js";
import { type Gate, PASSED, type TaskChange, type Verdict } from "./gate.js";
import { answersForItself, OWN_REASON } from "./goalposts.js";

export const NO_REVIEWER = "No reviewer has named the tests of each criterion.";
export const HOW_TO_WAIVE =
  'No reviewer will judge this work. If no test can show it, as for a refactoring, give `waived` in your answer, with the reason. If it is right to change what an old test expects, add `{"test", "reason"}` to `accepted`. Both are shown to the user as your own word.';

/** Work that its developer says is unfinished is not proven, whatever its tests show. It comes after the proof. */
export const unmetCriteria: Gate = {
  steps: ["check", "test", "review"],
  judge({ task, settings, account: { unmet = [] } = {}, facts: { proof } }) {
    if (unmet.length === 0 || !mustBeProven(task)) return PASSED;
    const admission = `Its developer says that this is not met: ${listSome(unmet, 3)}`;
    if (settings.requireProof) {
      return {
        passed: false,
        code: "unproven",
        reason: `It is not proven. ${admission}`,
        detail:
          "Meet each criterion. If one cannot be met as it is written, answer with a `blocker`, and the user will decide.",
        hint: "Meet each criterion, or change the story.",
      };
    }
    if (!proof) return PASSED;
    const missing = [...new Set([admission, ...proof.missing])];
    return { passed: true, facts: { proof: { ...proof, verdict: "unproven", missing } } };
  },
};

/** `gate` measures proof. Where it finds some lacking and there is no reviewer to excuse that, the developer may. */
export function withOwnWaiver(gate: Gate): Gate {
  return {
    ...gate,
    judge(change, results) {
      const verdict = gate.judge(change, results);
      if ("needs" in verdict || verdict.passed || !answersForItself(change.task)) return verdict;
      const { proofFacts } = verdict.facts ?? {};
      if (!proofFacts || proofFacts.problems.length > 0) return verdict;
      const detail = paragraphs(verdict.detail, HOW_TO_WAIVE);
      return waive(change, verdict, judgeFacts(proofFacts)) ?? { ...verdict, detail };
    },
  };
}

function waive({ task, account }: TaskChange, { facts }: Verdict, measured: StoryProof): Verdict | undefined {
  const answer = parseProofAnswer(account?.answer);
  const changedTests = measured.changedTests.map((test) => {
    const reason = reasonAccepted(answer, [test.id]);
    return { ...test, ...(reason && { accepted: `${OWN_REASON} ${reason}` }) };
  });
  const reason = waiverOf(account?.answer) ?? answer.criteria?.find(({ waived }) => waived?.trim())?.waived;
  const needsWaiver = mustBeProven(task) && measured.missing.length > 0;
  if (changedTests.some(({ accepted }) => !accepted) || (needsWaiver && !reason)) return undefined;
  if (!facts?.proof) return { passed: true, facts };
  const criteria = facts.proof.criteria.map((each) =>
    each.tests.length > 0 ? each : { ...each, waived: `${OWN_REASON} ${reason}` },
  );
  const proof: StoryProof = needsWaiver
    ? { ...facts.proof, verdict: "waived", criteria, changedTests, missing: [] }
    : { ...facts.proof, changedTests, missing: [NO_REVIEWER] };
  return { passed: true, facts: { ...facts, proof } };
}
