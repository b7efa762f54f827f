import { paragraphs } from "@bmad/core";
import type { PlanTask } from "@bmad/planner";
import type { GateResult } from "./effects.js";
import type { Rejection, RunEventBody, TaskUpdate } from "./events.js";
import { kindOf } from "./kinds.js";
import { isGateStep } from "./results.js";
import { type EngineState, recordOf, workOf } from "./state.js";
import { stepAfter } from "./steps.js";

/** Binds what the gates of the task's present step have found to the work that they judged, on top of `parent`. */
export function judged(state: EngineState, task: PlanTask, result: GateResult, parent?: string): TaskUpdate {
  const { step = "work" } = recordOf(state, task.id);
  if (!isGateStep(step)) return {};
  const { base, commit } = workOf(state, task.id);
  const subject = { commit, parent: parent ?? base, plan: result.plan };
  return { result: { step, subject, passed: result.type === "passed", facts: result.facts ?? {} } };
}

/** The task's present step has passed. */
export function pass(state: EngineState, task: PlanTask, update: TaskUpdate = {}): RunEventBody[] {
  const { step = "work", results } = recordOf(state, task.id);
  const facts = { ...(step !== "work" && results.check?.facts), ...update.result?.facts };
  const next = stepAfter(step, task, state.spec.settings, facts);
  return [next ? { type: "step-passed", task: task.id, step, next, update } : { type: "task-done", task: task.id }];
}

export function isLastAttempt(state: EngineState, task: PlanTask): boolean {
  const { attempt, firstAttempt } = recordOf(state, task.id);
  return attempt - firstAttempt + 1 >= state.spec.settings.maxAttempts;
}

interface Circumstances {
  /** It was no fault of the task's, so it uses up no attempt. */
  free?: boolean;
  symptom?: string;
  /** The work is to be moved to the branch's tip. */
  rebase?: boolean;
  update?: TaskUpdate | undefined;
}

/** Sends the task back, or fails it if it has no attempt left. */
export function fail(
  state: EngineState,
  task: PlanTask,
  { reason, detail, final, retryFrom: next = "work", restore }: Rejection,
  { free, symptom, rebase, update }: Circumstances = {},
): RunEventBody[] {
  const { step = "work", rework: before } = recordOf(state, task.id);
  // An agent that crashed has not acted on its earlier feedback, so that is kept.
  const isPending = next === step && step === "work" && !before?.feedback?.includes(reason);
  const feedback = paragraphs(isPending && before?.feedback, reason, detail);
  const rework = { step: next, feedback, restore, rebase, byUser: before?.byUser };
  const failure = { task: task.id, step, next, reason, symptom, update: { ...update, rework } };
  if (free) return [{ type: "attempt-failed", ...failure, free }];
  if (!final && !isLastAttempt(state, task)) return [{ type: "attempt-failed", ...failure }];
  const { fallback } = kindOf(task);
  if (fallback === undefined) return [{ type: "task-failed", ...failure }];
  return [
    { type: "attempt-failed", ...failure, reason: `${reason} ${fallback}` },
    { type: "task-done", task: task.id },
  ];
}
