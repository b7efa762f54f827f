// What lands is what was judged.
import { expect, test } from "vitest";
import { reduce } from "../src/engine/reduce.js";
import { requiredSteps } from "../src/engine/steps.js";
import { accept } from "../src/gates/accept.js";
import { describeRun } from "../src/history/view.js";
import { evidenceOf } from "../src/plan/story-records.js";
import { STORY } from "./in-memory.js";
import { simulate } from "./simulation/simulate.js";

const work = { base: "base", commit: "work" };
const result = (step, more = {}, subject = {}) => ({
  [step]: { step, passed: true, facts: {}, subject: { commit: "work", parent: "base", ...subject }, ...more },
});
const STEPS = ["check", "test", "review"];
const results = Object.assign({}, ...STEPS.map((step) => result(step)));
const claim = (more, rest) => accept({ work, steps: STEPS, parent: "base", results: { ...results, ...more }, ...rest });

test.each(STEPS)("work is not accepted if its %s is missing, failed or of other work", (step) => {
  for (const wrong of [{ [step]: undefined }, result(step, { passed: false }), result(step, {}, { commit: "old" })]) {
    expect(claim(wrong)).toMatchObject({ accepted: false, step });
  }
  expect(claim({}).accepted).toBe(true);
});

test("it must have passed the tests on the very commit that it lands on", () => {
  const on = (more) => claim(more, { parent: "tip" }).accepted;
  expect(on({})).toBe(false);
  expect(on(result("merge", {}, { parent: "other" }))).toBe(false);
  expect(on(result("merge", { passed: false }, { parent: "tip" }))).toBe(false);
  expect(on(result("merge", {}, { parent: "tip", commit: "old" }))).toBe(false);
  expect(on(result("merge", {}, { parent: "tip" }))).toBe(true);
});

test("evidence has the wording that was judged, so a story that is reworded in the queue is stale", () => {
  const fingerprintsOf = (accepted) => evidenceOf({}, { id: "1.2" }, accepted, { at: new Date() }).fingerprints;
  const account = { plan: { FR1: "built" } };
  const tested = result("test", {}, { plan: { FR1: "tested" } });
  const reviewed = { ...tested, ...result("review", {}, { plan: { FR1: "reviewed" } }) };
  expect(fingerprintsOf(claim(reviewed, { account }))).toEqual({ FR1: "reviewed" });
  expect(fingerprintsOf(claim({ ...tested, review: undefined }, { account, steps: [] }))).toEqual({ FR1: "built" });
});

test.each([
  [STORY, work, STEPS],
  [{ ...STORY, reviewer: undefined }, work, ["check", "test"]],
  [{ ...STORY, alreadyBuilt: true }, { base: "base", commit: "base" }, ["test", "review"]],
  [{ ...STORY, alreadyBuilt: true }, work, STEPS],
  [{ id: "final", kind: "final-review" }, { base: "base", commit: "base" }, ["review"]],
  [{ id: "final", kind: "final-review" }, work, STEPS],
  [{ id: "prd", kind: "document" }, work, ["check"]],
])("%j with %j must pass %j", (task, itsWork, steps) => {
  expect(requiredSteps(task, { test: "test" }, { work: itsWork, results: {} })).toEqual(steps);
});

test("only a revision that changes no file may skip its tests and its review", () => {
  const stepsOf = (id, paths) =>
    requiredSteps({ ...STORY, id }, { checks: {} }, { work, results: result("check", { facts: { paths } }) });
  expect([stepsOf("revise-1", []), stepsOf("revise-1", ["a"]), stepsOf("fix", [])]).toEqual([["check"], STEPS, STEPS]);
});

test("the time between a kill and a resume is nobody's work", () => {
  const { journal, state: ended } = simulate({ stories: [{ id: "a" }], ms: () => 1000, settings: { parallel: 1 } });
  const begun = journal.slice(0, journal.findIndex(({ activity }) => activity === "work") + 1);
  const after = (ms, event) => ({ ...event, at: new Date(ms).toISOString() });
  const state = reduce({ ...ended, records: {}, invocations: [], spec: { ...ended.spec, intent: {} } }, [
    ...begun,
    after(5000, { type: "process-started", task: "a" }),
    after(125_000, { type: "interrupted" }),
    after(125_000, { type: "task-paused", task: "a", update: {} }),
    after(126_000, { type: "attached" }),
  ]);
  const { workedMs, tasks } = describeRun({ ...state, tasks: [{ ...state.tasks[0], title: "" }] }, { alive: true });
  expect([workedMs, tasks[0].timeline]).toMatchObject([
    5000,
    [{ activity: "work", end: new Date(5000).toISOString() }],
  ]);
});
