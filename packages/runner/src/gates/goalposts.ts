// A change is judged by the base's tests, checks and instructions. Where it alters one, somebody must accept that by name.

import { paragraphs } from "@bmad/core";
import { bullets, type PlanTask } from "@bmad/planner";
import { reasonAccepted } from "@bmad/proof";
import { isReviewed, kindOf } from "../engine/kinds.js";
import type { Facts, Goalpost } from "../engine/results.js";
import { parseProofAnswer } from "./answers.js";
import { type Gate, PASSED, type TaskChange, type Verdict } from "./gate.js";
import type { ReviewerProof } from "./proof.js";

export const OWN_REASON = "The developer's own reason, which nobody reviewed:";

/** Whether the developer may accept its own changes, because the project has no reviewer. QA never may. */
export function answersForItself(task: PlanTask): boolean {
  return kindOf(task).builds !== undefined && !isReviewed(task);
}

/** The facts of a gate that has found `more`, beside those that earlier gates found. */
export function withGoalposts({ facts }: TaskChange, more: readonly Goalpost[]): Facts {
  return more.length > 0 ? { goalposts: [...(facts.goalposts ?? []), ...more] } : {};
}

export const reviewedGoalposts: Gate = {
  steps: ["review"],
  judge: (change) => judgeAcceptance(change, change.answer, ""),
};

/** It comes last of its step, once all are known. */
export const unreviewedGoalposts: Gate = {
  steps: ["test"],
  judge(change) {
    const { task, account } = change;
    if (isReviewed(task)) return PASSED;
    return judgeAcceptance(change, answersForItself(task) ? account?.answer : undefined, `${OWN_REASON} `);
  },
};

function judgeAcceptance({ task, facts }: TaskChange, answer: unknown, prefix: string): Verdict {
  if (!facts.goalposts) return PASSED;
  const goalposts = facts.goalposts.map(({ accepted: _, ...each }): Goalpost => {
    const reason = reasonAccepted(parseProofAnswer(answer), [each.id, ...(each.aliases ?? [])]);
    return { ...each, ...(reason && { accepted: prefix + reason }) };
  });
  const [first, ...rest] = goalposts.filter(({ accepted }) => !accepted);
  if (!first) return { passed: true, facts: { goalposts } };
  const otherwise = isReviewed(task)
    ? ", or say in your summary why the task needs it"
    : answersForItself(task)
      ? `. If the task needs it, add ${JSON.stringify({ test: first.id, reason: "why" })} to \`accepted\` in your answer`
      : "";
  return {
    passed: false,
    code: "unaccepted-change",
    reason: `Nobody accepted this. ${first.what}`,
    detail: paragraphs(bullets(rest.map(({ what }) => what)), first.output, `Undo that${otherwise}.`),
    hint: `Undo that, or have the reviewer accept "${first.id}" by name.`,
    facts: { goalposts },
  };
}

/** What a reviewer is told of proof, with all else that it must accept by name. */
export function withGoalpostsForReviewer({ section, input }: ReviewerProof, { goalposts = [] }: Facts): ReviewerProof {
  if (goalposts.length === 0) return { section, input };
  const more = goalposts.filter(({ id }) => !input.changedTests.some((test) => test.id === id));
  const own = [
    'The change alters what judges it. Put each that the task really needs in `accepted`, as `{"test": its name, "reason"}`. Any other sends the work back.',
    bullets(goalposts.map(({ id, what }) => `${JSON.stringify(id)}: ${what}`)),
  ];
  return {
    section: paragraphs(section, ...own),
    input: {
      ...input,
      changedTests: [...input.changedTests, ...more.map(({ id }) => ({ id, after: "failed" as const }))],
    },
  };
}

/** A line for each that was accepted, for a report. */
export function acceptedLines({ goalposts = [] }: Facts): string[] {
  return goalposts.flatMap(({ what, accepted }) => (accepted ? `${what} Accepted: ${accepted}` : []));
}
