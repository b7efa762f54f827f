import { parsePlan } from "@bmad/documents";
import { expect, test } from "vitest";
import { orderStories, selectStories } from "../src/index.js";
import { planOf } from "./plans.js";

/** Four epics of two stories. Gives what each story waits for, where that is not just the one written before it. */
function departures(overview, notes = {}) {
  const story = (id) => `### Story ${id}: Part\n\nA part.\n\n${notes[id] ?? ""}\n\n`;
  const epics = [1, 2, 3, 4].map(
    (n) => `## Epic ${n}: Area\n\n${notes[n] ?? ""}\n\n${story(`${n}.1`)}${story(`${n}.2`)}`,
  );
  const plan = planOf({}, { documents: { epics: `## Order\n\n${overview}\n\n${epics.join("")}` } });
  const previous = new Map(plan.stories.map(({ id }, position) => [id, plan.stories[position - 1]?.id ?? ""]));
  return orderStories(plan, selectStories(plan))
    .filter(({ id, blockedBy }) => blockedBy.join() !== previous.get(id))
    .map(({ id, blockedBy }) => `${id}: ${blockedBy.join(" ")}`.trim());
}

const sideBySide = ["3.1: 1.2", "4.1: 2.2 3.2"];
const fenced = (...rows) => ["```", ...rows, "```"].join("\n");

test.each([
  "Epics 2 and 3 can be built in parallel.",
  "We start small. Epic 2 and Epic 3 are independent of each other; the rest follows.",
  "1. Epic 3 - Fees (may run in parallel with Epic 2)",
  "Epics 2-3 run in parallel after Epic 1.",
  "After Epic 1, Epics 2 and 3 can be built in parallel.",
  "Epic 1 → (Epic 2 || Epic 3) → Epic 4",
  "| # | Epic | Depends on |\n| - | - | - |\n| 3 | Fees | 1 |\n| 4 | Maps | 2, 3 |",
  "| Epic | Title | Depends on |\n| - | - | - |\n| E3 | Fees | E1 |\n| E4 | Maps | E2, E3 |",
  "Sequence: Epic 1 → Epic 2/3 → Epic 4",
  "- **Epic 1** → **Epic 3**: the list (FR7) comes first\n- FR1-3 → Epic 3: Fees",
  fenced("graph TD", "E1[Tools] --> E2[Loans]", "E1 --> E3[Fees]"),
  "**Phase 2:** Epic 2, Epic 3 (parallel)",
])("%j lets two epics run side by side", (overview) => {
  expect(departures(overview)).toEqual(sideBySide);
});

test.each([
  "Epics 2 and 3 cannot be built in parallel.",
  "Epics 2 and 3 could be parallel if we hire.",
  "Epic 3: Parallel loans",
  "Renumbered: Epic 1 → Epic 4",
  "Critical path: Epic 1 → Epic 4",
  "Epic 3 → Epic 1 calls are cached.",
  "| FR7 | Where |\n| - | - |\n| Epic 1 → Epic 4 | twice |",
  "Epics 3-4 need new colours, as in Story 1.1.",
  fenced("Epic 1 (Tools)", "  ├─► Epic 2 (Loans)", "  └─► Epic 3 (Fees)", "        └─► Epic 4"),
])("%j leaves the written order", (overview) => {
  expect(departures(overview)).toEqual([]);
});

test.each([
  ["Members pay. Usable alone — does not require Epic 2.", sideBySide],
  ["**Dependencies:** Epic 1 (can run in parallel with Epic 2)", sideBySide],
  ["**Size:** M | **Depends on:** Epic 1 | **Owner:** Ada", sideBySide],
  ["### Dependencies\n\n- Epic 1\n- Epic 2 must be done before Story 3.2", []],
  ["**Parallel with:** Epic 2", sideBySide],
  ["**Dependency:** Story 3.2 requires Story 1.1", []],
  ["Members pay. This epic depends on Epic 1.", sideBySide],
  ["Members pay. This epic builds on Epic 1.", []],
  ["Members pay. The price depends on Epic 1.", []],
  ["Members pay. The report does not require Epic 2.", []],
])("epic 3 says %j", (note, expected) => {
  expect(departures("", { 3: note })).toEqual(expected);
});

test("an epic waits for one that unlocks it", () => {
  expect(departures("", { 2: "**Unlocks:** E3", 3: "**Depends on:** E1" })).toEqual([]);
});

