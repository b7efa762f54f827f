import { parsePlan } from "@bmad/documents";

const PRD = `# Shop

## Functional Requirements

- FR1: A buyer can search the catalogue.
- FR7: A buyer can pay by card.
`;

/** `stories` maps each id to its prerequisites, or to `undefined` if it declares none. */
export function planOf(stories, { done = [], documents = {} } = {}) {
  const written = Object.entries(stories).map(([id, needs]) => {
    const declared = needs ? `**Prerequisites:** ${needs.map((each) => `Story ${each}`).join(", ") || "None"}\n\n` : "";
    return `### Story ${id}: Part ${id}\n\nCard payment. (FR7)\n\n${declared}**Acceptance Criteria:**\n\n- It is paid.\n`;
  });
  const texts = { prd: PRD, epics: `# Epics\n\n## Epic 1: Shop\n\n${written.join("\n")}`, ...documents };
  const statuses = done.map((id) => `  ${id.replace(".", "-")}-part: done\n`).join("");
  return parsePlan({
    documents: Object.fromEntries(Object.entries(texts).map(([kind, text]) => [kind, [{ path: `${kind}.md`, text }]])),
    ...(done.length > 0 && { sprint: { path: "sprint-status.yaml", text: `development_status:\n${statuses}` } }),
  });
}

export const NO_PLAN = parsePlan({ documents: {} });
