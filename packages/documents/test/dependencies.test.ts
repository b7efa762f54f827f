import { expect, test } from "vitest";
import { parsePlan } from "../src/index.js";
import { byId, planOf, story } from "./plans.js";

/** The dependencies of story 2.3, in a plan of 1.1, 1.2 and 2.1 to 2.4. */
function dependenciesOf(declaration, { intro = "", file }: { intro?; file? } = {}) {
  const epics = `## Epic 1: Loans\n${story("1.1")}${story("1.2")}## Epic 2: Fees\n\n${intro}\n\n${story("2.1")}${story("2.2")}${story("2.3", declaration)}${story("2.4")}`;
  return byId(planOf({ epics, stories: file && { "2-3-lend.md": file } }).stories, "dependencies")["2.3"];
}

test.each([
  ["None", []],
  ["None (but see Story 1.1)", []],
  ["N/A", []],
  ["Standalone.", []],
  ["Standalone. Extends the form of Story 1.2.", ["1.2"]],
  ["Independent", []],
  ["Standalone server from Story 1.1", ["1.1"]],
  ["Aucun", []],
  ["Story 1.1, Story 1.2", ["1.1", "1.2"]],
  ["Story 1.1,\nStory 1.2", ["1.1", "1.2"]],
  ["Stories 1.1, 1.2.", ["1.1", "1.2"]],
  ["1.1 and 2.2", ["1.1", "2.2"]],
  ["Stories 1.2-2.2", ["1.2", "2.1", "2.2"]],
  ["Story 1.1 (not Story 2.4)", ["1.1"]],
  ["Epic 1 complete", ["1.1", "1.2"]],
  ["E1, E2-S1", ["1.1", "1.2", "2.1"]],
  ["Epic 1.x", ["1.1", "1.2"]],
  ["Epic 1 Story 1.2", ["1.2"]],
  ["Epic 2", ["2.1", "2.2"]],
  ["All previous stories", ["1.1", "1.2", "2.1", "2.2"]],
  ["\n- Story 1.1 done\n- the schema from Story 2.1", ["1.1", "2.1"]],
  ["Story 1.1; can run in parallel with Story 2.2", ["1.1"]],
  ["Story 1.1, ADR-002, FR-3", ["1.1"]],
  ["Story 2.4", ["2.4"]],
  ["Story 2.3", ["2.3"]],
  ["Story 9.9, Epic 8", ["9.9", "Epic 8"]],
  ["Must finish before Story 2.4", null],
  ["An API that Story 2.4 will use", null],
  ["React 18.2, Node 2.1, UTF-8, S3", null],
  ["[Dependencies on previous stories, if any]", null],
])("Prerequisites: %j", (value, expected) => {
  expect(dependenciesOf(`**Prerequisites:** ${value}`)).toEqual(expected);
});

test.each([
  "**Depends On:** Story 1.1, 2.1",
  "- Depends on 1.1 and 2.1",
  "Blocked by: 1-1-lend-tool, 2-1-lend-tool",
  "**前提条件:** Story 1.1 完了、Story 2.1 完了",
  "**Dépendances :** Story 1.1 et Story 2.1",
  "#### Dependencies\n\n- Story 1.1\n- Story 2.1\n- **Blocks:** Story 2.4",
])("a story may declare %j", (declaration) => {
  expect(dependenciesOf(declaration)).toEqual(["1.1", "2.1"]);
});

test("a label that we have no word for is known by its value, in a story that is not in English", () => {
  const epics = (text) => `### Story 1.1: A\n### Story 1.2: B\n\n${text}\n\n**Edellytykset:** Story 1.1`;
  expect(planOf({ epics: epics("Haluan poran.") }).stories[1].dependencies).toEqual(["1.1"]);
  expect(planOf({ epics: epics("I want the drill.") }).stories[1].dependencies).toBeNull();
});

