import type { Diagnostic } from "@bmad/core";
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
import { type Planning, planTasks, refuseUnreadable } from "@bmad/runner";
import { settingsOf } from "../../config/run-options.js";
import { openContext } from "../../context/context.js";
import { defineOperation } from "../../context/operation.js";
import { intentInput, intentOf } from "../../context/runs/intent.js";
import { playbook } from "../../context/runs/playbook.js";

export interface PlanResult extends PlanDescription {
  /** `null` for the plan's unfinished stories. */
  entry: Entry | null;
  rating: Rating | null;
  mermaid: string;
  /** The stories that wait for a person, and those that need them. */
  leftOut?: LeftOutStory[];
  /** Each file that has stories, and is not read. */
  unread?: Diagnostic[];
}

/** What a run would do. It calls a model only for a request that is given no entry point. */
export const plan = defineOperation(intentInput, async (host, input): Promise<PlanResult> => {
  const context = await openContext(host, input.stream);
  const { project, stored } = context;
  refuseUnreadable(stored);
  const planning: Planning = { intent: intentOf(input), settings: settingsOf(project.config), greenfield: false };
  let tasks = planTasks(planning, stored, playbook());
  let rating: Rating | undefined;
  if (tasks[0]?.kind === "rating") {
    const { rate } = await import("./rate.js");
    rating = await rate(context, planning);
    tasks = planTasks(planning, stored, playbook(), rating);
  }
  const entry = input.entry ?? rating?.entry ?? null;
  const description = describeTasks(entry === null ? storiesOnly(tasks) : tasks);
  const proposed = planning.intent.inOrder ? undefined : stored.proposedDependencies;
  const leftOut = input.request === undefined ? leftOutStories(stored.plan, { ...planning.intent, proposed }) : [];
  const unread = stored.diagnostics.filter(({ code }) => code === "unread-stories");
  return { entry, rating: rating ?? null, ...description, leftOut, unread, mermaid: drawTasks(description.tasks) };
});
