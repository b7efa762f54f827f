import type { Epic, Plan, Requirement, Story } from "./model.js";
import { compareNaturally } from "./text/plain.js";

interface PlanIndex {
  stories: Map<string, Story>;
  storyIds: Set<string>;
  requirements: Map<string, Requirement>;
  /** By epic: the requirements that it covers and no story cites. */
  uncited: Map<string, string[]>;
  /** The epics of a ticket tree in which some ticket says what it covers. */
  itemized: Set<string>;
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
    requirements: new Map(requirements.map((requirement) => [requirement.id, requirement])),
    uncited: new Map(epics.map((epic) => [epic.id, epic.requirements.filter((id) => !cited.has(id))])),
    itemized: new Set(stories.filter((story) => story.ticket && story.requirements.length > 0).map(({ epic }) => epic)),
  };
}

/** Whether the plan says which functional requirements are this story's, so that no others are. */
export function namesItsRequirements(plan: Plan, story: Story): boolean {
  const { requirements, itemized } = indexOf(plan);
  return itemized.has(story.epic) || story.requirements.some((id) => requirements.get(id)?.kind === "functional");
}

/** The requirements of an epic that no story cites. */
export function uncitedRequirements(plan: Plan, epic: string): string[] {
  return indexOf(plan).uncited.get(epic) ?? [];
}

/**
 * What the story cites, then the requirements of its epic that no story cites. One that names its own takes only the
 * non-functional ones of those. `via` is `story` if it cites any.
 */
export function requirementsOf(plan: Plan, story: Story): { ids: string[]; via: "story" | "epic" } {
  const { requirements } = indexOf(plan);
  const isExact = namesItsRequirements(plan, story);
  const inherited = uncitedRequirements(plan, story.epic).filter(
    (id) => !isExact || requirements.get(id)?.kind === "non-functional",
  );
  return { ids: [...story.requirements, ...inherited], via: story.requirements.length > 0 ? "story" : "epic" };
}

/**
 * What a story's evidence records: each of its defined requirements by id, and the story itself as `story`.
 * To compare with a record, pass it: a requirement that has since left the story is still what it was tested against.
 */
export function storyFingerprints(
  plan: Plan,
  story: Story,
  recorded: Readonly<Record<string, string>> = {},
): Record<string, string> {
  const { requirements } = indexOf(plan);
  const ids = [...requirementsOf(plan, story).ids, ...Object.keys(recorded)];
  return recordFingerprints([{ ...story, id: "story" }, ...ids.flatMap((id) => requirements.get(id) ?? [])]);
}

const codeKey = "code:";

/** What a record keeps of each part: its fingerprint under its id, and that of its code under `code:` and its id. */
export function recordFingerprints(
  parts: readonly Pick<Requirement, "id" | "fingerprint" | "codeFingerprint">[],
): Record<string, string> {
  const record: Record<string, string> = {};
  for (const { id, fingerprint, codeFingerprint } of parts) {
    record[id] = fingerprint;
    if (codeFingerprint !== undefined) record[codeKey + id] = codeFingerprint;
  }
  return record;
}

/** The ids of the parts that were added, removed or changed since a record. Older records say nothing of code. */
export function changedFingerprints(
  recorded: Readonly<Record<string, string>>,
  now: Readonly<Record<string, string>>,
): string[] {
  const hasChanged = (id: string): boolean =>
    recorded[id] !== now[id] || (codeKey + id in recorded && recorded[codeKey + id] !== (now[codeKey + id] ?? ""));
  return Object.keys({ ...recorded, ...now }).filter((key) => !key.startsWith(codeKey) && hasChanged(key));
}

/** Every epic, whether or not the epics document has it. Each other one stands where its number belongs. */
export function listEpics({ epics, otherEpics }: Plan): Epic[] {
  return otherEpics ? [...epics, ...otherEpics].sort((a, b) => compareNaturally(a.id, b.id)) : epics;
}

/** The fingerprint of each requirement, by id. */
export function requirementFingerprints({ requirements }: Plan): Record<string, string> {
  return Object.fromEntries(requirements.map(({ id, fingerprint }) => [id, fingerprint]));
}
