import type { PlanTask } from "@bmad/planner";
import type { Activity, Step } from "./events.js";
import { isReviewed, isRevision, kindOf } from "./kinds.js";
import { type Facts, factsOf, type GateStep, isGateStep, type Judged } from "./results.js";
import type { Settings } from "./spec.js";

/** All that the engine knows of one step. A kind of task lists its steps, and `driver/actions` carries them out. */
interface StepRule {
  /** What it waits for: a free agent, room to test, or its place in the merge queue. */
  needs?: "agent" | "tests" | "queue";
  /** A task leaves the step out unless this holds. `facts` are what its check has found, if it has had one. */
  applies?: (task: PlanTask, settings: Settings, facts: Facts) => boolean;
}

export const STEPS: Record<Step, StepRule> = {
  work: { needs: "agent" },
  check: {},
  test: {
    needs: "tests",
    applies: (task, settings, facts) => (hasTests(settings) || task.setsUpTests === true) && !isOnlyAnswer(task, facts),
  },
  review: { needs: "agent", applies: (task, _, facts) => isReviewed(task) && !isOnlyAnswer(task, facts) },
  approve: {},
  merge: { needs: "queue" },
  expand: {},
};

/** An answer to a pull request's review that changes no file has nothing to test or review. */
function isOnlyAnswer(task: PlanTask, { paths }: Facts): boolean {
  return isRevision(task) && paths?.length === 0;
}

export function hasTests({ test, checks, app }: Pick<Settings, "test" | "checks" | "app">): boolean {
  return test !== undefined || checks !== undefined || Boolean(app);
}

/** Whether the project's code is run at this step, be it before the merge queue or in it. */
export function runsTests(step: Step): boolean {
  return STEPS[step].needs === "tests" || STEPS[step].needs === "queue";
}

export type AgentStep = Extract<Step, "work" | "review">;

export function isAgentStep(activity: Activity): activity is AgentStep {
  return Object.entries(STEPS).some(([step, { needs }]) => step === activity && needs === "agent");
}

function stepsOf(task: PlanTask, settings: Settings, facts: Facts = {}): Step[] {
  return kindOf(task).steps.filter((step) => STEPS[step].applies?.(task, settings, facts) ?? true);
}

/** Work that exists already starts at its judgement, and goes to a developer only if it fails. */
export function firstStep(task: PlanTask, settings: Settings): Step {
  if (kindOf(task).reviewsRun) return "review";
  // With no tests yet, it could only fail.
  const isReady = task.alreadyBuilt && !task.setsUpTests;
  return (isReady ? stepAfter("check", task, settings) : stepsOf(task, settings)[0]) ?? "work";
}

/** `undefined` after the last. */
export function stepAfter(step: Step, task: PlanTask, settings: Settings, facts?: Facts): Step | undefined {
  const { steps } = kindOf(task);
  return stepsOf(task, settings, facts).find((each) => steps.indexOf(each) > steps.indexOf(step));
}

/** The steps whose gates the work must have passed before it joins the merge queue. */
export function requiredSteps(task: PlanTask, settings: Settings, judged: Judged): GateStep[] {
  const steps = stepsOf(task, settings, factsOf(judged));
  const from = judged.work?.commit === judged.work?.base ? steps.indexOf(firstStep(task, settings)) : 0;
  return steps.slice(from, steps.indexOf("merge")).filter(isGateStep);
}
