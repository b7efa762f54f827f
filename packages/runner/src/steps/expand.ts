import { type PlanTask, planStories, replaceStories, selectNewStories, selectStories } from "@bmad/planner";
import { planTasks } from "../plans.js";
import { parseRating } from "../rules/answers.js";
import type { Run } from "../run.js";
import type { StepFunction } from "./outcome.js";

/** The graph grows: by all its tasks once the request is rated, and by its stories once they are known. */
export const expand: StepFunction = async (run, task) => {
  const tasks = task.kind === "rating" ? afterRating(run, task) : withStories(run);
  if (!tasks) return { type: "failed", reason: "The plan has no story to build.", retryFrom: "expand" };
  await run.record({ type: "planned", tasks });
  return { type: "passed" };
};

function afterRating(run: Run, task: PlanTask): PlanTask[] {
  const rating = parseRating(run.recordOf(task).facts.answer);
  const planned = planTasks(run.spec, run.plan, run.runner.playbook, rating);
  return [task, ...planned.map((each) => (each.blockedBy.length > 0 ? each : { ...each, blockedBy: [task.id] }))];
}

function withStories({ spec, plan: stored, state }: Run): PlanTask[] | undefined {
  const { plan, proposedDependencies } = stored;
  const { intent, settings, greenfield, earlierStories } = spec;
  const stories = intent.request === undefined ? selectStories(plan, intent) : selectNewStories(plan, earlierStories);
  const proposed = intent.inOrder ? undefined : (proposedDependencies ?? undefined);
  if (stories.length === 0) return undefined;
  return replaceStories(state.tasks, planStories(plan, stories, { ...settings, greenfield, proposed }));
}
