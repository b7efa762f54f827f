import type { Plan, Story } from "./model.js";

interface PlanIndex {
  stories: Map<string, Story>;
  storyIds: Set<string>;
  fingerprints: Map<string, string>;
  /** By epic: the requirements that it covers and no story cites. */
  uncited: Map<string, string[]>;
}

const indexes = new WeakMap<Plan, PlanIndex>();

/** Built once for each plan, so that a question about one story does not cost a pass over all of them. */
export function indexOf(plan: Plan): PlanIndex {
  const index = indexes.get(plan) ?? buildIndex(plan);
  indexes.set(plan, index);
  return index;
}

function buildIndex({ stories, epics, requirements }: Plan): PlanIndex {
  const cited = new Set(stories.flatMap((story) => story.requirements));
  return {
    stories: new Map(stories.map((story) => [story.id, story])),
    storyIds: new Set(stories.filter(({ inEpics }) => inEpics).map(({ id }) => id)),
    fingerprints: new Map(requirements.map(({ id, fingerprint }) => [id, fingerprint])),
    uncited: new Map(epics.map((epic) => [epic.id, epic.requirements.filter((id) => !cited.has(id))])),
  };
}

/** What the story cites, then the requirements of its epic that no story cites. `via` is `story` if it cites any. */
export function requirementsOf(plan: Plan, story: Story): { ids: string[]; via: "story" | "epic" } {
  const inherited = indexOf(plan).uncited.get(story.epic) ?? [];
  return { ids: [...story.requirements, ...inherited], via: story.requirements.length > 0 ? "story" : "epic" };
}

/** What a story's evidence records: each of its defined requirements by id, and the story itself as `story`. */
export function storyFingerprints(plan: Plan, story: Story): Record<string, string> {
  const { fingerprints } = indexOf(plan);
  const covered: Record<string, string> = { story: story.fingerprint };
  for (const id of requirementsOf(plan, story).ids) {
    const fingerprint = fingerprints.get(id);
    if (fingerprint) covered[id] = fingerprint;
  }
  return covered;
}

/** The fingerprint of each requirement, by id. */
export function requirementFingerprints({ requirements }: Plan): Record<string, string> {
  return Object.fromEntries(requirements.map(({ id, fingerprint }) => [id, fingerprint]));
}