test.each([
  ["---\ndepends_on: 1-2-lend-tool\n---\n# Story 2.3: Lend", ["1.2"]],
  ['---\ndepends_on:\n  - "1.1"\n  - 2-2-oil\nowner: me\n---\n# Story 2.3: Lend', ["1.1", "2.2"]],
  ["---\ndepends_on: []\n---\n# Story 2.3: Lend", []],
  ["# Story 2.3: Lend\n**Status:** Draft\n**Depends On:** Story 1.1, 1.2\n**Owner:** Story 2.1's", ["1.1", "1.2"]],
  ["# Story 2.3: Lend\n## Acceptance Criteria\n1. a\n## Dependencies\nNone, no new packages.", null],
  [
    "# Story 2.3: Lend\n## Acceptance Criteria\n1. a\n## Dependencies\n- zod 2.1\n- 3.2 of the SDK\n- Story 2.4 uses this",
    null,
  ],
])("a story file says %j", (file, expected) => {
  expect(dependenciesOf("", { file })).toEqual(expected);
});

test("an epic's dependencies hold back its stories that would otherwise start at once", () => {
  const intro = "### Dependencies\n\nEpic 1 must be live.";
  expect(dependenciesOf("**Prerequisites:** None", { intro })).toEqual(["1.1", "1.2"]);
  expect(dependenciesOf("**Prerequisites:** Story 2.1", { intro })).toEqual(["2.1"]);
  expect(dependenciesOf("", { intro })).toBeNull();
});

test("Blocks is read the other way round", () => {
  const none = "**Prerequisites:** None";
  const epics = `## Epic 1: A\n\n**Blocks:** Epic 2\n\n${story("1.1", "**Blocks:** Story 1.2")}${story("1.2", none)}## Epic 2: B\n${story("2.1", none)}`;
  expect(byId(planOf({ epics }).stories, "dependencies")).toEqual({ 1.1: null, 1.2: ["1.1"], 2.1: ["1.1", "1.2"] });
});

test("a finished story whose id an old plan also uses declares nothing", () => {
  const epics = `${story("1.1", "**Prerequisites:** Story 7.7")}${story("1.1").replace("Lend tool", "Sell")}`;
  expect(planOf({ epics, sprint: "development_status:\n  1-1-lend-tool: done" }).stories[0].dependencies).toBeNull();
});

test("a long plan in which each story waits for all before it keeps a linear number of edges", () => {
  const epics = Array.from({ length: 400 }, (_, n) => story(`1.${n}`, "Prerequisites: All previous stories")).join("");
  expect(planOf({ epics }).stories.at(-1).dependencies).toEqual(["1.398"]);
});

const withNotes = (notes) =>
  `# Story 2.3: Lend\n## Acceptance Criteria\n1. a\n## Notes\n${notes}\n## Readiness\n**Blocked By**: None`;

test.each([
  ["### Upstream Dependencies\n- **Story 1.1**: the list", ["1.1"]],
  ["### Prerequisites (must be done)\n- ✅ Story 2.4\n- Story 9.9", ["2.4"]],
  ["### 🔗 Technical dependencies and risks\n- The list from Story 1.2", ["1.2"]],
  ["> **Bloqueado por:**\n> - Story 1.1 (la lista)", ["1.1"]],
  ["**Blockiert durch:** Story 1.2", ["1.2"]],
  ["### Dépendances amont\n- Story 1.1", ["1.1"]],
  ["### 前置故事\n- ✅ **1.1** - 列表", ["1.1"]],
  ["### Зависимости от других историй\n- Story 2.1", ["2.1"]],
  ["### Dependencies\n#### Upstream\n- Story 1.1\n#### Downstream\n- Story 2.1\n#### Related\n- Story 1.2", ["1.1"]],
  ["### Optional dependencies\n- Story 1.1", []],
  ["### External Dependencies\n- zod 1.1", []],
])("None yields to a story that is named under %j", (notes, expected) => {
  expect(dependenciesOf("", { file: withNotes(notes) })).toEqual(expected);
});

