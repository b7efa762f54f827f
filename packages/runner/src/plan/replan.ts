// A run's tasks, once the user has added stories to its plan or taken some out.
import type { StoredPlan } from "@bmad/artifact-store";
import type { Plan, Story } from "@bmad/documents";
import { type PlanTask, splitQaByEpic } from "@bmad/planner";
import { buildGraph, pruneTasks } from "@bmad/task-graph";
import { kindOf, testsFromOutside } from "../engine/kinds.js";
import { type RunState, recordOf } from "../engine/state.js";
import { storyTasksFor } from "./tasks.js";

export function replan(state: RunState, stored: StoredPlan): PlanTask[] {
  const { tasks, progress, spec } = state;
  const isOpen = ({ id }: PlanTask): boolean => progress[id] !== "done" && !recordOf(state, id).landing;
  const isPlanning = (task: PlanTask): boolean =>
    isOpen(task) && ["request", "stories"].includes(kindOf(task).expands ?? "");
  const begunOn = tasks.filter(({ story, rebuilds }) => story !== undefined && (!rebuilds || spec.intent.stale));
  // The first story of a project with no tests is what all the others wait for.
  if (begunOn.length === 0 || tasks.some(isPlanning) || spec.greenfield) return tasks;

  const wanted = storyTasksFor(spec, stored);
  const [had, has] = [tasks, wanted].map((list) => new Set(list.map(({ story }) => story)));
  const added = wanted.filter(({ story }) => !had?.has(story));
  const known = new Set([...tasks, ...added].map(({ id }) => id));
  const awaited = new Set(tasks.flatMap(({ story, blockedBy }) => (story ? blockedBy : [])));
  const storyTasks = new Set(begunOn.map(({ id }) => id));
  const updated = [...tasks, ...added].map((task): PlanTask => {
    if (!isOpen(task)) return task;
    const now = wanted.find(({ id }) => id === task.id);
    if (now) {
      const kept = task.blockedBy.filter((id) => known.has(id) && (!storyTasks.has(id) || progress[id] === "done"));
      const blockedBy = [...new Set([...kept, ...now.blockedBy.filter((id) => known.has(id))])];
      return { ...task, title: now.title, blockedBy, because: { ...task.because, ...now.because } };
    }
    // What judges the stories as a whole waits for the new ones too.
    const follows = !task.story && !awaited.has(task.id) && task.blockedBy.some((id) => storyTasks.has(id));
    return follows ? { ...task, blockedBy: [...task.blockedBy, ...added.map(({ id }) => id)] } : task;
  });
  const isGone = (task: PlanTask): boolean => storyTasks.has(task.id) && isOpen(task) && !has?.has(task.story);
  const left = updated.some(isGone) ? pruneTasks(buildGraph(updated), (task) => !isGone(task)) : updated;
  const hasQaBegun = tasks.some((task) => testsFromOutside(task) && recordOf(state, task.id).startedAt !== undefined);
  const isSame = added.length === 0 && left.length === tasks.length;
  // Once QA has begun, its tasks keep their names, and a new story's QA is left to the next run.
  if (isSame || hasQaBegun) return left;
  return splitQaByEpic(
    left,
    stored.plan,
    tasks.flatMap(({ covers = [] }) => covers.filter((id) => !had?.has(id))),
  );
}

/** The unfinished stories that were written out, and of which only a line of the sprint file is left. */
export function removedStories(before: Plan, after: Plan): string[] {
  const isBare = ({ sprint }: Plan, { file }: Story): boolean => file === sprint?.path;
  const written = new Set(before.stories.filter((story) => !isBare(before, story)).map(({ id }) => id));
  return after.stories
    .filter((story) => isBare(after, story) && written.has(story.id) && !["done", "dropped"].includes(story.status))
    .map(({ id }) => id);
}

/** Unfinished work gains or loses its reviewer, unless it is being reviewed. */
export function withReviewers(state: RunState, tasks: readonly PlanTask[]): PlanTask[] {
  const reviewer = state.spec.settings.requireReview ? "reviewer" : undefined;
  return tasks.map((task) => {
    const isOpen = state.progress[task.id] !== "done" && recordOf(state, task.id).step !== "review";
    return isOpen && kindOf(task).builds ? { ...task, reviewer } : task;
  });
}
