import { expect, test } from "vitest";
import { project } from "./project.js";

test("a rate limit is waited out as often as it takes, and uses no attempt", async () => {
  const attempts = [];
  const limited = { outcome: "rate-limit", retryAfterMs: 5 };
  const { run } = await project({ 1.1: [] }, ({ attempt }) => (attempts.push(attempt) < 4 ? limited : undefined));
  const waits = [];
  const result = await run({ onEvent: (event) => event.type === "rate-limited" && waits.push(event.waitMs) });
  expect([result.status, attempts, waits]).toEqual(["done", [1, 1, 1, 1], [5, 5, 5]]);
});

test("a run can be cancelled while it waits for a rate limit", async () => {
  const { run } = await project({ 1.1: [] }, () => ({ outcome: "rate-limit", retryAfterMs: 3_600_000 }));
  const abort = new AbortController();
  const result = await run({ signal: abort.signal, onEvent: ({ type }) => type === "rate-limited" && abort.abort() });
  expect(result).toMatchObject({ status: "cancelled", tasks: [{ setbacks: [] }] });
});

test("a bad key stops the run at the first call, and costs no attempt once it is mended", async () => {
  const calls = [];
  const refused = { outcome: "auth", message: "401" };
  const { run, resume } = await project({ 1.1: [], 1.2: ["1.1"] }, ({ story, attempt }) =>
    calls.push(`${story}:${attempt}`) === 1 ? refused : undefined,
  );
  expect(await run()).toMatchObject({ status: "failed", reason: expect.stringContaining("key or login") });
  expect(calls).toEqual(["1.1:1"]);
  expect((await resume()).status).toBe("done");
  expect(calls).toEqual(["1.1:1", "1.1:1", "1.2:1"]);
});