test.each([
  ["None beyond Story 1.1", ["1.1"]],
  ["None (builds on Story 1.2)", ["1.2"]],
  ["None (no longer requires Story 1.2)", []],
  ["Epic 1.2", ["1.2"]],
  ["Story 1.1\n- Blocks:\n  - Story 2.4", ["1.1"]],
])("Depends on: %j", (value, expected) => {
  expect(dependenciesOf(`**Depends on:** ${value}`)).toEqual(expected);
});

test.each([
  ["- **Epics 2, 3:** Parallel tracks after Epic 1 completes", [[], ["1.1"], ["1.1"], []]],
  ["- Epic 3 and Epic 4 depend on Epic 2", [[], [], ["2.1"], ["2.1"]]],
  ["- **Epic 3-4:** In turn, after all earlier tracks", [[], [], ["1.1", "2.1"], ["1.1", "2.1", "3.1"]]],
  ["- Epic 2 requires all previous epics", [[], ["1.1"], [], []]],
  ["- Epic 3: Reminders after all loans that are late", [[], [], [], []]],
  ["- Epics 2-4 do not depend on Epic 1", [[], [], [], []]],
])("an overview that says %j adds to what the stories declare", (overview, expected) => {
  const epics = [1, 2, 3, 4].map((n) => `## Epic ${n}: Part\n${story(`${n}.1`, "Prerequisites: None")}`);
  const { stories } = planOf({ epics: `## Order\n\n${overview}\n\n${epics.join("")}` });
  expect(stories.map(({ dependencies }) => dependencies)).toEqual(expected);
});

test.each([
  ["done", ["2.1", "1.1"]],
  ["backlog", ["2.1"]],
])("what an epic needs still binds a story whose only prerequisite is %s", (status, expected) => {
  const epics = `## Epic 1: Loans\n${story("1.1")}## Epic 2: Fees\n**Dependencies:** Epic 1\n${story("2.1")}${story("2.2", "Prerequisites: Story 2.1")}`;
  const { stories } = planOf({ epics, sprint: `development_status:\n  2-1-lend-tool: ${status}\n` });
  expect(stories[2].dependencies).toEqual(expected);
});

test("shards follow the list of epics, which may also defer one", () => {
  const shards = [1, 2, 10].map((n) => ({ path: `epic-${n}.md`, text: `# Epic ${n}: Part\n${story(`${n}.1`)}` }));
  const read = (text) =>
    parsePlan({ documents: { epics: [...shards, { path: "epic-list.md", text }] } }).stories.map(
      ({ id, hold }) => `${id} ${hold?.kind ?? "free"}`,
    );
  const list =
    "## Epic 1: Part\n## Epic 10: Part\n**Note:** Deferred to phase 2\n## Epic 2: Part\n**Note:** Deferred fees";
  expect(read(list)).toEqual(["1.1 free", "10.1 deferred", "2.1 free"]);
  expect(read("## Epic 10: Part\n## Epic 2: Part")).toEqual(["1.1 free", "2.1 free", "10.1 free"]);
});

test("prerequisites under the last of an epic's bare headings are the epic's", () => {
  const read = (first) =>
    planOf({
      epics: `## Epic 1: Loans\n${story("1.1")}## Epic 2: Fees\n### Story 2.1: Owe\n${first}\n### Story 2.2: Pay\n\nPrerequisites: 1.1`,
    }).stories.at(-1);
  expect(read("")).toMatchObject({ dependencies: null, epicDependencies: ["1.1"] });
  expect(read("A member owes a fee.")).toMatchObject({ dependencies: ["1.1"] });
});

test("what a story only benefits from is not waited for", () => {
  expect(dependenciesOf("**Depends on:** Story 1.1 and benefits from Story 1.2")).toEqual(["1.1"]);
});

