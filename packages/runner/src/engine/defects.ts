// What follows when QA finds defects: a fix, and then QA again.
import { fixOfDefects, listFindings, type PlanTask } from "@bmad/planner";
import { fail, pass } from "./attempts.js";
import type { RunEventBody } from "./events.js";
import { type EngineState, recordOf } from "./state.js";

/** For a QA task whose report has landed. It has as many rounds as a task has attempts, and as many again when retried. */
export function settleDefects(state: EngineState, task: PlanTask): RunEventBody[] {
  const { results, setbacks } = recordOf(state, task.id);
  const qa = results.check?.facts.qa;
  if (qa?.verdict !== "changes") return pass(state, task);
  const { maxAttempts, requireReview } = state.spec.settings;
  const fixes = state.tasks.filter(({ id, defects }) => defects && task.blockedBy.includes(id)).length;
  const retries = setbacks.filter(({ step }) => step === "expand").length;
  if (fixes + 1 >= maxAttempts * (retries + 1)) {
    const reason = `QA found defects that are not fixed. ${qa.findings[0]?.message.split("\n")[0] ?? ""}`.trim();
    // Its own work has landed, so there is none to keep.
    const update = { work: { base: state.tip, commit: state.tip } };
    return fail(
      state,
      task,
      { reason, detail: listFindings(qa.findings), retryFrom: "expand", final: true },
      { update },
    );
  }
  const fix = fixOfDefects(task, qa.findings, { round: fixes + 1, requireReview });
  const tasks = state.tasks.flatMap((each) =>
    each.id === task.id ? [fix, { ...task, blockedBy: [...task.blockedBy, fix.id] }] : each,
  );
  // In this order, a stop between the two leaves a task that waits for its fix, and then asks for one more at most.
  return [
    { type: "planned", tasks },
    { type: "task-reopened", task: task.id, afresh: true, update: { result: results.check } },
  ];
}
