import { listSome } from "@bmad/core";
import { type Hold, isUnfinished, type Place, type Plan, type Story } from "@bmad/documents";
import { findProblems } from "@bmad/task-graph";
import type { Dependencies } from "./task.js";

/** Its place is the line that holds it or, for a `dependency`, the story's own. Plain JSON. */
export interface LeftOutStory extends Place {
  id: string;
  title: string;
  cause: Hold["kind"] | "ambiguous-story" | "unknown-dependency" | "dependency-cycle" | "dependency";
  /** A sentence. */
  reason: string;
  /** For a `dependency`: the stories that it needs, and that a run does not finish. */
  waitsFor: string[];
}

type Obstacle = Place & { kind: LeftOutStory["cause"]; reason: string };

export function describePlace({ file, line }: Place): string {
  return `${file}:${line}`;
}

/** The stories that must be done first: those that it declares, or else those of its epic and of the proposal. */
export function prerequisitesOf(story: Story, proposed: Dependencies): readonly string[] {
  return (
    story.dependencies ?? [...(story.epicDependencies ?? []), ...(story.after ?? []), ...(proposed[story.id] ?? [])]
  );
}

/** The stories whose place in the order cannot be told. One odd line must not stop the rest of the plan. */
function findUnorderable(plan: Plan, unfinished: Story[], proposed: Dependencies): Map<string, Obstacle> {
  const known = new Set(plan.stories.map(({ id }) => id));
  const byId = new Map(unfinished.map((story) => [story.id, story]));
  const found = new Map<string, Obstacle>();
  const note = (
    { id, file, line }: Story,
    kind: Obstacle["kind"],
    reason: string,
    at: Place = { file, line },
  ): void => {
    if (!found.has(id)) found.set(id, { kind, reason, file: at.file, line: at.line });
  };
  for (const story of unfinished) {
    const twins = story.alsoDefinedAt.map(describePlace);
    if (twins.length > 0) note(story, "ambiguous-story", `Another story has the same id, at ${listSome(twins, 3)}.`);
    const needs = prerequisitesOf(story, proposed);
    const missing = needs.findIndex((id) => !known.has(id));
    if (missing < 0) continue;
    note(
      story,
      "unknown-dependency",
      `It depends on ${needs[missing]}, which the plan lacks.`,
      story.dependenciesAt?.[missing],
    );
  }
  const tasks = unfinished.map((story) => ({
    id: story.id,
    blockedBy: prerequisitesOf(story, proposed).filter((id) => byId.has(id)),
  }));
  for (const problem of findProblems(tasks)) {
    const story = byId.get(problem.task);
    if (!story || problem.code !== "dependency-cycle") continue;
    note(story, "dependency-cycle", `These stories wait for each other: ${listSome(problem.cycle, 20)}.`);
  }
  return found;
}

/** By id: the stories that wait for a person, and all that need one of them. Those in `named` never wait. */
export function heldStories(
  plan: Plan,
  named: ReadonlySet<string>,
  proposed: Dependencies = {},
): Map<string, LeftOutStory> {
  const unfinished = plan.stories.filter(isUnfinished);
  const needsOf = (story: Story): readonly string[] => prerequisitesOf(story, proposed);
  const unorderable = findUnorderable(plan, unfinished, proposed);
  const holdOf = (story: Story): Obstacle | undefined => story.hold ?? unorderable.get(story.id);
  const isHeld = (story: Story): boolean => holdOf(story) !== undefined && !named.has(story.id);
  const stopsAtCheckpoint = ({ doneCheckpoint, status }: Story): boolean =>
    doneCheckpoint === true && status !== "review";
  const stopped = unfinished.filter((story) => isHeld(story) || stopsAtCheckpoint(story));
  if (stopped.length === 0) return new Map();
  const staysOpen = new Set(stopped.map(({ id }) => id));

  const dependents = new Map(unfinished.map(({ id }): [string, string[]] => [id, []]));
  for (const story of unfinished) {
    if (!named.has(story.id)) for (const id of needsOf(story)) dependents.get(id)?.push(story.id);
  }
  // A set's iterator also visits what is added on the way.
  for (const id of staysOpen) for (const dependent of dependents.get(id) ?? []) staysOpen.add(dependent);

  const checkpoints = new Set(unfinished.filter(stopsAtCheckpoint).map(({ id }) => id));
  const held = new Map<string, LeftOutStory>();
  for (const story of unfinished.filter(({ id }) => !named.has(id))) {
    const { id, title } = story;
    const hold = holdOf(story);
    const waitsFor = hold ? [] : needsOf(story).filter((needed) => staysOpen.has(needed));
    if (!hold && waitsFor.length === 0) continue;
    const { file, line } = hold ?? story;
    const reason = hold?.reason ?? needing(waitsFor, checkpoints);
    held.set(id, { id, title, cause: hold?.kind ?? "dependency", reason, waitsFor, file, line });
  }
  return held;
}

/** A story with a checkpoint is listed among those to build, so only this says why the others wait for it. */
function needing(ids: string[], checkpoints: ReadonlySet<string>): string {
  const needs = `It needs ${ids.length > 1 ? "stories" : "story"} ${listSome(ids)}.`;
  const seen = ids.filter((id) => checkpoints.has(id));
  return seen.length === 0 ? needs : `${needs} A person must see ${listSome(seen)} once built.`;
}
