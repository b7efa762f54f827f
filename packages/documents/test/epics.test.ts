import { describe, expect, test } from "vitest";
import { parsePlan, parseSections, requirementsOf, storyFingerprints } from "../src/index.js";
import { byId, ids, planOf, story } from "./plans.js";

const CRITERIA = "\n\n**Acceptance Criteria:**\n\n1. It works offline.\n\n";

describe("headings", () => {
  test.each([
    ["## Epic 2: Loans", "### Story 2.#: Borrow"],
    ["# Epic 2: Loans", "## Story 2.#: Borrow"],
    ["### Epic 2 - Loans", "#### Story 2.# - Borrow"],
    ["## Epic 2 : Loans", "### Story 2.# : Borrow"],
    ["## Epic 2：Loans", "### Story 2.#：Borrow"],
    ["## Epic 2 Loans", "### Story 2.# Borrow"],
    ["## 6. Epic 2 — Loans", "### **Story 2-#. Borrow**"],
    ["## Epic 2: Loans", "**Story 2.#: Borrow**"],
    ["## 🧰 EPIC-02: Loans", "### 📌 US-2.#: Borrow"],
    ["## Epic E2: Loans", "### Story E2-S#: Borrow"],
    ["## 史诗 2: Loans", "### 用户故事 2.#: Borrow"],
    ["## Épico 2: Loans", "### História 2.#: Borrow"],
    ["## Eepos 2: Loans", "### Tarina 2.#: Borrow"],
    ["## Eepos 2: Loans", "### Story 2.#: Borrow"],
    ["## Epic 2: Loans", "### 2.# Borrow"],
    ["2. **Epic 2: Loans**", "    #### Story 2.#: Borrow"],
  ])("%s and %s", (epic, heading) => {
    const stories = [9, 10].map((number) => heading.replace(/(?<=[-.S])#/, number) + CRITERIA).join("");
    const plan = planOf({ epics: `${epic}\n\n${stories}` });
    expect(plan.epics).toMatchObject([{ id: "2", title: "Loans" }]);
    expect(plan.stories).toMatchObject([
      { id: "2.9", epic: "2", title: "Borrow", criteria: ["It works offline."], line: 3, inEpics: true },
      { id: "2.10", epic: "2", title: "Borrow", criteria: ["It works offline."], status: "backlog" },
    ]);
  });

  test.each([
    ["0", "0.1"],
    ["23", "23.2a"],
    ["2.5", "2.5.1"],
    ["1a", "1a.1"],
    ["B", "B.1"],
    ["UI-1", "UI-1.2"],
    ["4", "A-FIX-2"],
  ])("epic %s may hold story %s", (epic, id) => {
    expect(planOf({ epics: `## Epic ${epic}: Loans\n${story(id)}` }).stories).toMatchObject([{ id, epic }]);
  });

  test("a title in bold may be wrapped", () => {
    const { stories } = planOf({ epics: `**Story 1.1: Borrow a\nheavy tool**${CRITERIA}` });
    expect(stories).toMatchObject([{ title: "Borrow a heavy tool", criteria: ["It works offline."] }]);
  });

  test("stories that restart at 1 in each epic take its number", () => {
    const epics = `## Epic 1: Loans\n${story(1)}${story(2)}## Epic 2: Fees\n${story(1)}`;
    expect(ids(planOf({ epics }).stories)).toEqual(["1.1", "1.2", "2.1"]);
  });

  test("lists, summaries, links and templates define nothing more", () => {
    const plan = planOf({
      epics: `- [Epic 7: Old](./epic-7.md)\n  - [Story 7.1: Old](./epic-7.md#a)\n\n## Epic List\n\n### Epic 1: Loans\n\n- Story 1.1: Lend\n- Story 1.8: Some day\n\n### Epic 2: Fees\n
## Epic 1: Loans in full\n\n${story("1.1")}### Story 1.1 Review Items\n\nNone.\n\n### Story 1.7 Review Items\n\n### Epic 9 Summary\n
## Notes\n\n### Story 1.1: Indexes\n\nAdd two.\n\n**Story [EPIC.N]: [Title]**\n\n\`\`\`\n### Story 3.1: Example\n\`\`\`\n\n<!-- ### Story 4.1: Cut -->`,
    });
    expect(byId(plan.epics, "title")).toEqual({ 1: "Loans in full", 2: "Fees" });
    expect(plan.stories).toMatchObject([{ id: "1.1", title: "Lend tool 1.1", alsoDefinedAt: [] }]);
  });

  test("two stories with one id name each other's place", () => {
    const epics = `## Epic 1: Loans\n${story("1.1")}### Story 1.1: Sell${CRITERIA}`;
    expect(planOf({ epics }).stories).toMatchObject([{ line: 2, alsoDefinedAt: [{ file: "epics.md", line: 12 }] }]);
  });

  test("a plan table lists stories with their dependencies", () => {
    const epics =
      "| ID | Story | Dependencies |\n|---|---|---|\n| A-FIX-1 | Mend | None |\n| A-FIX-2 | Oil | A-FIX-1 |";
    expect(planOf({ epics }).stories).toMatchObject([
      { id: "A-FIX-1", title: "Mend", epic: "A-FIX", dependencies: [] },
      { id: "A-FIX-2", title: "Oil", dependencies: ["A-FIX-1"] },
    ]);
  });
});

describe("epics inside the PRD", () => {
  const prd = `## Requirements\n\n- FR1: Borrow\n\n## Epic 1 Loans\n\n${story("1.1")}## Next steps\n\nAsk around.`;

  test("are a document of only those sections", () => {
    const { documents, stories } = planOf({ prd });
    expect(ids(stories)).toEqual(["1.1"]);
    expect(documents.epics.path).toBe("prd.md");
    expect(documents.epics.sections.map(({ title }) => title)).toEqual(["Epic 1 Loans", "Story 1.1: Lend tool 1.1"]);
  });

  test("are continued by a file of later epics, and replaced by a file of the same ones", () => {
    expect(ids(planOf({ prd, epics: `# Epic 2: Fees\n${story("2.1")}` }).stories)).toEqual(["1.1", "2.1"]);
    expect(ids(planOf({ prd, epics: `# Epic 1: Loans\n${story("1.2")}` }).stories)).toEqual(["1.2"]);
  });

  test.each([
    "## Epic 1: Loans\n\n- Story 1.1: Lend",
    "## Feature 1: Loans\n\n### Rule 1.1: A week\n\nText.",
    "### US-1: Lend\n\nText.",
  ])("are not a sketch such as %j", (sketch) => expect(planOf({ prd: sketch }).documents.epics).toBeUndefined());
});

test("files go by their first story, and not by name", () => {
  const epics = [10, 2].map((epic) => ({
    path: `epics/e${epic}.md`,
    text: `# Epic ${epic}: A\n${story(`${epic}.1`)}`,
  }));
  const plan = parsePlan({ documents: { epics } });
  expect(ids(plan.stories)).toEqual(["2.1", "10.1"]);
  expect(plan.documents.epics.path).toBe("epics");
});

test.each([
  [
    "**Acceptance Criteria:**\n\n**Given** a\n**When** b\n**Then** c:\n- d\n\n**And** e\n\n**Given** f\n**Then** g",
    ["Given a When b Then c: d And e", "Given f Then g"],
  ],
  [
    "**Acceptance Criteria**:\n- Given a\n- When b\n- Then c\n- Given d\n- Then e",
    ["Given a When b Then c", "Given d Then e"],
  ],
  ["**Acceptance Criteria (BDD):** Given a, when b, then c.", ["Given a, when b, then c."]],
  ["#### Acceptance Criteria\n1. a\n   - b\n2. c\n#### Tasks\n- d", ["a b", "c"]],
  ["### Acceptance Criteria\n- [ ] AC1: a\n- [x] AC2: b", ["AC1: a", "AC2: b"]],
  ["- **Acceptance Criteria:**\n  - a\n  - b\n- **Size:** S", ["a", "b"]],
  ["**Acceptance Criteria:**\n1: a\n2: b\n**Prerequisites:** None", ["1: a", "2: b"]],
  ["**Acceptance Criteria:**\n- a\n\n**Technical Notes:**\n- b", ["a"]],
  ["**Acceptance Criteria:**\n\n**Desk:**\n- a\n\n**Web:**\n- b\n\n**Notes:** c", ["Desk: a", "Web: b"]],
  ["**Acceptance Criteria:**\n```gherkin\nGiven a\n```", ["Given a"]],
  ["**Critères d'acceptation :**\n- a", ["a"]],
  ["**验收标准**:\n1. 甲\n2. 乙", ["甲", "乙"]],
  ["Jäsenenä haluan poran.\n\n**Hyväksymiskriteerit:**\n- a\n- b", ["a", "b"]],
  ["Given a\nWhen b\nThen c", ["Given a When b Then c"]],
  ["I want the drill.\n\n**Scope:**\n- a", []],
  ["**Acceptance Criteria:**\n\n**Prerequisites:** None", []],
])("the criteria of %j", (body, criteria) => {
  expect(planOf({ epics: `### Story 1.1: Lend\n\n${body}` }).stories[0].criteria).toEqual(criteria);
});

describe("coverage", () => {
  const prd = "- FR-1: a\n- FR-2: b\n- FR-3: c\n- FR-7: d";
  const withMap = (map, list = "") =>
    planOf({
      prd,
      epics: `## Inventory\n\nFR1: a\nFR2: b\nFR3: c\nFR7: d\n\n### FR Coverage Map\n\n${map}\n\n## Epic 1: Loans\n\n${list}\n\n${story("1.1")}## Epic 2: Fees\n\n${["2.1", "2.2", "2.3"].map((id) => story(id)).join("")}`,
    });

  test.each([
    "FR7: Epic 2 - after Epic 1",
    "- FR7: Epic 2 — note",
    "**FR-007** → Epic 2",
    "FR7: Charge a fee (Epic 2)",
    "| FR | Epic | Note |\n|---|---|---|\n| FR7 | Epic 2 | 1 day |",
    "| FR | Epic | Note |\n|---|---|---|\n| FR7 | 2 | 1 |",
    "| Epic | FRs |\n|---|---|\n| Epic 2: Fees | FR7 |",
    "```\nFR7: Epic 2 - note\n```",
  ])("a map may say %j", (map) => {
    expect(byId(withMap(map).epics, "requirements")).toEqual({ 1: [], 2: ["FR7"] });
  });

  test.each(["| FR | Stories |\n|---|---|\n| FR7 | 2.1, 2.3 |", "- FR-007: Epic 2 Story 2.1, 2.3"])(
    "%j reaches stories",
    (map) => {
      const { epics, stories } = withMap(map);
      expect(byId(stories, "requirements")).toEqual({ 1.1: [], 2.1: ["FR7"], 2.2: [], 2.3: ["FR7"] });
      expect(epics[1].requirements).toEqual(["FR7"]);
    },
  );

  test.each(["**FRs covered:** FR1-3\n\nFR7 comes later.", "**Katetut vaatimukset:** FR1, FR2,\nFR3"])(
    "an epic may list %j",
    (list) => {
      expect(withMap("", list).epics[0].requirements).toEqual(["FR1", "FR2", "FR3"]);
    },
  );

  test("a story answers for what it cites or, if it cites nothing, for what its epic covers that no story cites", () => {
    const plan = planOf({
      prd,
      epics: `## Epic 1: Loans\n\nFRs: FR1-3\n\n${story("1.1", "(FR1, FR9)")}${story("1.2")}`,
    });
    expect(plan.stories.map((each) => requirementsOf(plan, each))).toEqual([
      { ids: ["FR1", "FR9"], via: "story" },
      { ids: ["FR2", "FR3"], via: "epic" },
    ]);
    expect(Object.keys(storyFingerprints(plan, plan.stories[0]))).toEqual(["story", "FR1"]);
  });
});

test("sections keep their lines, and their prose leaves out code and comments", () => {
  const text = "---\na: b\n---\nIntro\n\nTitle\n=====\nOne <!-- two -->\n```\n# three\n```\n## **Next**";
  expect(parseSections({ path: "a.md", text })).toMatchObject([
    { level: 0, title: "", line: 4, text: "Intro\n" },
    {
      level: 1,
      title: "Title",
      line: 6,
      bodyLine: 8,
      text: "One <!-- two -->\n```\n# three\n```",
      prose: "One \n\n\n",
    },
    { level: 2, title: "Next", line: 12, text: "" },
  ]);
});

test("a list of epics may hold its stories as indented headings", () => {
  const entry = (n) => `${n}.  **Epic ${n}: Loans**\n\n${story(`${n}.1`).replace(/^(?=.)/gm, "    ")}`;
  const plan = planOf({ epics: entry(1) + entry(2) });
  expect(ids(plan.epics)).toEqual(["1", "2"]);
  expect(byId(plan.stories, "criteria")).toEqual({ "1.1": ["It is lent."], "2.1": ["It is lent."] });
});

test("a list that ends each title with its id defines stories, if nothing else does", () => {
  const list =
    "# Epic 2: Loans\n\n## Work\n\n1. Lend (a saw) (Story 2.1)\n2. Return (Story 2.2)\n3. Sign in (Story 1.1)\n\n";
  expect(byId(planOf({ epics: list }).stories, "title")).toEqual({ "2.1": "Lend (a saw)", "2.2": "Return" });
  expect(ids(planOf({ epics: list + story("2.1") }).stories)).toEqual(["2.1"]);
});

test.each([
  ["its own", ["Keepers paint shed doors.", "Keepers order spare tools.", "Members elect their keepers."], []],
  ["a loose copy", ["Members borrow some tools.", "Members return their tools.", "Keepers list loans daily."], ["FR1"]],
  ["only labels", ["Tools out", "Loans closed", "Overview for members"], ["FR1"]],
  ["a translation", Array(3).fill("Jäsenet lainaavat vajan työkaluja."), ["FR1"]],
])("a later epics file whose list of requirements is %s", (_, inventory, traced) => {
  const list = (texts) => texts.map((text, index) => `- FR${index + 1}: ${text}\n`).join("");
  const prd = list(["Members borrow tools.", "Members return tools.", "Keepers list open loans."]);
  const later = `${list(inventory)}\n## Epic 2: More\n\n**FRs covered:** FR1\n\n${story("2.1", "Covers FR1.")}`;
  const epics = [
    { path: "epics.md", text: `## Epic 1: Loans\n\n${story("1.1", "Covers FR1.")}` },
    { path: "epics-2.md", text: later },
  ];
  const plan = parsePlan({ documents: { prd: [{ path: "prd.md", text: prd }], epics } });
  expect(byId(plan.stories, "requirements")).toEqual({ "1.1": ["FR1"], "2.1": traced });
  expect(plan.epics[1].requirements).toEqual(traced);
  expect(plan.diagnostics).toHaveLength(1 - traced.length);
});

test("the results of a review, appended under a story's id, are not a second story", () => {
  const epics = `## Epic 1: Loans\n\n${story("1.1")}### Story 1.1 - QA Results\n\nAll is well.\n`;
  expect(byId(planOf({ epics }).stories, "alsoDefinedAt")).toEqual({ "1.1": [] });
});

test.each([0, 24])("numbering may start at %i", (first) => {
  const plan = planOf({ epics: `## Epic ${first}: Loans\n\n${story(`${first}.1`)}` });
  expect([ids(plan.epics), byId(plan.stories, "epic")]).toEqual([[`${first}`], { [`${first}.1`]: `${first}` }]);
});

test("an epic may be named by its id alone", () => {
  const epics = `## Epic UI2: Pages\n${story("UI2-S1")}## Epic 3: Fees\n${story("3.1", "Prerequisites: UI2, S3")}`;
  expect(planOf({ epics }).stories[1].dependencies).toEqual(["UI-2.1"]);
});

test("an epic with letters before its number has stories such as UI2-S1", () => {
  const epics = "## Epic UI2: Pages\n\n- **UI2-S1** : List\n- **UI2-S2b** : Map\n";
  const sprint = "development_status:\n  epic-ui2: in-progress\n  UI2-S1: done\n  UI2-S2b: backlog\n";
  expect(planOf({ epics, sprint }).stories).toMatchObject([
    { id: "UI-2.1", epic: "UI-2", title: "List", status: "done" },
    { id: "UI-2.2b", epic: "UI-2", title: "Map", status: "backlog" },
  ]);
});

test.each([
  ["Lend tool", ["1.1", "1.2", "2.1"]],
  ["Sell seeds", ["1.1", "2.1"]],
])("a table whose first story is %j gives the stories %j", (title, expected) => {
  const table = `| ID | Story |\n| - | - |\n| 1.1 | ${title} |\n| 1.2 | Return it |\n\n`;
  const epics = `## Epic 1: Loans\n\n${table}${story("1.1")}## Epic 2: Fees\n${story("2.1")}`;
  expect(ids(planOf({ epics }).stories)).toEqual(expected);
});

test("an epic's stories may be headed by their ids alone, and a numbered section is none", () => {
  const criteria = "\n\n### Acceptance Criteria\n\n- It is lent.\n\n";
  const epics = `# Epic 4: Loans\n\n## E4-S1: Lend${criteria}## E4-S2: Return${criteria}## 4.3: Risks\n\nNone.\n`;
  const plan = planOf({ epics, sprint: "development_status:\n  4-1-lend: done\n" });
  expect(byId(plan.stories, "criteria")).toEqual({ 4.1: ["It is lent."], 4.2: ["It is lent."] });
  const { stories } = planOf({ sprint: "development_status:\n  4-1-lend: done\n" });
  expect(plan.stories[0].formerFingerprint).toBe(stories[0].fingerprint);
});

test.each([
  ["## Epic 2: Maps\n\n- **2.1:** Pin it\n", ["1.1", "2.1"]],
  ["## Epic 1: Fees\n\n- **1.1:** Pay\n\n## Epic 2: Maps\n\n- **2.1:** Pin it\n", ["1.1", "2.1"]],
  ["## Epic 1: Fees\n\n- **1.1:** Pay\n- **1.2:** Refund\n", ["1.1"]],
])("the list %j adds only its new epics to those of the PRD", (epics, expected) => {
  const { stories } = planOf({ epics, prd: `## Epic 1: Fees\n${story("1.1")}` });
  expect(ids(stories)).toEqual(expected);
  expect(stories[0].criteria).toHaveLength(1);
});

test("a list keeps the stories that are not written out yet", () => {
  const list = "- **4.1:** Lend\n- **4.2:** Return\n- **4.3:** Mend\n\n";
  const epics = `# Epic 4: Loans\n\n${list}## 4.2: Return\n\n### Acceptance Criteria\n\n- It is back.\n`;
  const { stories } = planOf({ epics: `# Epic 1: Fees\n${story("1.1")}${epics}` });
  expect(stories.slice(1).map(({ id, criteria }) => [id, ...criteria])).toEqual([
    ["4.1"],
    ["4.2", "It is back."],
    ["4.3"],
  ]);
});

test.each([
  ["Status", "Return it | Blocked", "status"],
  ["Status", "Return it | On hold", "status"],
  ["Status", "Return it | Merged into 1.1", "deferred"],
  ["Status", "Return it | To do", "backlog"],
  ["Status", "Return it | Blocked by 1.1", "backlog"],
  ["Status", "Return it | Done (was blocked by 1.1)", "done"],
  ["Notes", "Return it | Done", "done"],
  ["Notes", "Return it | Cancelled", "dropped"],
  ["Notes", "Return it | Deferred", "deferred"],
  ["Notes", "Return it | Blocked by 1.1", "backlog"],
  ["Notes", "Return it | Cancel button and a dialog", "backlog"],
  ["Notes", "Return it | Later: by post", "backlog"],
  ["Notes", "Return it (Duplicate) | ", "backlog"],
  ["Notes", "Return it | Done by the member", "backlog"],
  ["Notes", "~~Return it~~ | ", "dropped"],
  ["Notes", "~~Return it~~ Bring it back | ", "backlog"],
])("a story that is only a row, with %s and %j, is %s", (column, row, state) => {
  const table = `| ID | Story | ${column} |\n| - | - | - |\n| 1.1 | Lend tool | |\n| 1.2 | ${row} |\n\n`;
  const [, second] = planOf({ epics: `## Epic 1: Loans\n\n${table}${story("1.1")}` }).stories;
  expect(second?.hold?.kind ?? second?.status).toBe(state);
});
