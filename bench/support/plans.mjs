// Generated plans, as maps from path to text.

export const range = (length) => Array.from({ length }, (_, index) => index + 1);
export const each = (length, write) => range(length).map(write).join("");

/** Short stories in epics of ten, each with a requirement. The first `done` are done; `chained` ones need the last. */
export function longPlan(count, { done = 0, chained = false } = {}) {
  const place = (n) => [Math.ceil(n / 10), ((n - 1) % 10) + 1];
  function story(n) {
    const [epic, number] = place(n);
    return `${number === 1 ? `## Epic ${epic}: Book ${epic}\n\n` : ""}### Story ${epic}.${number}: Post entry ${n}

As a keeper, I want it on record (FR${n}).

**Acceptance Criteria:**

1. The entry is listed.
2. The balance includes it.

**Prerequisites:** ${chained && number > 1 ? `Story ${epic}.${number - 1}` : "None"}

`;
  }
  const requirement = (n) => `- FR${n}: A keeper can post entry number ${n} to the ledger.\n`;
  const status = (n) => `  ${place(n).join("-")}-post-entry: ${n <= done ? "done" : "backlog"}\n`;
  return {
    "artifacts/planning/prd.md": `# Ledger\n\n## Requirements\n\n${each(count, requirement)}`,
    "artifacts/implementation/epics.md": `# Epics\n\n${each(count, story)}`,
    "artifacts/implementation/sprint-status.yaml": `development_status:\n${each(count, status)}`,
  };
}

/** About 1 kB of the Markdown that agents write: long lines, inline markup, nested lists, a table and code. */
const section = (n) => `### Concern ${n}

The **ledger view** keeps \`Entry${n}\` in step with the journal — when a keeper posts, the balance is worked out again from the opening figure, and *never* from a cached total. See [the journal](./journal.md#part-${n}) for the order in which entries apply.

- **Posting:** \`post(entry)\` checks the account, the date and the amount before it writes anything to the journal.
  - A closed period refuses the entry, and the form keeps what the keeper typed so that nothing is lost.
  - An amount with more than two decimals is rounded half to even, as the bank's statement does.
- [x] Show the new balance in the side panel as soon as the journal has accepted the entry.

| Field | Type | Rule |
| --- | --- | --- |
| \`amount\` | decimal | Not zero, and within the account's limit |
| \`date\` | day | Inside an open period |

\`\`\`ts
const entry = journal.post({ account, amount, date });
ledger.refresh(entry.account);
\`\`\`

`;

const document = (title, kilobytes, head = "") => `# ${title}\n\n${head}## Details\n\n${each(kilobytes, section)}`;

/** A small BMAD 6 project in mid-sprint: 12 requirements, 7 stories with long files, and the papers that gather. */
export function typicalProject() {
  const [planning, implementation] = ["_bmad-output/planning-artifacts", "_bmad-output/implementation-artifacts"];
  const id = (n) => (n <= 4 ? `1.${n}` : `2.${n - 4}`);
  const key = (n) => `${id(n).replace(".", "-")}-post-entry`;
  const status = (n) => (n <= 4 ? "done" : n < 7 ? "review" : "ready-for-dev");
  const criteria = each(
    8,
    (n) => `${n}. **Given** book ${n} is open, **when** I post, **then** the entry is listed.\n`,
  );
  const story = (n) =>
    `As a keeper, I want entry ${n} on record (FR${n}, FR${n + 5}).\n\n**Acceptance Criteria:**\n\n${criteria}\n`;
  const outline = (n) =>
    `${id(n).endsWith(".1") ? `## Epic ${id(n)[0]}: Books\n\n` : ""}### Story ${id(n)}: Post entry\n\n${story(n)}`;
  const requirements = each(12, (n) => `- FR${n}: A keeper can post an entry of kind ${n} to the ledger.\n`);
  const files = (count, entry) => Object.fromEntries(range(count).map(entry));
  return {
    "_bmad/_config/manifest.yaml": "installation:\n  version: 6.8.0\n",
    "_bmad/bmm/config.yaml": `planning_artifacts: "{project-root}/${planning}"\nimplementation_artifacts: "{project-root}/${implementation}"\n`,
    "_bmad-output/specs/spec-rounding/SPEC.md": document("Rounding", 6),
    [`${planning}/prds/prd-ledger/prd.md`]: document("Ledger", 30, `## Functional Requirements\n\n${requirements}\n`),
    ...files(6, (n) => [`${planning}/prds/prd-ledger/review-${n}.md`, document("Review", 14)]),
    [`${planning}/ux-designs/ux-ledger/DESIGN.md`]: document("Design", 9),
    [`${planning}/ux-designs/ux-ledger/EXPERIENCE.md`]: document("Experience", 22),
    ...files(3, (n) => [`${planning}/ux-designs/ux-ledger/review-${n}.md`, document("Review", 8)]),
    [`${planning}/architecture.md`]: document("Architecture", 34),
    [`${planning}/implementation-readiness-report.md`]: document("Readiness", 20),
    [`${planning}/epics.md`]: `${document("Epics", 16)}${each(7, outline)}`,
    [`${implementation}/sprint-status.yaml`]: `development_status:\n${each(7, (n) => `  ${key(n)}: ${status(n)}\n`)}`,
    ...files(7, (n) => [
      `${implementation}/${key(n)}.md`,
      document(`Story ${id(n)}: Post entry`, 36, `Status: ${status(n)}\n\n${story(n)}`),
    ]),
    ...files(15, (n) => [`${implementation}/spec-fix-${n}.md`, document("A small fix", 9)]),
  };
}
