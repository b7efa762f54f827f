import { expect, test } from "vitest";
import { orderStories, selectNewStories, selectStories } from "../src/index.js";
import { planOf } from "./plans.js";

function order(plan, { filter, proposed } = {}) {
  const ordered = orderStories(plan, selectStories(plan, filter), proposed);
  return ordered.map(({ id, blockedBy, source }) => `${id} ${source}: ${blockedBy.join(" ")}`.trim());
}

test("a declaration outranks a proposal, which outranks the written order", () => {
  const plan = planOf({ 1.1: [], 1.2: [], 1.3: undefined, 1.4: undefined });
  expect(order(plan, { proposed: { 1.2: ["1.1"], 1.3: ["1.1"] } })).toEqual([
    "1.1 declared:",
    "1.2 declared:",
    "1.3 proposed: 1.1",
    "1.4 order: 1.2 1.3",
  ]);
});

test("the written order gives way to a story that declares a later one", () => {
  expect(order(planOf({ 1.1: ["1.2"], 1.2: undefined }))).toEqual(["1.2 order:", "1.1 declared: 1.2"]);
});

test("a finished story is neither built nor waited for", () => {
  expect(order(planOf({ 1.1: [], 1.2: ["1.1"] }, { done: ["1.1"] }))).toEqual(["1.2 declared:"]);
});

test.each([
  [{ 1.1: ["1.2"], 1.2: ["1.1"] }, { filter: { stories: ["1.1", "1.2"] } }, /^epics.md:\d+: .*1.1 → 1.2 → 1.1/],
  [{ 1.1: ["1.9"] }, { filter: { stories: ["1.1"] } }, /^epics.md:\d+: story 1.1 depends on 1.9, which does not exist/],
  [{ 1.1: undefined }, { proposed: { 1.1: ["1.9"] } }, /^The dependencies file: story 1.1 depends on 1.9/],
  [{ 1.1: [], 1.2: ["1.1"] }, { filter: { stories: ["1.2"] } }, /depends on story 1.1, which is not done/],
  [{ 1.1: [] }, { filter: { stories: ["1.7"] } }, /no story 1.7/],
  [{ 1.1: [] }, { filter: { epics: ["4"] } }, /no epic 4/],
])("%j with %j is refused by name", (stories, options, message) => {
  expect(() => order(planOf(stories), options)).toThrow(message);
});

test("an unfinished story that is defined twice, and asked for by name, is refused with both places", () => {
  const epics = "## Epic 1: Shop\n\n### Story 1.1: Search\n\nOne.\n\n### Story 1.1: Pay\n\nTwo.\n";
  expect(() => order(planOf({}, { documents: { epics } }), { filter: { stories: ["1.1"] } })).toThrow(
    "at epics.md:3 and at epics.md:7",
  );
});

test("filters take ids as people write them", () => {
  const plan = planOf({ 1.1: [], 1.2: [] });
  expect(selectStories(plan, { stories: ["1-2-part"] })).toMatchObject([{ id: "1.2" }]);
  expect(selectStories(plan, { epics: ["epic-01"] })).toHaveLength(2);
});

test("a request takes its new stories, and of the old ones only those that they need", () => {
  const plan = planOf({ 1.1: [], 1.2: ["1.1"], 1.3: [], 1.4: ["1.2"] });
  expect(selectNewStories(plan, ["1.1", "1.2", "1.3"]).map(({ id }) => id)).toEqual(["1.1", "1.2", "1.4"]);
});

/** Epics of two stories that declare nothing. Each argument is what one epic says. */
function epicsThatSay(...intros) {
  const stories = (epic) =>
    [1, 2].map((n) => `### Story ${epic}.${n}: Part\n\n**Acceptance Criteria:**\n\n- It is paid.\n`);
  return intros.map((intro, n) => [`## Epic ${n + 1}: Shop\n\n${intro}\n`, ...stories(n + 1)].join("\n")).join("\n");
}
const firstOfEach = (epics, options) =>
  order(planOf({}, { documents: { epics } }), options).filter((line) => /^\d\.1/.test(line));

test.each([
  ["a label", epicsThatSay("", "**Depends on:** Epic 1", "**Dépendances :** Epic 1 (le panier)", "")],
  ["a table", `| Epic | Depends on |\n|---|---|\n| 2 | 1 |\n| 3 | 1 |\n\n${epicsThatSay("", "", "", "")}`],
  ["sentences", `- Epic 2 depends on Epic 1\n- Epic 3 (Pay) requires Epic 1\n\n${epicsThatSay("", "", "", "")}`],
])("epics that say what they need in %s run side by side, and one that does not keeps its place", (_, epics) => {
  expect(firstOfEach(epics)).toEqual(["1.1 order:", "2.1 order: 1.2", "3.1 order: 1.2", "4.1 order: 2.2 3.2"]);
  expect(order(planOf({}, { documents: { epics } }))).toContain("3.2 order: 3.1");
});

test("an epic may need none, or a later one, and a proposal cannot lift what it needs", () => {
  const epics = epicsThatSay("**Depends on:** Epic 2", "**Depends on:** None", "**Depends on:** None");
  expect(firstOfEach(epics)).toEqual(["2.1 order:", "1.1 order: 2.2", "3.1 order:"]);
  expect(firstOfEach(epics, { proposed: { 1.1: [] } })).toContain("1.1 proposed: 2.1 2.2");
});

test.each([
  ["each other", ["**Depends on:** Epic 2", "**Depends on:** Epic 1"]],
  ["an epic that the plan lacks", ["", "**Depends on:** Epic 7"]],
  ["only packages", ["", "**Dependencies:** Stripe"]],
])("epics that need %s keep their written order", (_, intros) => {
  expect(firstOfEach(epicsThatSay(...intros))).toEqual(["1.1 order:", "2.1 order: 1.2"]);
});
