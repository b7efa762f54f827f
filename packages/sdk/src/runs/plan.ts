import {
  describeTasks,
  drawTasks,
  type Entry,
  type LeftOutStory,
  leftOutStories,
  type PlanDescription,
  type Rating,
  storiesOnly,
} from "@bmad/planner";
import { briefTask, findTask, type Planning, planTasks, refuseUnreadable, type TaskBrief } from "@bmad/runner";
import * as z from "zod";
import { defineOperation } from "../operation.js";
import { loadProjectPlan } from "../plans/load-project-plan.js";
import { openProject } from "../project.js";
import { intentInput, intentOf, playbook, settingsOf } from "./settings.js";

export interface PlanResult extends PlanDescription {
  /** `null` for the plan's unfinished stories. */
  entry: Entry | null;
  rating: Rating | null;
  mermaid: string;
  /** The stories that wait for a person, and those that need them. */
  leftOut?: LeftOutStory[];
}

/** What a run would do. It calls a model only for a request that is given no entry point. */
export const plan = defineOperation(intentInput, async (host, input): Promise<PlanResult> => {
  const project = await openProject(host);
  const stored = await loadProjectPlan(host, project, input.stream);
  refuseUnreadable(stored);
  const planning: Planning = { intent: intentOf(input), settings: settingsOf(project.config), greenfield: false };
  let tasks = planTasks(planning, stored, playbook());
  let rating: Rating | undefined;
  if (tasks[0]?.kind === "rating") {
    const { rate } = await import("./run.js");
    rating = await rate(host, project, planning, stored);
    tasks = planTasks(planning, stored, playbook(), rating);
  }
  const entry = input.entry ?? rating?.entry ?? null;
  const description = describeTasks(entry === null ? storiesOnly(tasks) : tasks);
  const proposed = planning.intent.inOrder ? undefined : stored.proposedDependencies;
  const leftOut = input.request === undefined ? leftOutStories(stored.plan, { ...planning.intent, proposed }) : [];
  return { entry, rating: rating ?? null, ...description, leftOut, mermaid: drawTasks(description.tasks) };
});

const briefInput = intentInput.pick({ request: true, stream: true }).extend({ task: z.string().min(1) });

/** What the task's agent would be told. */
export const brief = defineOperation(briefInput, async (host, { task, request, stream }): Promise<TaskBrief> => {
  const project = await openProject(host);
  const stored = await loadProjectPlan(host, project, stream);
  refuseUnreadable(stored);
  const planning = {
    intent: intentOf(intentInput.parse({ request })),
    settings: settingsOf(project.config),
    greenfield: false,
  };
  const place = { planRoot: stored.root === project.root ? undefined : stored.root, stamp: stampOf(host.now()) };
  const method = playbook();
  const named = findTask(task, planning, stored, method);
  const { rebuilds } = named.task;
  if (rebuilds) {
    const { withOldWordings } = await import("./stale.js");
    named.task.rebuilds = await withOldWordings(host, project, stored, stream, rebuilds);
  }
  return briefTask(named, planning, stored, method, place);
});

/** Names the reports that are written outside a run. */
export function stampOf(now: Date): string {
  return now.toISOString().slice(0, 10);
}
