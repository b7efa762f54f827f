import { listSome } from "@bmad/core";
import { type Hold, isUnfinished, type Place, type Plan, type Story } from "@bmad/documents";
import type { Dependencies } from "./task.js";

/** Its place is the line that holds it or, for a `dependency`, the story's own. Plain JSON. */
export interface LeftOutStory extends Place {
  id: string;
  title: string;
  cause: Hold["kind"] | "dependency";
  /** A sentence. */
  reason: string;
  /** For a `dependency`: the stories that it needs, and that a run does not finish. */
  waitsFor: string[];
}

/** By id: the stories that wait for a person, and all that need one of them. Those in `named` never wait. */
export function heldStories(
  plan: Plan,
  named: ReadonlySet<string>,
  proposed: Dependencies = {},
): Map<string, LeftOutStory> {
  const unfinished = plan.stories.filter(isUnfinished);
  const needsOf = (story: Story): readonly string[] => story.dependencies ?? proposed[story.id] ?? [];
  const isHeld = (story: Story): boolean => story.hold !== undefined && !named.has(story.id);
  const stopsAtCheckpoint = ({ doneCheckpoint, status }: Story): boolean =>
    doneCheckpoint === true && status !== "review";
  const staysOpen = new Set(
    unfinished.filter((story) => isHeld(story) || stopsAtCheckpoint(story)).map(({ id }) => id),
  );
  if (staysOpen.size === 0) return new Map();

  const dependents = new Map(unfinished.map(({ id }): [string, string[]] => [id, []]));
  for (const story of unfinished) {
    if (!named.has(story.id)) for (const id of needsOf(story)) dependents.get(id)?.push(story.id);
  }
  // A set's iterator also visits what is added on the way.
  for (const id of staysOpen) for (const dependent of dependents.get(id) ?? []) staysOpen.add(dependent);

  const checkpoints = new Set(unfinished.filter(stopsAtCheckpoint).map(({ id }) => id));
  const held = new Map<string, LeftOutStory>();
  for (const story of unfinished.filter(({ id }) => !named.has(id))) {
    const { id, title, hold } = story;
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
