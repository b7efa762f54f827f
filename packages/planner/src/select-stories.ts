import { BmadError, suggest } from "@bmad/core";
import { isUnfinished, normalizeStoryId, type Plan, type Story } from "@bmad/documents";
import { heldStories, type LeftOutStory, prerequisitesOf } from "./held-stories.js";
import type { Dependencies } from "./task.js";

export interface StoryFilter {
  epics?: readonly string[];
  /** A story that is named here is taken even if it is on hold. */
  stories?: readonly string[];
  /** For stories that declare no dependencies. Written order alone never makes a story wait for one on hold. */
  proposed?: Dependencies | null | undefined;
}

/**
 * The unfinished stories that are in one of `epics` or among `stories`; with neither, all of them.
 * It is without those that `leftOutStories` gives.
 */
export function selectStories(plan: Plan, filter: StoryFilter = {}): Story[] {
  const { asked, held } = applyFilter(plan, filter);
  return asked.filter(({ id }) => !held.has(id));
}

/** The stories that the filter asks for, but that wait for a person or for a story that does. In written order. */
export function leftOutStories(plan: Plan, filter: StoryFilter = {}): LeftOutStory[] {
  const { asked, held } = applyFilter(plan, filter);
  return asked.flatMap(({ id }) => held.get(id) ?? []);
}

function applyFilter(plan: Plan, filter: StoryFilter): { asked: Story[]; held: Map<string, LeftOutStory> } {
  const { epics = [], stories = [], proposed } = filter;
  const wantedEpics = known(
    "epic",
    epics.map((id) => id.replace(/^(epic[- ]?)?0*(?=.)/i, "")),
    plan.stories.map(({ epic }) => epic),
  );
  const ids = plan.stories.map(({ id }) => id);
  const wanted = known(
    "story",
    stories.map((id) => (ids.includes(id) ? id : (normalizeStoryId(id) ?? id))),
    ids,
  );
  const takesAll = wantedEpics.size + wanted.size === 0;
  const asked = plan.stories.filter(
    (story) => isUnfinished(story) && (takesAll || wantedEpics.has(story.epic) || wanted.has(story.id)),
  );
  return { asked, held: heldStories(plan, wanted, proposed ?? undefined) };
}

/** The unfinished stories that are not among `before`, with the unfinished ones that they declare they need. */
export function selectNewStories(plan: Plan, before: readonly string[]): Story[] {
  const old = new Set(before);
  const free = new Map(selectStories(withNewStoriesTracked(plan, old)).map((story) => [story.id, story]));
  const selected = new Set([...free.keys()].filter((id) => !old.has(id)));
  // A set's iterator also visits what is added on the way.
  for (const id of selected) {
    const story = free.get(id);
    for (const needed of story ? prerequisitesOf(story, {}) : []) selected.add(needed);
  }
  return [...free.values()].filter(({ id }) => selected.has(id));
}

/** The stories that are not among `before`, and that wait for a person or for a story that does. */
export function leftOutNewStories(plan: Plan, before: readonly string[], filter: StoryFilter = {}): LeftOutStory[] {
  const old = new Set(before);
  return leftOutStories(withNewStoriesTracked(plan, old), filter).filter(({ id }) => !old.has(id));
}

/** A story that was just written has no status yet, and cannot be finished already. */
function withNewStoriesTracked(plan: Plan, old: ReadonlySet<string>): Plan {
  const stories = plan.stories.map((story) =>
    story.hold?.kind === "untracked" && !old.has(story.id) ? { ...story, hold: undefined } : story,
  );
  return { ...plan, stories };
}

function known(what: "epic" | "story", wanted: string[], all: string[]): Set<string> {
  const existing = new Set(all);
  const unknown = wanted.find((id) => !existing.has(id));
  if (unknown === undefined) return new Set(wanted);
  const near = suggest(unknown, existing);
  throw new BmadError(`unknown-${what}`, `The plan has no ${what} ${unknown}.`, {
    hint: near.length > 0 ? `The nearest are ${near.join(", ")}.` : "`bmad-swarm plan` lists the stories.",
    kind: "not-found",
  });
}
