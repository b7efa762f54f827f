import { diff } from "@bmad/git";
import { bullets } from "@bmad/planner";
import { parseReview, refusalOf } from "../rules/answers.js";
import type { Review } from "../state/events.js";
import { callAgent } from "./call-agent.js";
import type { StepFunction } from "./outcome.js";

export function listFindings({ findings }: Review): string {
  return bullets(findings.map(({ severity, message }) => `[${severity}] ${message}`));
}

/** A second agent judges the work. Whatever it changes in the worktree is thrown away. */
export const review: StepFunction = async (run, task) => {
  const { facts } = run.recordOf(task);
  const isFinal = task.kind === "final-review";
  const base = isFinal ? run.spec.start : (facts.base ?? run.tip);
  const flags = (isFinal ? run.state.tasks : [task]).flatMap((each) => run.recordOf(each).facts.flags ?? []);
  const change = {
    base,
    flags,
    notes: facts.notes ?? "",
    diff: await diff(run.site.git, base, facts.commit ?? run.tip),
  };

  return callAgent(run, task, { step: "review", edits: false, change }, ({ answer }) => {
    const malformed = refusalOf(() => parseReview(answer));
    // The work is not at fault, so the next attempt pays only for another review.
    if (malformed) return { type: "failed", reason: malformed, retryFrom: "review" };
    const verdict = parseReview(answer);
    if (verdict.verdict === "approve") return { type: "passed", facts: { review: verdict } };
    const reason = `The reviewer asked for changes. ${verdict.findings[0]?.message.split("\n")[0] ?? ""}`.trim();
    return { type: "failed", reason, detail: listFindings(verdict), facts: { review: verdict } };
  });
};
