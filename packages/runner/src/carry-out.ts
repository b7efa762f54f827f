import type { PlanTask } from "@bmad/planner";
import { adoptRepairs, dropKeptWork, keepWork } from "./kept-work.js";
import { originalOf } from "./rules/document-gate.js";
import { firstStep, stepAfter } from "./rules/pipeline.js";
import type { Run } from "./run.js";
import type { Facts, Step } from "./state/events.js";
import { approve } from "./steps/approve.js";
import { check } from "./steps/check.js";
import { expand } from "./steps/expand.js";
import { merge, mergeWorkspace } from "./steps/merge.js";
import type { StepFunction, StepOutcome } from "./steps/outcome.js";
import { review } from "./steps/review.js";
import { test } from "./steps/test.js";
import { work } from "./steps/work.js";

const STEPS: Record<Step, StepFunction> = { work, check, test, review, merge, approve, expand };

/** Takes a task from wherever it stands until it is done, failed, paused or waiting for the user. */
export async function carryOut(run: Run, task: PlanTask): Promise<void> {
  await adoptRepairs(run, task);
  const { step: resumed, facts: known } = run.recordOf(task);
  const original = task.kind === "document" &&
    !known.original && { original: originalOf(task, run.plan, run.settings.gates) };
  const facts: Facts = { ...(known.base === undefined && { base: run.tip, commit: run.tip }), ...original };
  let step: Step | undefined = resumed ?? firstStep(task, run.settings);
  await run.record({ type: "task-started", task: task.id, step, facts });

  while (step) {
    const outcome: StepOutcome = run.signal.aborted ? { type: "paused" } : await STEPS[step](run, task);
    step = await conclude(run, task, step, outcome);
  }
}

/** Removes what a task that has been carried out no longer needs. */
export async function clearAway(run: Run, task: PlanTask): Promise<void> {
  const progress = run.state.progress[task.id];
  // An approval's worktree is the user's to read and edit until they have answered.
  const isLent = task.kind === "approval" && progress !== "done" && progress !== "failed";
  await run.worker.release(mergeWorkspace(task));
  if (!isLent) await run.worker.release(task.id);
  if (progress === "done") await run.draftOf(task)?.discard();
}

/** Journals the outcome, and resolves to the step to take next, if any. */
async function conclude(run: Run, task: PlanTask, step: Step, outcome: StepOutcome): Promise<Step | undefined> {
  const event = { task: task.id, facts: outcome.facts ?? {} };
  switch (outcome.type) {
    case "passed": {
      const next = stepAfter(step, task, run.settings);
      if (next) await run.record({ ...event, type: "step-passed", step, next });
      else await finish(run, task);
      return next;
    }
    case "failed":
      return fail(run, task, step, outcome);
    case "paused":
      await keepWork(run, task, event.facts);
      await run.record({ ...event, type: "task-paused" });
      break;
    case "asked":
      // An answer may take weeks, and git prunes a commit that no branch holds.
      await keepWork(run, task, event.facts);
      await run.record({ ...event, type: "decision-raised", decision: outcome.decision });
      break;
  }
  return undefined;
}

async function finish(run: Run, task: PlanTask): Promise<void> {
  await dropKeptWork(run, task);
  await run.record({ type: "task-done", task: task.id });
}

async function fail(
  run: Run,
  task: PlanTask,
  step: Step,
  outcome: Extract<StepOutcome, { type: "failed" }>,
): Promise<Step | undefined> {
  const { reason, detail, retryFrom: next = "work" } = outcome;
  const { attempt, firstAttempt, facts: before } = run.recordOf(task);
  // An agent that crashed has still to act on what it was told before.
  const pending =
    next === step && step === "work" && before.feedback && !before.feedback.includes(reason) ? before.feedback : "";
  const facts = { ...outcome.facts, feedback: [pending, reason, detail].filter(Boolean).join("\n\n") };
  const event = { task: task.id, step, next, reason, facts };
  if (attempt - firstAttempt + 1 < run.settings.maxAttempts) {
    await run.record({ ...event, type: "attempt-failed" });
    return next;
  }
  if (task.kind === "dependencies") {
    // The stories can still be built, in their written order.
    await run.record({ ...event, type: "attempt-failed", reason: `${reason} The stories keep their written order.` });
    await finish(run, task);
    return undefined;
  }
  await keepWork(run, task, facts);
  await run.record({ ...event, type: "task-failed" });
  return undefined;
}