test("stories may be parallel too, by the overview or by their own word", () => {
  const expected = ["2.2: 1.2", "3.1: 2.1 2.2"];
  expect(departures("Stories 2.1 and 2.2 can be done in parallel.")).toEqual(expected);
  expect(departures("", { 2.2: "- Can run in parallel with Story 2.1" })).toEqual(expected);
});

test("a story still waits for what it declares, whatever is said to be parallel", () => {
  expect(departures("Epics 2 and 3 are parallel.", { 3.1: "Prerequisites: Story 2.2" })).toEqual([]);
});

test("a chain may put a later epic first", () => {
  expect(departures("Epic 1 -> Epic 3 -> Epic 2 -> Epic 4")).toEqual(["3.1: 1.2", "2.1: 3.2", "4.1: 2.2"]);
});

test("of two epics that need each other, the first written goes first, and both pass the others", () => {
  const notes = { 3: "Depends on: Epic 1, Epic 4", 4: "Depends on: Epic 3" };
  expect(departures("", notes)).toEqual(["3.1: 1.2"]);
});

test.each([
  ["Epic 3 must be done before Epic 2.", {}, ["3.1: 1.2", "2.1: 3.2", "4.1: 2.2"]],
  ["Story 2.2 must land before Story 2.1.", {}, ["2.2: 1.2", "2.1: 2.2", "3.1: 2.1"]],
  ["", { 2.2: "**Blocking:** Story 2.1" }, []],
])("%j, with the notes %j, may put a later one first", (overview, notes, expected) => {
  expect(departures(overview, notes)).toEqual(expected);
});

test.each([
  ["Story 3.2 depends on Story 1.1.", {}, []],
  ["Story 3.2 depends on Story 9.9.", {}, []],
  ["Story 3.2 depends on Story 2.1.", { 3.2: "Prerequisites: Story 1.1" }, ["3.2: 1.1 2.1", "4.1: 3.1 3.2"]],
  ["Story 2.1 depends on Story 2.2.", {}, ["2.2: 1.2", "2.1: 2.2", "3.1: 2.1"]],
])("the remark %j, with the notes %j, only adds to what a story waits for", (overview, notes, expected) => {
  expect(departures(overview, notes)).toEqual(expected);
});

/** What each story waits for, in a plan that has only a sprint file. */
function bySprint(...lines) {
  const text = `development_status:\n  ${lines.join("\n  ")}\n`;
  const plan = parsePlan({ documents: {}, sprint: { path: "sprint-status.yaml", text } });
  return orderStories(plan, selectStories(plan)).map(({ id, blockedBy }) => `${id}: ${blockedBy.join(" ")}`.trim());
}

test.each([
  [["# Epic 3: Fees", "# Goal: Members pay", "# Depends on: Epic 1 (accounts)"], "3.1: 1.1"],
  [["# Depends on: Epic 1"], "3.1: 2.1"],
  [["# Epic 3: Fees", "# Story 3.1: Pay", "# Depends on: Epic 1"], "3.1: 2.1"],
  [["# Epic 3: Fees", "epic-3: backlog", "# Depends on: Epic 1"], "3.1: 2.1"],
])("the sprint file's comments %j give %s", (comments, last) => {
  expect(bySprint("1-1-join: backlog", "2-1-lend: backlog", ...comments, "3-1-pay: backlog").at(-1)).toBe(last);
});

test("stories that only the sprint file lists keep its order", () => {
  const keys = ["epic-1: backlog", "1-2-lend: backlog", "app-1-1-scan: backlog", "1-1-join: backlog"];
  expect(bySprint(...keys)).toEqual(["1.2:", "APP-1.1: 1.2", "1.1: APP-1.1"]);
});

test.each([
  ["Checked: 1.2→1.1; 2.1→1.2.", []],
  ["Order: 2.1 → 1.2 → 1.1", ["2.1:", "1.2: 2.1", "1.1: 1.2", "2.2: 1.1"]],
  ["Build order: 1.2 → 1.1; 2.2 → 2.1", ["1.2:", "1.1: 1.2", "2.2: 1.1", "2.1: 2.2", "3.1: 2.1"]],
  ["Order: 1.2 → 1.1", ["1.2:", "1.1: 1.2", "2.1: 1.1"]],
])("arrows point at what is needed only where several point back: %j", (overview, expected) => {
  expect(departures(overview)).toEqual(expected);
});
