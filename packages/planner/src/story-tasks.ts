import type { Plan, Story } from "@bmad/documents";
import { buildGraph, pruneTasks } from "@bmad/task-graph";
import { type OrderedStory, orderStories } from "./order-stories.js";
import { createTask, type Dependencies, type PlanTask, storyTaskId } from "./task.js";

export interface StoryTaskOptions {
  proposed?: Dependencies | undefined;
  /** The enabled agents. */
  team: readonly string[];
  requireReview: boolean;
  /** The project has no tests yet. */
  greenfield: boolean;
}

/** One task for each story, and before it one that writes the story out if it has no acceptance criteria. */
export function planStories(plan: Plan, stories: readonly Story[], options: StoryTaskOptions): PlanTask[] {
  const ordered = orderStories(plan, stories, options.proposed);
  const founder = options.greenfield ? ordered[0]?.id : undefined;
  return ordered.flatMap((entry) => {
    const waitsForTests = founder !== undefined && entry.id !== founder && entry.blockedBy.length === 0;
    const linked: OrderedStory = waitsForTests ? { ...entry, blockedBy: [founder], source: "order" } : entry;
    return tasksOf(linked, entry.id === founder, options);
  });
}

export function tasksOf(
  { story, blockedBy, source }: OrderedStory,
  setsUpTests: boolean,
  options: StoryTaskOptions,
): PlanTask[] {
  const after = blockedBy.map(storyTaskId);
  const shared = { story: story.id, phase: "implementation" } as const;
  const build = createTask({
    ...shared,
    id: storyTaskId(story.id),
    title: story.title,
    kind: "story",
    agent: "developer",
    blockedBy: after,
    because: Object.fromEntries(after.map((id) => [id, source])),
    ...(options.requireReview && { reviewer: "reviewer" }),
    ...(story.status === "review" && { alreadyBuilt: true }),
    ...(setsUpTests && { setsUpTests }),
  });
  if (story.criteria.length > 0 || build.alreadyBuilt || !options.team.includes("story-engineer")) return [build];
  const id = `write-${story.id}`;
  const title = `Write out story ${story.id}`;
  return [
    createTask({
      ...shared,
      id,
      title,
      kind: "story-file",
      agent: "story-engineer",
      blockedBy: after,
      because: build.because,
    }),
    { ...build, blockedBy: [...after, id] },
  ];
}

/** Puts `stories` in the place of the story tasks, or of their stand-in, that `tasks` has now. */
export function replaceStories(tasks: readonly PlanTask[], stories: readonly PlanTask[]): PlanTask[] {
  const old = tasks.filter(({ kind, story }) => kind === "stories" || story !== undefined);
  const oldIds = new Set(old.map(({ id }) => id));
  const isKept = (id: string): boolean => !oldIds.has(id);
  const before = [...new Set(old.flatMap(({ blockedBy }) => blockedBy.filter(isKept)))];
  const needed = new Set(stories.flatMap(({ blockedBy }) => blockedBy));
  const last = stories.length > 0 ? stories.map(({ id }) => id).filter((id) => !needed.has(id)) : before;

  return tasks.flatMap((task) => {
    if (task === old[0]) {
      return stories.map((story) => (story.blockedBy.length > 0 ? story : { ...story, blockedBy: before }));
    }
    if (!isKept(task.id)) return [];
    return task.blockedBy.every(isKept)
      ? task
      : { ...task, blockedBy: [...new Set([...task.blockedBy.filter(isKept), ...last])] };
  });
}

export function storiesOnly(tasks: readonly PlanTask[]): PlanTask[] {
  return pruneTasks(buildGraph(tasks), ({ story }) => story !== undefined);
}
