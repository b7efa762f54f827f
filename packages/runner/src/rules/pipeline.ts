import type { StoredPlan } from "@bmad/artifact-store";
import type { PlanTask } from "@bmad/planner";
import type { Step } from "../state/events.js";
import type { Settings } from "../state/spec.js";

/** Whether the task's agent may change code, and not only documents. */
export function changesCode({ kind }: PlanTask): boolean {
  return kind === "story" || kind === "fix" || kind === "qa" || kind === "final-review";
}

function stepsOf(task: PlanTask, settings: Settings): Step[] {
  if (task.kind === "rating") return ["work", "expand"];
  if (task.kind === "dependencies") return ["work", "merge", "expand"];
  if (task.kind === "stories") return ["expand"];
  if (task.kind === "approval") return ["approve", "merge"];
  if (!changesCode(task)) return ["work", "check", "merge"];
  const tested = settings.test !== undefined || task.setsUpTests;
  const reviewed = task.reviewer !== undefined || task.kind === "final-review";
  return ["work", "check", ...(tested ? ["test" as const] : []), ...(reviewed ? ["review" as const] : []), "merge"];
}

/** Work that exists already starts at its judgement, and goes to a developer only if it fails. */
export function firstStep(task: PlanTask, settings: Settings): Step {
  if (task.kind === "final-review") return "review";
  return stepsOf(task, settings)[task.alreadyBuilt ? 2 : 0] ?? "work";
}

/** `undefined` after the last. */
export function stepAfter(step: Step, task: PlanTask, settings: Settings): Step | undefined {
  const steps = stepsOf(task, settings);
  return steps[steps.indexOf(step) + 1];
}

export function roleFor(step: Step, task: PlanTask): string {
  if (step === "review") return task.reviewer ?? task.agent;
  return task.kind === "final-review" ? "developer" : task.agent;
}

/** The file that the task writes, relative to the plan's root. */
export function outputOf(
  { kind, document, story = "" }: PlanTask,
  { plan, layout }: StoredPlan,
  run: string,
): string | undefined {
  if (document) {
    const existing = plan.documents[document];
    if (!existing) return layout.documents[document];
    // A sharded document with no index has only a folder for its path.
    return existing.files.includes(existing.path) ? existing.path : existing.files.at(-1);
  }
  if (kind === "story-file") {
    return plan.stories.find(({ id }) => id === story)?.storyFile?.path ?? `${layout.stories}/story-${story}.md`;
  }
  if (kind === "qa") return `${layout.reviews}/test-report-${run}.md`;
  return kind === "retrospective" ? `${layout.reviews}/retrospective-${run}.md` : undefined;
}
