import { findEpics } from "../epics/find-epics.js";
import type { Plan, SourceText } from "../model.js";
import { isUnfinished } from "../stories/status.js";
import { groupBy } from "../text/collections.js";
import { parseMarkdown } from "../text/markdown.js";
import { fittingKeys, titlesAgree } from "./key-fit.js";
import { readSprint } from "./sprint.js";

/** Whether the sprint file still has stories of these epics to do. */
export function hasWorkIn(epics: SourceText[], sprint: SourceText): boolean {
  const { stories } = findEpics(epics.map(parseMarkdown), []);
  const { entries } = readSprint(sprint, new Set(stories.map(({ id }) => id)));
  return fittingKeys(entries, stories).some(isUnfinished);
}

/**
 * A test of whether the sprint file follows other epics than the plan's, or `undefined` if it cannot. A run adds keys
 * for the epics that were chosen, and that must never change the choice. So only keys that fit one side count, and
 * each story that the two have in common counts for the plan's, whether it has a key yet or not.
 */
export function rivalTest(plan: Plan, sprint: SourceText): ((epics: SourceText[]) => boolean) | undefined {
  const own = plan.stories.filter(({ inEpics }) => inEpics);
  const ownById = groupBy(own, ({ id }) => id);
  const all = plan.sprint?.entries ?? [];
  const ours = new Set(fittingKeys(all, own).map(({ key }) => key));
  if (ours.size * 2 >= all.length) return undefined;
  return (epics) => {
    const { stories } = findEpics(epics.map(parseMarkdown), []);
    const { entries } = readSprint(sprint, new Set(stories.map(({ id }) => id)));
    const theirs = new Set(fittingKeys(entries, stories).map(({ key }) => key));
    const common = stories.filter(({ id, title }) => ownById.get(id)?.some((each) => titlesAgree(title, each.title)));
    return countBeyond(theirs, ours) > 2 * countBeyond(ours, theirs) + common.length;
  };
}

function countBeyond(keys: Set<string>, others: Set<string>): number {
  return [...keys].filter((key) => !others.has(key)).length;
}
