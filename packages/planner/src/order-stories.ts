import { BmadError } from "@bmad/core";
import { isUnfinished, type Plan, type Story } from "@bmad/documents";
import { buildGraph, findProblems, type Task } from "@bmad/task-graph";
import { describePlace, prerequisitesOf } from "./held-stories.js";
import type { Dependencies, EdgeSource } from "./task.js";

export interface OrderedStory extends Task {
  story: Story;
  source: EdgeSource;
}

/**
 * What each of `stories` waits for among them: what it declares, else what was proposed for it, else every story that
 * is written before it. Where its epic declares what it needs, that takes the place of the other epics' order. Throws on an ambiguous id, an unknown or left-out dependency, and a cycle.
 */
export function orderStories(plan: Plan, stories: readonly Story[], proposed: Dependencies = {}): OrderedStory[] {
  const all = new Map(plan.stories.map((story) => [story.id, story]));
  const selected = new Set(stories.map(({ id }) => id));
  const linked = stories.map((story): OrderedStory => {
    refuseAmbiguous(story);
    const source = story.dependencies ? "declared" : proposed[story.id] ? "proposed" : "order";
    const needs = [...new Set(story.dependencies ?? proposed[story.id])];
    for (const id of needs) if (!selected.has(id)) refuseMissing(story, source, id, all.get(id));
    const blockedBy = [...new Set(prerequisitesOf(story, proposed))].filter((id) => selected.has(id));
    return { id: story.id, story, source, blockedBy };
  });
  refuseCycle(linked);

  // Sorted first, so that written order never contradicts a story that declares a later one.
  const sorted = buildGraph(linked).tasks;
  // The stories that nothing waits for yet: in the whole plan, and within each epic.
  const last = new Set<string>();
  const lastInEpic = new Map<string, Set<string>>();
  const edges = new Map<string, readonly string[]>();
  return sorted.map((entry) => {
    const { id, story, source } = entry;
    const siblings = lastInEpic.get(story.epic) ?? new Set();
    let { blockedBy } = entry;
    if (source === "order" && story.epicDependencies) {
      const follows = [...siblings].some((sibling) => all.get(sibling)?.epicDependencies);
      const implied = new Set(blockedBy.flatMap((needed) => edges.get(needed) ?? []));
      const isOwn = (needed: string): boolean =>
        follows ? story.after?.includes(needed) === true : !implied.has(needed);
      blockedBy = [...new Set([...blockedBy.filter(isOwn), ...siblings])];
    } else if (source === "order") blockedBy = [...last];
    const passed = story.alongside?.filter((other) => !entry.blockedBy.includes(other));
    if (passed) blockedBy = passing(blockedBy, passed, edges);
    for (const needed of blockedBy) for (const ends of [last, siblings]) ends.delete(needed);
    last.add(id);
    lastInEpic.set(story.epic, siblings.add(id));
    edges.set(id, blockedBy);
    return { ...entry, blockedBy };
  });
}

/** Puts in the place of each of `others` what that story itself waits for. */
function passing(blockedBy: readonly string[], others: string[], edges: Map<string, readonly string[]>): string[] {
  const passed = new Set(others);
  const reached = new Set(blockedBy);
  // A set's iterator also visits what is added on the way.
  for (const id of reached) if (passed.has(id)) for (const needed of edges.get(id) ?? []) reached.add(needed);
  const kept = [...reached].filter((id) => !passed.has(id));
  const implied = new Set(kept.flatMap((id) => edges.get(id) ?? []));
  for (const id of implied) for (const needed of edges.get(id) ?? []) implied.add(needed);
  return kept.filter((id) => !implied.has(id));
}

function refuseAmbiguous(story: Story): void {
  if (story.alsoDefinedAt.length === 0) return;
  const places = [story, ...story.alsoDefinedAt].map(describePlace).join(" and at ");
  throw new BmadError("ambiguous-story", `Story ${story.id} is defined at ${places}.`, {
    hint: "Renumber or remove one of them, or leave the story out with --epic or --story.",
  });
}

function refuseMissing(story: Story, source: EdgeSource, id: string, dependency: Story | undefined): void {
  if (!dependency) {
    const place = source === "declared" ? describePlace(story) : "The dependencies file";
    throw new BmadError("unknown-dependency", `${place}: story ${story.id} depends on ${id}, which does not exist.`, {
      hint: "Correct the id, or remove the dependency.",
    });
  }
  if (source === "declared" && isUnfinished(dependency)) {
    throw new BmadError("unfinished-dependency", `Story ${story.id} depends on story ${id}, which is not done.`, {
      hint: `Add --story ${id}, or build that story first.`,
      kind: "usage",
    });
  }
}

function refuseCycle(linked: OrderedStory[]): void {
  const problem = findProblems(linked).find((each) => each.code === "dependency-cycle");
  const first = linked.find(({ id }) => id === problem?.task);
  if (!problem || !first) return;
  const chain = [...problem.cycle, problem.task].join(" → ");
  throw new BmadError(
    "dependency-cycle",
    `${describePlace(first.story)}: these stories wait for each other: ${chain}.`,
    {
      hint: "Remove one of these dependencies, from the story or from the dependencies file.",
    },
  );
}
