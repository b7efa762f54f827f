import type { Plan, Story } from "@bmad/documents";
import { buildGraph, pruneTasks } from "@bmad/task-graph";
import { prerequisitesOf } from "./held-stories.js";
import { type OrderedStory, orderStories } from "./order-stories.js";
import type { Rebuild } from "./rebuild.js";
import { createTask, type Dependencies, type PlanTask, storyTaskId } from "./task.js";

export interface StoryTaskOptions {
  proposed?: Dependencies | undefined;
  /** The enabled agents. */
  team: readonly string[];
  requireReview: boolean;
  /** The project has no tests yet. */
  greenfield: boolean;
  /** For the finished stories that are built again. */
  rebuilds?: readonly Rebuild[] | undefined;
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
  const rebuild = options.rebuilds?.find((each) => each.story === story.id);
  const build = createTask({
    ...shared,
    id: storyTaskId(story.id),
    title: story.title,
    kind: "story",
    agent: "developer",
    blockedBy: after,
    because: Object.fromEntries(
      blockedBy.map((id) => [storyTaskId(id), prerequisitesOf(story, {}).includes(id) ? "declared" : source]),
    ),
    ...(options.requireReview && { reviewer: "reviewer" }),
    ...(story.status === "review" && { alreadyBuilt: true }),
    ...(setsUpTests && { setsUpTests }),
    ...(rebuild && { rebuilds: [rebuild] }),
  });
  const isWritten = story.criteria.length > 0 || story.ticket || build.alreadyBuilt || rebuild;
  if (isWritten || !options.team.includes("story-engineer")) return [build];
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

/** Puts `stories` in the place of the story tasks or their stand-in, and drops the tasks that need more stories. */
export function replaceStories(all: readonly PlanTask[], stories: readonly PlanTask[]): PlanTask[] {
  const count = stories.filter(({ kind }) => kind === "story").length;
  const isWorthIt = ({ minStories = 0 }: PlanTask): boolean => count >= minStories;
  const tasks = all.every(isWorthIt) ? all : pruneTasks(buildGraph(all), isWorthIt);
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
