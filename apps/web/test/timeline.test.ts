import { expect, it } from "vitest";
import { progressOf } from "../src/runs/task-state.js";
import { barsOf, workedBy } from "../src/runs/timeline/spans.js";

const MINUTE = 60_000;
const at = (minutes: number) => new Date(minutes * MINUTE).toISOString();
const invocations = [
  { start: at(0), end: at(5) },
  { start: at(65), end: at(66) },
];

it("leaves out the hour in which nothing had the run", () => {
  expect(workedBy({ invocations, status: "done" }, 500 * MINUTE)).toBe(6 * MINUTE);
  const timeline = [
    { activity: "work", start: at(1), end: at(4), costUsd: 2 },
    { activity: "merge-test", start: at(66), costUsd: 0 },
  ];
  expect(barsOf({ invocations, status: "running" }, { timeline, agent: "developer" }, 70 * MINUTE)).toEqual([
    { kind: "work", text: "Working: developer", from: MINUTE, ms: 3 * MINUTE, costUsd: 2 },
    { kind: "merge", text: "Testing the merge", from: 6 * MINUTE, ms: 4 * MINUTE, costUsd: 0 },
  ]);
});

it("says until when a task waits for its provider", () => {
  const task = { state: "running", step: "work", attempts: 1 };
  expect(progressOf(task)).toBe("Working");
  expect(progressOf({ ...task, waitingUntil: "2031-06-15T12:00:00Z" })).toMatch(/^Waiting until Jun 1\d, 2031/);
});
