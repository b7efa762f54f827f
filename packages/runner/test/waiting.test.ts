import { expect, test, vi } from "vitest";
import { waitUntil } from "../src/driver/actions/wait.js";
import { simulate } from "./simulation/simulate.js";

const [MINUTE, HOUR] = [60_000, 3_600_000];
const stories = ["a", "b", "c", "d"].map((id) => ({ id }));
const runtimes = { developer: "claude", reviewer: "codex" };
const outage = { outcome: "rate-limit", refusal: "outage", message: "503 Overloaded" };
const limit = (retryAfterMs) => ({ outcome: "rate-limit", refusal: "limit", message: "Resets later", retryAfterMs });

function night(refuse, settings = {}) {
  const ms = (type) => (type === "work" ? 10 * MINUTE : MINUTE);
  const run = simulate({ stories, ms, refuse, resumes: false, settings: { parallel: 2, runtimes, ...settings } });
  const starts = (activity) =>
    run.journal.filter((event) => event.activity === activity).map(({ at }) => Date.parse(at));
  const setbacks = Object.values(run.state.records).flatMap((record) => record.setbacks);
  return { ...run, ...run.state.end, starts, setbacks };
}

test("an outage of three hours costs no attempt and few calls, and no other story is sent into it", () => {
  const { status, setbacks, starts, journal } = night((_, now) => (now < 3 * HOUR ? outage : undefined));
  expect([status, setbacks]).toEqual(["done", []]);
  expect(starts("work").filter((at) => at < 3 * HOUR).length).toBeLessThan(50);
  expect(starts("work").find((at) => at >= 3 * HOUR)).toBeLessThan(3 * HOUR + 11 * MINUTE);
  expect(new Set(journal.filter(({ type }) => type === "rate-limited").map(({ task }) => task)).size).toBe(2);
});

test("a limit that is lifted before its time is noticed", () => {
  const { status, ms } = night((_, now) => (now < HOUR ? limit(5 * HOUR - now) : undefined));
  expect([status, ms < 2 * HOUR]).toEqual(["done", true]);
});

test("while the reviewer's provider is down, the developer's goes on", () => {
  const { status, starts } = night((type, now) => (type === "review" && now < 2 * HOUR ? outage : undefined));
  expect([status, starts("work").filter((at) => at < HOUR).length]).toEqual(["done", 4]);
});

test.each([
  [
    "five days, at once",
    limit(120 * HOUR),
    0,
    /limit for longer than run.max_wait, until \d\d:\d\d on \w+ Jan 0[56]: Resets later/,
  ],
  ["an outage with no end, after max_wait", outage, 2, /outage for longer than run.max_wait: 503 Overloaded/],
  ["a second, for ever, after max_wait", limit(1000), 2, /limit for longer/],
])("a wait of %s, ends the run as waiting", (_, refusal, hours, words) => {
  const { status, reason, ms, setbacks, starts } = night(() => refusal, { maxWaitMs: 2 * HOUR });
  expect([status, Math.round(ms / MINUTE), setbacks]).toEqual(["waiting", hours * 60, []]);
  expect(reason).toMatch(words);
  expect(starts("work").length).toBeLessThan(50);
});

test.each([
  ["auth", "spend-cap", "spend cap"],
  ["auth", "bad-key", "key or login"],
  ["failed", "unknown-model", "model is unknown"],
])("%s for a %s stops the run, and charges nobody", (outcome, refusal, words) => {
  const { status, reason, setbacks, starts } = night(() => ({ outcome, refusal, message: "The remedy." }));
  expect([status, setbacks, starts("work").length]).toEqual(["failed", [], 2]);
  expect(reason).toMatch(new RegExp(`${words}.*The remedy`));
});

test.each([
  [{ budgetTokens: 1000 }, "1,000 tokens"],
  [{ budgetMs: 5 * MINUTE }, "run.budget_time"],
])("no agent starts past %o", (budget, words) => {
  const { status, reason, starts } = night(() => undefined, budget);
  expect([status, reason, starts("work").length, starts("review")]).toEqual([
    "waiting",
    expect.stringContaining(words),
    2,
    [],
  ]);
});

test("the time limit also ends a wait", () => {
  const { status, ms } = night(() => limit(HOUR), { budgetMs: 15 * MINUTE });
  expect([status, Math.round(ms / MINUTE)]).toEqual(["waiting", 15]);
});

test("a wait ends by the clock on the wall, however little time has passed for timers", async () => {
  const now = vi
    .fn(() => new Date(2 * HOUR))
    .mockReturnValueOnce(new Date(0))
    .mockReturnValueOnce(new Date(0));
  expect(await waitUntil(new Date(HOUR).toISOString(), now, new AbortController().signal)).toEqual({ type: "passed" });
});
