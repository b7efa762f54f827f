import type { Story } from "../model.js";
import { addTo, distinct, groupBy } from "../text/collections.js";
import type { Declaration } from "./declarations.js";
import type { Reference } from "./references.js";

export interface Declarations {
  stories: Map<string, Declaration[]>;
  /** Has a key for every epic. */
  epics: Map<string, Declaration[]>;
}

/** Past this many, "all previous stories" starts at the last story that said the same: equal order, linear size. */
const longestPrevious = 200;

/** Gives each story's dependencies, in the order of `stories`. */
export function resolveDependencies(stories: Story[], declarations: Declarations): (string[] | null)[] {
  const ids = stories.map(({ id }) => id);
  const positions = new Map(ids.map((id, position) => [id, position]));
  const members = groupBy(stories, ({ epic }) => epic);
  const epics = [...members.keys()];
  const epicPositions = new Map(epics.map((id, position) => [id, position]));
  let barrier = 0;

  function expand({ kind, id, through }: Reference, position: number): string[] {
    if (kind === "story") return span(ids, positions, id, through);
    if (kind === "epic") {
      return span(epics, epicPositions, id, through).flatMap(
        (epic) => members.get(epic)?.map((story) => story.id) ?? (declarations.epics.has(epic) ? [] : [`Epic ${epic}`]),
      );
    }
    const previous = ids.slice(position > longestPrevious ? barrier : 0, position);
    barrier = position;
    return previous;
  }

  /** Only a plain list may point forward or at nothing: that is a mistake to report. Prose must not invent one. */
  function resolve(reference: Reference, story: Story, position: number): string[] {
    const ownEpic = reference.kind === "epic" && (reference.id === story.epic || reference.through === story.epic);
    const found = expand(reference, position);
    return reference.listed && !ownEpic ? found : found.filter((id) => (positions.get(id) ?? position) < position);
  }

  const blockers = blockersOf(declarations.stories, "story");
  const epicBlockers = blockersOf(declarations.epics, "epic");
  return stories.map((story, position) => {
    // Its id may mean another story in the plan that it came from, and so may the ids that it names.
    if (story.status === "done" && story.alsoDefinedAt.length > 0) return null;
    const said = declarations.stories.get(story.id) ?? [];
    const own = said.flatMap(({ needs }) => needs).flatMap((reference) => resolve(reference, story, position));
    if (own.length === 0 && !said.some(({ independent }) => independent)) return null;
    const followsSibling = own.some((id) => stories[positions.get(id) ?? -1]?.epic === story.epic);
    const ofEpic = (declarations.epics.get(story.epic) ?? []).flatMap(({ needs }) => needs);
    const implied = [
      ...(blockers.get(story.id) ?? []),
      ...(followsSibling ? [] : [...ofEpic, ...(epicBlockers.get(story.epic) ?? [])]),
    ]
      .filter(({ kind }) => kind !== "all-previous")
      .flatMap((reference) => resolve({ ...reference, listed: false }, story, position))
      .filter((id) => blockers.has(story.id) || stories[positions.get(id) ?? -1]?.epic !== story.epic);
    return distinct([...own, ...implied]);
  });
}

function span(ids: string[], positions: Map<string, number>, first: string, last = first): string[] {
  const [from, to] = [positions.get(first), positions.get(last)];
  return from !== undefined && to !== undefined && from <= to ? ids.slice(from, to + 1) : distinct([first, last]);
}

/** Turns "A blocks B" round, by B. */
function blockersOf(declarations: Map<string, Declaration[]>, kind: Reference["kind"]): Map<string, Reference[]> {
  const blockers = new Map<string, Reference[]>();
  for (const [id, all] of declarations) {
    for (const blocked of all.flatMap(({ blocks }) => blocks)) {
      if (blocked.kind === kind) addTo(blockers, blocked.id, { kind, id, listed: false });
    }
  }
  return blockers;
}
