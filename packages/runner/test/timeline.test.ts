import { expect, test } from "vitest";
import { adviceFor } from "../src/history/time-report.js";
import { fullPeriods, timelineOf } from "../src/history/timeline.js";

const at = (seconds) => new Date(seconds * 1000).toISOString();

/** Story a works for the first minute. Story b could start at once, and does so only after it. */
function runWith(parallel) {
  const record = (from, to) => ({ spans: [{ activity: "work", start: at(from), end: at(to), costUsd: 0 }] });
  const state = {
    spec: { settings: { parallel } },
    records: { a: record(0, 60), b: record(60, 120) },
    invocations: [{ start: at(0), end: at(120) }],
  };
  const timeline = (id) => timelineOf(state, { id, blockedBy: [] }, fullPeriods(state));
  return { tasks: ["a", "b"].map((id) => ({ timeline: timeline(id) })) };
}

test("more developers are advised only if every place was taken while a task waited", () => {
  expect(adviceFor(runWith(1))).toContain("parallel_devs");
  expect(runWith(1).tasks[1].timeline[0]).toMatchObject({ activity: "awaiting-agent", start: at(0), end: at(60) });
  expect(adviceFor(runWith(2))).not.toContain("parallel_devs");
});
