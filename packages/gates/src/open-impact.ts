import type { Plan } from "@bmad/documents";
import { deriveImpact, type Impact } from "./impact.js";
import type { GateInput } from "./input.js";

/**
 * The stories that an earlier plan had, and that have not been finished since. A finished story with evidence is left
 * out, because its fingerprints show whether it is stale.
 */
export function storiesNotBuiltSince(before: Plan, { plan, evidence = {} }: GateInput): string[] {
  const statusBefore = new Map(before.stories.map(({ id, status }) => [id, status]));
  return plan.stories
    .filter(({ id, status }) =>
      status === "done"
        ? statusBefore.get(id) === "done" && !evidence[id]
        : status !== "dropped" && statusBefore.has(id),
    )
    .map(({ id }) => id);
}

/**
 * The last change to the requirements, and each earlier one that a story has not been built to. `history` holds the
 * plan as it was before each change, newest first. `earliest` is the index of the oldest that has a wording here.
 */
export function deriveOpenImpact(history: Plan[], input: GateInput): Impact & { earliest: number } {
  const impacts = history.map((before) => deriveImpact(before, input.plan));
  const last = impacts.findIndex(({ requirements }) => requirements.length > 0);
  // A story is compared with the oldest plan that it dates from, so a change that was later undone does not count.
  const baselines = new Map(
    history.flatMap((before, index) => storiesNotBuiltSince(before, input).map((id) => [id, index] as const)),
  );
  const open = impacts.map((impact, index): Impact => {
    if (index === last) return impact;
    const stories = impact.stories.filter(({ id }) => baselines.get(id) === index);
    const touching = new Set(stories.flatMap(({ requirements }) => requirements));
    return { stories, requirements: impact.requirements.filter(({ id }) => touching.has(id)) };
  });
  return {
    requirements: lastOfEach(open.flatMap(({ requirements }) => requirements)),
    stories: lastOfEach(open.flatMap(({ stories }) => stories)),
    earliest: open.findLastIndex(({ requirements }) => requirements.length > 0),
  };
}

function lastOfEach<Item extends { id: string }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}
