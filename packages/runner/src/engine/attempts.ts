import type { PlanTask } from "@bmad/planner";
import type { Refusal, RunEventBody, TaskFacts } from "./events.js";
import { isRevision, kindOf, stepAfter } from "./kinds.js";
import { type EngineState, recordOf } from "./state.js";

/** The task's present step has passed. */
export function pass(state: EngineState, task: PlanTask, facts: TaskFacts = {}): RunEventBody[] {
  const { step = "work" } = recordOf(state, task.id);
  // An answer that changes no file has nothing to test or review.
  const isOnlyAnswer = isRevision(task) && step === "check" && facts.paths?.length === 0;
  const next = isOnlyAnswer ? "merge" : stepAfter(step, task, state.spec.settings);
  return [next ? { type: "step-passed", task: task.id, step, next, facts } : { type: "task-done", task: task.id }];
}

export function isLastAttempt(state: EngineState, task: PlanTask): boolean {
  const { attempt, firstAttempt } = recordOf(state, task.id);
  return attempt - firstAttempt + 1 >= state.spec.settings.maxAttempts;
}

interface Circumstances {
  /** It was no fault of the task's, so it uses up no attempt. */
  free?: boolean;
  symptom?: string;
}

/** Sends the task back, or fails it if it has no attempt left. */
export function fail(
  state: EngineState,
  task: PlanTask,
  { reason, detail, final, retryFrom: next = "work", facts }: Refusal,
  { free, symptom }: Circumstances = {},
): RunEventBody[] {
  const { step = "work", facts: before } = recordOf(state, task.id);
  // An agent that crashed has still to act on what it was told before.
  const isPending = next === step && step === "work" && !before.feedback?.includes(reason);
  const feedback = [isPending && before.feedback, reason, detail].filter(Boolean).join("\n\n");
  const failure = { task: task.id, step, next, reason, symptom, facts: { ...facts, feedback, feedbackFor: next } };
  if (free) return [{ type: "attempt-failed", ...failure, free }];
  if (!final && !isLastAttempt(state, task)) return [{ type: "attempt-failed", ...failure }];
  const { fallback } = kindOf(task);
  if (fallback === undefined) return [{ type: "task-failed", ...failure }];
  return [
    { type: "attempt-failed", ...failure, reason: `${reason} ${fallback}` },
    { type: "task-done", task: task.id },
  ];
}
