import { BmadError, suggest } from "@bmad/core";
import { isUnfinished, normalizeStoryId, type Place, type Plan, type Story } from "@bmad/documents";

export interface StoryFilter {
  epics?: readonly string[];
  stories?: readonly string[];
}

export function describePlace({ file, line }: Place): string {
  return `${file}:${line}`;
}

/** The unfinished stories that are in one of `epics` or among `stories`; with neither, all of them. */
export function selectStories(plan: Plan, { epics = [], stories = [] }: StoryFilter = {}): Story[] {
  const wantedEpics = known(
    "epic",
    epics.map((id) => id.replace(/^(epic[- ]?)?0*(?=.)/i, "")),
    plan.stories.map(({ epic }) => epic),
  );
  const wanted = known(
    "story",
    stories.map((id) => normalizeStoryId(id) ?? id),
    plan.stories.map(({ id }) => id),
  );
  const takesAll = wantedEpics.size + wanted.size === 0;
  return plan.stories.filter(
    (story) => isUnfinished(story) && (takesAll || wantedEpics.has(story.epic) || wanted.has(story.id)),
  );
}

/** The unfinished stories that are not among `before`, with the unfinished ones that they declare they need. */
export function selectNewStories(plan: Plan, before: readonly string[]): Story[] {
  const unfinished = new Map(plan.stories.filter(isUnfinished).map((story) => [story.id, story]));
  const old = new Set(before);
  const selected = new Set([...unfinished.keys()].filter((id) => !old.has(id)));
  // A set's iterator also visits what is added on the way.
  for (const id of selected) for (const needed of unfinished.get(id)?.dependencies ?? []) selected.add(needed);
  return [...unfinished.values()].filter(({ id }) => selected.has(id));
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