test.each([
  ["**Prerequisites** Epic 1\n**Technical Notes** Reuse the form of Story 1.1", ["1.1", "1.2"]],
  ["**Prerequisites** Story 1.1 and\n**Story 2.1** too", ["1.1", "2.1"]],
  ["**Prerequisites:** All previous Epic 2 stories", ["2.1", "2.2"]],
  ["**Prerequisites:** All previous epics, above all Epic 1", ["1.1", "1.2", "2.1", "2.2"]],
  ["**Prerequisites:** The two list stories (1.1-1.2)", ["1.1", "1.2"]],
  ["**Dependências:** Story 1.1. Em paralelo com Story 2.2", ["1.1"]],
  ["**Prerequisites:** All feature stories from previous epics", ["1.1", "1.2", "2.1", "2.2"]],
  ["**Prerequisites:** Story 2.1\n**协同依赖:** Story 1.2", ["2.1"]],
  ["不再依赖旧表：Story 1.2", null],
  ["This story MUST run after 2-1.", ["2.1"]],
  ["**Dependencies:**\n- Story 2.1\n- All other loan stories", ["2.1", "1.1", "1.2", "2.2"]],
  ["**Dependencies:**\n- Story 2.1\n- All other packages", ["2.1"]],
  ["Must time out after 1.1 seconds", null],
  ["**Dependencies:** Story 2.1, all 1.x stories", ["2.1", "1.1", "1.2"]],
  ["**前置故事经验总结:** Story 1.1", null],
  ["**依賴:** Story 1.1\n**被依賴:** Story 1.2", ["1.1"]],
  ["**Gate:** depends on 2.1", ["2.1"]],
  ["**Gate:** the price depends on 2.1", null],
  ["**Optional:** depends on 2.1", null],
])("a story that says %j needs %j", (declaration, expected) => {
  expect(dependenciesOf(declaration)).toEqual(expected);
});

test.each([
  ["- Story 2.3 depends on 1.2 (the list)", ["2.1", "1.2"]],
  ["- Story 2.3 does not depend on 1.2", ["2.1"]],
  ["- Story 2.3: Tidy up after Epic 1", ["2.1"]],
  ["| Dependency | Why | Who |\n| - | - | - |\n| Story 2.3 | the list | us |", ["2.1"]],
])("an epic's line %j gives its story, which declares 2.1, %j", (intro, expected) => {
  expect(dependenciesOf("**Prerequisites:** Story 2.1", { intro })).toEqual(expected);
});

test.each([
  ["Epic 1", ["1.1"]],
  ["Epic 1 and all other epics", undefined],
])("an epic that needs %j runs beside the others only if it leaves them out", (value, expected) => {
  const epics = `## Epic 1: A\n${story("1.1")}## Epic 2: B\n${story("2.1")}## Epic 3: C\n**Dependencies:** ${value}\n${story("3.1")}`;
  expect(planOf({ epics }).stories[2].epicDependencies).toEqual(expected);
});

test.each([
  ["Epic 1", ["1.1"]],
  ["Story 1.3", ["1.3"]],
])("a story that an earlier one names, and that needs %j, waits for %j", (value, expected) => {
  const needing = (id, needs) => story(id, `Prerequisites: ${needs}`);
  const epics = `## Epic 1: A\n${story("1.1")}${needing("1.2", "Story 2.1")}${needing("1.3", "Story 1.2")}## Epic 2: B\n${needing("2.1", value)}`;
  expect(planOf({ epics }).stories[3].dependencies).toEqual(expected);
});

test.each([
  ["deferred", ["1.1"]],
  ["blocked", ["1.1", "1.2"]],
])("an epic with a %s story, and a file that nothing lists, is complete after %j", (status, expected) => {
  const epics = `## Epic 1: A\n${story("1.1")}${story("1.2")}## Epic 2: B\n${story("2.1", "Prerequisites: Epic 1")}`;
  const stories = { "1-9-bell.md": "# Story 1.9: Bell\n\nStatus: Draft" };
  const plan = planOf({ epics, stories, sprint: `development_status:\n  1-2-lend-tool: ${status}\n` });
  expect(plan.stories.at(-1).dependencies).toEqual(expected);
});

