import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError, suggest } from "@bmad/core";
import { normalizeStoryId } from "@bmad/documents";
import { type Brief, composeBrief, type PlanTask, reviewId, standaloneTasks, storyTaskId } from "@bmad/planner";
import { PROOF_BY_HAND, PROOF_RULES } from "@bmad/proof";
import { withoutReport } from "@bmad/scanner";
import type { Playbook } from "../crew.js";
import type { Instruction } from "../engine/events.js";
import { kindOf, mustBeProven, outputOf, roleFor, testsFromOutside } from "../engine/kinds.js";
import { instructionsFor } from "../engine/steering.js";
import { scenariosByHand } from "../gates/acceptance/qa-round.js";
import { answersForItself } from "../gates/goalposts.js";
import { HOW_TO_WAIVE } from "../gates/own-word.js";
import { staleRebuilds } from "./rebuilds.js";
import type { Planning } from "./tasks.js";

export function guideFor({ guides }: Playbook, task: PlanTask, step: "work" | "review"): string | undefined {
  if (step === "review") return guides.review;
  const name = kindOf(task).guide ?? task.document;
  return name && guides[name];
}

/** What an agent is told of proof before anything has been measured. */
export function proofRulesFor(
  task: PlanTask,
  step: "work" | "review",
  { requireProof }: Planning["settings"],
): string | undefined {
  if (!requireProof || !mustBeProven(task)) return undefined;
  if (step === "review") return PROOF_BY_HAND;
  return answersForItself(task) ? `${PROOF_RULES}\n\n${HOW_TO_WAIVE}` : PROOF_RULES;
}

export interface NamedTask {
  task: PlanTask;
  step: "work" | "review";
}

/** The task, or the review of one, that `name` stands for. A story may go by its id alone. */
export function findTask(
  name: string,
  { intent, settings }: Planning,
  stored: StoredPlan,
  { template }: Playbook,
): NamedTask {
  const rebuilds = staleRebuilds(stored);
  const tasks = standaloneTasks(template, { ...settings, plan: stored.plan, request: intent.request, rebuilds });
  const ids = [name, storyTaskId(name), storyTaskId(normalizeStoryId(name) ?? name)];
  const task = tasks.find(({ id }) => ids.includes(id));
  if (task) return { task, step: kindOf(task).reviewsRun ? "review" : "work" };
  const reviewed = tasks.find((each) => each.type === "implementation" && reviewId(each) === name);
  if (reviewed) return { task: reviewed, step: "review" };
  const near = suggest(
    name,
    tasks.map(({ id }) => id),
  );
  throw new BmadError("unknown-task", `There is no task ${name}.`, {
    hint: near.length > 0 ? `The nearest are ${near.join(", ")}.` : "`bmad-swarm plan` lists the tasks.",
    kind: "not-found",
  });
}

export interface TaskBrief extends Brief {
  task: string;
  agent: string;
  /** In characters: the brief, and all the plan's documents and story files. */
  size: { brief: number; plan: number };
}

/** What the task's agent would be told now, at its first attempt. */
export function briefTask(
  { task, step }: NamedTask,
  planning: Planning,
  stored: StoredPlan,
  playbook: Playbook,
  place: { planRoot?: string | undefined; stamp: string; instructions?: readonly Instruction[] },
): TaskBrief {
  const { plan, evidence, trunk } = stored;
  const relative = step === "work" ? outputOf(task, stored, place.stamp) : undefined;
  const isDelivery = task.phase === "delivery";
  const brief = composeBrief({
    task,
    step,
    plan,
    evidence,
    trunk,
    request: planning.intent.request,
    told: instructionsFor(place.instructions, task),
    about: planning.settings.about,
    stories: plan.stories
      .filter(({ status }) => status !== "dropped" && isDelivery === (status === "done"))
      .map(({ id }) => id),
    planRoot: place.planRoot,
    output: relative && place.planRoot ? `${place.planRoot}/${relative}` : relative,
    testCommand: planning.settings.test && withoutReport(planning.settings.test),
    proof: proofRulesFor(task, step, planning.settings),
    scenarios: testsFromOutside(task) ? scenariosByHand(planning.settings) : undefined,
    checks: planning.settings.checks,
    guide: guideFor(playbook, task, step),
    autonomy: planning.settings.autonomy,
  });
  const sizes = [
    ...Object.values(plan.documents).map(({ size }) => size),
    ...plan.stories.map(({ storyFile }) => storyFile?.text.length ?? 0),
  ];
  return {
    ...brief,
    task: task.id,
    agent: roleFor(step, task),
    size: { brief: brief.text.length, plan: sizes.reduce((a, b) => a + b, 0) },
  };
}
