import { templateTasks } from "@bmad/method";
import { buildGraph } from "@bmad/task-graph";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  deriveTeam,
  entries,
  parseTemplate,
  phases,
  planStories,
  planWork,
  ratingFromAnswer,
  ratingSchema,
  replaceStories,
  selectStories,
  splitQaByEpic,
} from "../src/index.js";
import { NO_PLAN, planOf } from "./plans.js";

const TEAM = ["researcher", "strategist", "architect", "story-engineer", "developer", "reviewer", "qa"];
const DELIVERY = ["qa", "final-review", "retrospective"];
const template = parseTemplate(templateTasks("full-lifecycle"));
const planned = {
  plan: planOf({ 1.1: [] }, { documents: { architecture: "# Design" } }),
  ready: ["prd", "architecture", "epics"],
};

function tasksFor({ plan = NO_PLAN, ...work }) {
  const defaults = {
    request: "A shop",
    ready: [],
    disabledPhases: [],
    team: TEAM,
    autonomy: "auto",
    requireReview: true,
  };
  return planWork({ ...defaults, template, plan, stories: selectStories(plan), proposeDependencies: true, ...work });
}

const idsFor = (work) => tasksFor(work).map(({ id }) => id);

function rated(level, more = {}) {
  const factors = { scope: level, clarity: level, risk: level, codebase: level, dependencies: level };
  return ratingSchema.parse({ entry: "idea", ...factors, ...more });
}

test.each([
  ["idea", ["research", "brief", "prd", "architecture", "epics", "stories", ...DELIVERY]],
  ["requirements", ["prd", "architecture", "epics", "stories", ...DELIVERY]],
  ["feature", ["architecture", "epics", "stories", ...DELIVERY]],
  ["refactor", ["architecture", "epics", "stories", ...DELIVERY]],
  ["bug", ["fix"]],
  ["explore", ["research", "brief"]],
])("with no plan, %s is one chain of %j", (entry, ids) => {
  const chain = ids.map((id, index) => ({ id, blockedBy: index === 0 ? [] : [ids[index - 1]] }));
  expect(tasksFor({ entry })).toMatchObject(chain);
});

test("a bug needs a reviewer only if review is required", () => {
  expect(deriveTeam(tasksFor({ entry: "bug" }))).toEqual(["developer", "reviewer"]);
  expect(deriveTeam(tasksFor({ entry: "bug", requireReview: false }))).toEqual(["developer"]);
});

test("the rating drops the architecture of simple work, and adds a design for screens", () => {
  expect(idsFor({ entry: "requirements", rating: rated("low", { ui: true }) })).toEqual([
    "prd",
    "epics",
    "stories",
    ...DELIVERY,
  ]);
  const tasks = tasksFor({ entry: "requirements", rating: rated("medium", { ui: true }) });
  expect(tasks.find(({ id }) => id === "epics").blockedBy).toEqual(["ux", "architecture"]);
});

test("a feature extends the PRD and the epics, and the architecture only if it is hard", () => {
  const extended = (rating) =>
    tasksFor({ ...planned, entry: "feature", rating }).flatMap(({ id, extend }) => (extend ? id : []));
  expect(extended(rated("medium"))).toEqual(["prd", "epics"]);
  expect(extended(rated("medium", { risk: "high" }))).toEqual(["prd", "architecture", "epics"]);
});

test("an entry with no request writes no ready document again", () => {
  expect(idsFor({ ...planned, entry: "requirements", request: undefined })).toEqual(["story-1.1", ...DELIVERY]);
});

test("disabled phases and agents leave the graph, and the chain stays whole", () => {
  const team = TEAM.filter((agent) => agent !== "architect");
  expect(tasksFor({ entry: "idea", team, disabledPhases: ["exploration", "delivery"] })).toMatchObject([
    { id: "prd", blockedBy: [] },
    { id: "epics", blockedBy: ["prd"] },
    { id: "stories", blockedBy: ["epics"] },
  ]);
});

test.each([
  [{ team: ["reviewer"] }, "The developer is disabled."],
  [{ team: ["developer"] }, "the reviewer is disabled"],
  [{ disabledPhases: ["implementation"] }, "Every phase or agent"],
])("work that nobody can do is refused, not dropped: %j", (work, message) => {
  expect(() => tasksFor({ entry: "bug", ...work })).toThrow(message);
});

test.each([
  [{ autonomy: "auto" }, []],
  [{ autonomy: "auto", approve: ["epics"] }, ["epics"]],
  [{ autonomy: "guided" }, ["prd", "architecture"]],
  [{ autonomy: "collaborative" }, ["research", "brief", "prd", "architecture", "epics"]],
])("%j asks approval for %j, and what follows waits for it", (policy, documents) => {
  const tasks = tasksFor({ entry: "idea", ...policy });
  expect(tasks.flatMap(({ kind, document }) => (kind === "approval" ? document : []))).toEqual(documents);
  for (const id of documents) expect(buildGraph(tasks).dependents(id)).toEqual([`approve-${id}`]);
});