test.each([
  ["epic-1, epic-3, 3-1-lend-tool, tidy-shed, epic-2", ["1.1", "3.1", "tidy-shed", "2.1"]],
  ["epic-3, epic-1", ["3.1", "1.1", "2.1"]],
  ["3-1-lend-tool, 1-1-lend-tool", ["1.1", "2.1", "3.1"]],
])("the sprint file's keys %s order the stories as %j", (keys, expected) => {
  const epics = [1, 2, 3].map((n) => `## Epic ${n}: Part\n${story(`${n}.1`)}`).join("");
  const lines = keys.split(", ").map((key) => `  ${key}: backlog\n`);
  const { stories } = planOf({ epics, sprint: `development_status:\n${lines.join("")}` });
  expect(stories.map(({ id }) => id)).toEqual(expected);
});

test.each([
  ["", ["1.1"]],
  ["**Depends on:** Epic 1 (Loans)", ["1.1", "1.2"]],
  ["**Depends on:** Epic 1 complete", ["1.1", "1.2"]],
  ["Epic 2 starts after Epic 1.", ["1.1", "1.2"]],
  ["Story 1.2 must be done before Story 2.3.", ["1.1", "1.2"]],
])("under an epic that says %j, a story that names 1.1 needs %j", (intro, expected) => {
  expect(dependenciesOf("**Prerequisites:** Story 1.1", { intro })).toEqual(expected);
});

test.each([
  ["Epic 1 (the list), Story 1.1", ["1.1"]],
  ["Epic 1 (the list), Story 2.1", ["1.1", "1.2", "2.1"]],
  ["Story 1.1, required by Story 2.1", ["1.1"]],
])("a story that needs %j waits for %j", (value, expected) => {
  expect(dependenciesOf(`**Prerequisites:** ${value}`)).toEqual(expected);
});

test("an epic may name the later ones that it provides for", () => {
  const first = `## Epic 1: A\n${story("1.1")}${story("1.2")}### Dependencies for future epics\n\n- **Epic 2**: the list\n`;
  const { stories } = planOf({ epics: `${first}## Epic 2: B\n${story("2.1", "Prerequisites: None")}` });
  expect(stories[2].dependencies).toEqual(["1.1", "1.2"]);
});

test.each([
  ["Required for the map (Story 2.4)", null],
  ["Enables maps (Story 2.4)", null],
  ["Story 2.4 (The map)", ["2.4"]],
  ["**Story 2.4**: The map", ["2.4"]],
  ["Story 2.4 (The map) will use this list", null],
  ["Future work (Story 2.4)", null],
  ["Story 2.9: The map", null],
  ["Story 1-1 list, 2-1 fees", ["1.1", "2.1"]],
  ["Story 1-1 list, for 2.1 days", ["1.1"]],
])("a story file that lists %j among its dependencies needs %j", (entry, expected) => {
  const file = `# Story 2.3: Lend\n\n## Acceptance Criteria\n\n1. It is lent.\n\n## Dependencies\n\n- ${entry}\n`;
  expect(dependenciesOf("", { file })).toEqual(expected);
});

test("of two stories that list each other so, the later one waits", () => {
  const lists = (id, other) => story(id, `**The work depends on:**\n\n- Story ${other}: The list`);
  const { stories } = planOf({ epics: `## Epic 1: A\n${lists("1.1", "1.2")}${lists("1.2", "1.1")}` });
  expect(byId(stories, "dependencies")).toEqual({ 1.1: [], 1.2: ["1.1"] });
});

test.each([
  ["None", { 1.1: ["2.1"], 2.1: [] }],
  ["Story 1.1", { 1.1: [], 2.1: ["1.1"] }],
])("an epic needs a later one, whose story needs %s", (needs, expected) => {
  const first = `## Epic 1: A\n\nDepends on: Epic 2\n\n${story("1.1", "Prerequisites: None")}`;
  const { stories } = planOf({ epics: `${first}## Epic 2: B\n${story("2.1", `Prerequisites: ${needs}`)}` });
  expect(byId(stories, "dependencies")).toEqual(expected);
});

