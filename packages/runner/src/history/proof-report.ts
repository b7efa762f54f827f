import { listSome } from "@bmad/core";
import { proofWord } from "@bmad/documents";
import { describeUnreached, EXIT_CODE_NOTE } from "@bmad/proof";
import type { TaskView } from "./view.js";

const MAX_TESTS = 5;

/** The task's proof in one word. Only work that landed has any. */
export function proofCell({ state, tests, proof }: TaskView): string {
  return state === "done" ? proofWord({ tests: tests?.passed, proof }) : "none";
}

/** Each criterion with its tests, and each changed expectation with its reason. */
export function proofLines({ state, proof }: TaskView): string[] {
  if (state !== "done" || !proof) return [];
  const criteria = proof.criteria.map(({ id, text, tests, waived, dropped = [] }) => {
    const quoted = tests.map((test) => `"${test}"`);
    const evidence = `Shown by ${listSome(quoted, MAX_TESTS)}.`;
    const left = dropped.map(({ test, reason }) => ` Not counted: "${test}" ${reason}.`).join("");
    return `${id}, ${text} — ${tests.length > 0 ? evidence : waived ? `Waived: ${waived}` : "No test shows it."}${left}`;
  });
  const changed = proof.changedTests.map(
    ({ id, after, accepted }) =>
      `The old test "${id}" ${after === "failed" ? "fails on the new code" : "no longer runs"}. ${accepted ? `Accepted: ${accepted}` : "Nobody accepted that."}`,
  );
  const unreached = (proof.unreached ?? []).map(
    (code) => `${describeUnreached(code)}. ${code.excused ? `Excused: ${code.excused}` : "Nobody excused that."}`,
  );
  return [...criteria, ...changed, ...unreached];
}

/** How to get more, where a proof had only exit codes to go by. */
export function proofAdvice(tasks: readonly TaskView[]): string | undefined {
  return tasks.some(({ state, proof }) => state === "done" && proof?.basis === "exit-code")
    ? EXIT_CODE_NOTE
    : undefined;
}