test("dependencies are asked for only where stories would keep their written order", () => {
  const asks = (stories, more) =>
    idsFor({ entry: "stories", request: undefined, plan: planOf(stories), ...more }).includes("dependencies");
  const undeclared = { 1.1: undefined, 1.2: undefined };
  expect(asks(undeclared)).toBe(true);
  expect(asks(undeclared, { proposeDependencies: false })).toBe(false);
  expect(asks(undeclared, { proposed: { 1.1: [], 1.2: [] } })).toBe(false);
  expect(asks({ 1.1: [], 1.2: ["1.1"] })).toBe(false);
});

test("in a project with no tests, every story waits for the one that sets them up", () => {
  const work = { entry: "stories", request: undefined, disabledPhases: ["delivery"], greenfield: true };
  expect(tasksFor({ ...work, plan: planOf({ 1.1: [], 1.2: [] }) })).toMatchObject([
    { id: "story-1.1", setsUpTests: true },
    { id: "story-1.2", blockedBy: ["story-1.1"] },
  ]);
});

test("whatever is disabled, the result is a valid graph of enabled work, or a refusal", async () => {
  const work = fc.record({
    entry: fc.constantFrom(...entries),
    team: fc.subarray(TEAM),
    disabledPhases: fc.subarray([...phases]),
    autonomy: fc.constantFrom("auto", "guided", "collaborative"),
    requireReview: fc.boolean(),
    plan: fc.constantFrom(NO_PLAN, planned.plan),
  });
  await fc.assert(
    fc.property(work, (given) => {
      let tasks;
      try {
        tasks = buildGraph(tasksFor(given)).tasks;
      } catch (error) {
        if (error.code === "nobody-to-work") return;
        throw error;
      }
      expect(given.team).toEqual(expect.arrayContaining(deriveTeam(tasks)));
      expect(tasks.filter(({ phase }) => given.disabledPhases.includes(phase))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

test("a feature in existing code gets an architecture only if it is hard, however much code there is", () => {
  const asksDesign = (more, work) =>
    idsFor({ entry: "feature", rating: rated("medium", more), ...work }).includes("architecture");
  expect(asksDesign({ codebase: "high" })).toBe(false);
  expect(asksDesign({ risk: "high" })).toBe(true);
  expect(asksDesign({}, { greenfield: true })).toBe(true);
});

test.each([
  ["feature", 3, "low", ["qa"]],
  ["feature", 4, "low", DELIVERY],
  ["feature", 1, "high", DELIVERY],
  ["requirements", 1, "low", DELIVERY],
])("the delivery of %s with %i stories and %s risk is %j", (entry, count, risk, delivery) => {
  const plan = planOf(Object.fromEntries(Array.from({ length: count }, (_, n) => [`1.${n + 1}`, []])));
  const stories = planStories(plan, plan.stories, { team: TEAM });
  const { tasks } = buildGraph(replaceStories(tasksFor({ entry, rating: rated("low", { risk }) }), stories));
  expect(tasks.filter(({ phase }) => phase === "delivery").map(({ id }) => id)).toEqual(delivery);
});

test("a rating's vagueness is read under either name", () => {
  const { clarity: _, ...answer } = rated("low");
  expect(ratingFromAnswer.parse({ ...answer, vagueness: "high" })).toEqual(rated("low", { clarity: "high" }));
  expect(ratingFromAnswer.parse(rated("low"))).toEqual(rated("low"));
});

test("each epic's QA waits for that epic's stories alone, and the final review for all QA", () => {
  const plan = planOf({ 1.1: [], 1.2: [], 2.1: [] });
  const tasks = tasksFor({ ...planned, plan, entry: "stories", request: undefined });
  expect(tasks.slice(3, 6)).toMatchObject([
    { id: "qa-1", covers: ["1.1", "1.2"], blockedBy: ["story-1.1", "story-1.2"] },
    { id: "qa-2", covers: ["2.1"], blockedBy: ["story-2.1"] },
    { id: "final-review", blockedBy: ["qa-1", "qa-2"] },
  ]);
  expect(splitQaByEpic(tasks, plan)).toEqual(tasks);
});

test("a finished story that QA has not seen gets QA, and nothing else", () => {
  const work = { ...planned, plan: planOf({ 1.1: [] }, { done: ["1.1"] }), entry: "stories", request: undefined };
  expect(tasksFor({ ...work, dueForQa: ["1.1"] })).toMatchObject([{ id: "qa", covers: ["1.1"], blockedBy: [] }]);
  expect(tasksFor(work)).toEqual([]);
});
