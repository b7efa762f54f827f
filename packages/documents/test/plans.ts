import { parsePlan } from "../src/index.js";

/** A plan from plain texts. `stories` maps file names to texts. */
export function planOf({ prd, epics, sprint, stories = {} }: { prd?; epics?; sprint?; stories? }) {
  const file = (path, text) => (text === undefined ? undefined : [{ path, text }]);
  return parsePlan({
    documents: { prd: file("prd.md", prd), epics: file("epics.md", epics) },
    sprint: file("sprint-status.yaml", sprint)?.[0],
    stories: Object.entries<string>(stories).map(([name, text]) => ({ path: `stories/${name}`, text })),
  });
}

export const ids = (items) => items.map(({ id }) => id);
export const codes = (plan) => plan.diagnostics.map(({ code }) => code);
export const byId = (items, field) => Object.fromEntries(items.map((item) => [item.id, item[field]]));

/** A complete story, with `more` after its criteria. */
export function story(id, more = "") {
  return `### Story ${id}: Lend tool ${id}\n\nAs a member, I want the tool.\n\n**Acceptance Criteria:**\n\n1. It is lent.\n\n${more}\n\n`;
}
