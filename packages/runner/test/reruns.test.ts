// Only a fact excuses a failure. The figures are of the real engine in the simulation, where luck has no bounds.
import { expect, test } from "vitest";
import { nextRerun } from "../src/engine/reruns.js";
import { findings, inMemory } from "./in-memory.js";
import { simulate } from "./simulation/simulate.js";

const MINUTE = 60_000;
const runsOf = (count, options) =>
  Array.from({ length: count }, (_, seed) =>
    simulate({ seed, ms: (type) => (type === "test" ? MINUTE : 1), settings: { parallel: 1 }, ...options }),
  );
const share = (runs, holds) => runs.filter(holds).length / runs.length;
const wasSeen = ({ journal }) => journal.some(({ type }) => type === "rerun-planned");

test("a regression that fails half the time and was seen once lands under 5% of the time, though it is never mended", () => {
  const runs = runsOf(1200, { stories: [{ id: "a", flaws: ["racy", "racy", "racy"] }] });
  const seen = runs.filter(wasSeen);
  expect(seen.length).toBeGreaterThan(500);
  expect(share(seen, ({ state }) => state.progress.a === "done")).toBeLessThan(0.05);
});

test("once it is mended, it lands", () => {
  const runs = runsOf(50, { stories: [{ id: "a", flaws: ["racy"] }] });
  expect(share(runs, ({ state }) => state.progress.a === "done")).toBe(1);
});

test("a base that fails one run in five charges under 2% of sound stories, even as the first of their run", () => {
  const runs = runsOf(1200, { stories: [{ id: "a" }], flakiness: 0.2, unbounded: true });
  expect(share(runs, wasSeen)).toBeGreaterThan(0.15);
  expect(share(runs, ({ state }) => state.records.a.setbacks.length > 0)).toBeLessThan(0.02);
});

const F = ["old"];
const times = (count, run) => Array(count).fill(run);

test.each([
  ["one failure", { runs: [F] }, "commit"],
  ["five in a row", { runs: times(5, F) }, "commit"],
  ["six in a row", { runs: times(6, F) }, "parent"],
  ["six, and the parent passes", { runs: times(6, F), parentRuns: [[]] }, "regression"],
  ["six, with no tests under it", { runs: times(6, F), parentRuns: null }, "regression"],
  ["six, and three of the parent", { runs: times(6, F), parentRuns: times(3, F) }, "parent"],
  ["six, and four of the parent", { runs: times(6, F), parentRuns: times(4, F) }, "broken-base"],
  ["six of a test that is flaky on the base", { runs: times(6, F), parentRuns: [F, []] }, "regression"],
  ["two of the work's own test", { runs: [F, F], own: true }, "parent"],
  ["two of a ten-minute suite", { runs: [F, F], ms: 10 * MINUTE }, "parent"],
  ["two of a ten-minute suite that is known to be flaky", { runs: [F, F], ms: 10 * MINUTE, known: F }, "commit"],
  ["one, and seven passes", { runs: [F, ...times(7, [])] }, "commit"],
  ["one, and eight passes", { runs: [F, ...times(8, [])] }, "excused"],
  ["one of a known flake, and a pass", { runs: [F, []], known: F }, "excused"],
  ["one of a known flake and another test, and a pass", { runs: [["old", "new"], []], known: F }, "commit"],
  ["two and a pass", { runs: [F, [], F] }, "parent"],
  ["two and a pass, and the parent fails alike", { runs: [F, [], F], parentRuns: [[], F] }, "excused"],
  ["two and a pass, and the parent fails otherwise", { runs: [F, [], F], parentRuns: [["other"]] }, "parent"],
  ["two and a pass, and 17 of the parent", { runs: [F, [], F], parentRuns: times(17, []) }, "parent"],
  ["two and a pass, and 18 of the parent", { runs: [F, [], F], parentRuns: times(18, []) }, "intermittent"],
  ["the work's own test fails alone, and passes", { runs: [F, []], own: true }, "intermittent"],
  ["it fails beside others, and passes alone", { runs: [F, []], own: true, crowded: true }, "commit"],
  ["a port was taken beside others", { runs: [F, []], contended: true, crowded: true }, "excused"],
  ["a port was taken, with no others", { runs: [F, []], contended: true }, "commit"],
  ["a port was taken beside others, and alone", { runs: [F, F, []], contended: true, crowded: true }, "parent"],
])("after %s: %j", (_, { runs, parentRuns = [], crowded = false, known = [], ...failure }, next) => {
  expect(nextRerun({ runs, parentRuns, crowded, failure: { ms: 1000, ...failure } }, known)).toBe(next);
});

test.each([
  ["fails once", (run, hasWork) => hasWork && run === 1, { passed: true }],
  ["fails one run in three, with the work or without", (run) => run % 3 === 1, { passed: true }],
  ["fails three runs in four", (run, hasWork) => hasWork && run % 4 > 0, { reason: expect.stringMatching(/some of/) }],
  ["always fails", (_, hasWork) => hasWork, { code: "tests-failed" }],
])("outside the queue too, a suite that %s is judged so", async (_, fails, verdict) => {
  let count = 0;
  const programs = { test: (files) => findings(fails(++count, "work" in files) ? ["no"] : []) };
  expect(await inMemory({ edits: { work: "x" }, programs }).judge("merge")).toMatchObject(verdict);
});