test.each([
  ["# 3 points, needs 1-2", ["1.2"]],
  ["# blocked by story 1.2", ["1.2"]],
  ["# blocked: depends on 1-2", ["1.2"]],
  ["# blocked until 1-2", ["1.2"]],
  ["# Blocked by #1-2", ["1.2"]],
  ["# needs 2 days", undefined],
  ["# no longer needs 1-2", undefined],
])("a sprint key's comment %j puts its story after %j", (comment, expected) => {
  const sprint = `development_status:\n  1-1-lend-tool: backlog ${comment}\n`;
  expect(planOf({ epics: `## Epic 1: A\n${story("1.1")}${story("1.2")}`, sprint }).stories[0].after).toEqual(expected);
});

test("a story file may name itself in the label of what it needs", () => {
  const file =
    "# Story 2.3: Lend\n\n## Acceptance Criteria\n\n1. OK\n\n## Story 2.3 depends on:\n\n- Story 2.4: The map\n";
  expect(dependenciesOf("", { file })).toEqual(["2.4"]);
});

test("E1 is a story where the plan has such ids", () => {
  const { stories } = planOf({
    epics: `## Epic 1: A\n${story("E1")}${story("E2")}${story("E3", "Prerequisites: E1")}`,
  });
  expect(stories[2].dependencies).toEqual(["E.1"]);
});

test.each([
  ["Epics 1A, 1B", ["1a.1", "1b.1"]],
  ["Epics 1A and 1B", ["1a.1", "1b.1"]],
  ["Epic 1A, 3D models", ["1a.1"]],
])("of epics with letters, %j needs %j", (value, expected) => {
  const parts = `## Epic 1A: A\n${story("1A.1")}## Epic 1B: B\n${story("1B.1")}`;
  const { stories } = planOf({ epics: `${parts}## Epic 2: C\n${story("2.1", `Prerequisites: ${value}`)}` });
  expect(stories[2].dependencies).toEqual(expected);
});

test.each([
  ['---\ndependencies: ["Epic 1"]\n---\n\n# Epic 3: Maps', ["1.1"]],
  ["---\ndepends_on:\n  - epic-1\n---\n\n# Epic 3: Maps", ["1.1"]],
  ["---\ndepends_on: [1, 2]\nblocked_by: []\n---\n\n# Epic 3: Maps", ["1.1", "2.1"]],
  ["---\ndepends_on: [epic-1, fees]\n---\n\n# Epic 3: Maps", undefined],
  ["---\nblockers: none\n---\n\n# Epic 3: Maps", undefined],
  ["# Epic 3: Maps\n\n**Predecessor epics:** Epic 1", ["1.1"]],
  ['---\ndependencies: ["react"]\n---\n\n# Epic 3: Maps', undefined],
  ['---\ndependencies: ["Epic 1"]\n---\n\n# Later work\n\n## Epic 3: Maps', undefined],
])("an epic whose own file starts with %j needs %j", (start, expected) => {
  const epics = [
    { path: "epics.md", text: `## Epic 1: A\n${story("1.1")}## Epic 2: B\n${story("2.1")}` },
    { path: "epic-3.md", text: `${start}\n\n${story("3.1")}` },
  ];
  expect(parsePlan({ documents: { epics } }).stories[2].epicDependencies).toEqual(expected);
});

test.each([
  ["This story depends only on Story 1.1.", ["1.1"]],
  ["This story depends only on the browser.", null],
  ["| Story | Depends on 2.3 |\n| - | - |\n| 2.4 | Yes |", null],
  ["| Fact | Value |\n| - | - |\n| Note | Depends on 1.1 |", ["1.1"]],
])("%j gives %j", (sentence, expected) => {
  expect(dependenciesOf(sentence)).toEqual(expected);
});
