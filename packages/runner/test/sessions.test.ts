import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseTemplate } from "@bmad/planner";
import { noUsage } from "@bmad/runtimes";
import { expect, it } from "vitest";
import { openRepo, startRun } from "../src/index.js";
import { repository, SETTINGS } from "./project.js";
import { EPICS, epicsText } from "./shop.js";

const STORIES = { id: "stories", title: "", kind: "stories", agent: "developer", phase: "implementation" };
const playbook = { template: parseTemplate([{ ...STORIES, entries: ["stories"] }]), guides: {} };

/** Runs with agents that have sessions. `act` may give a result of its own, and otherwise the story is built. */
async function runWith(stories, settings, act, now = () => new Date()) {
  const { base, root, commit } = repository();
  commit({ [EPICS]: epicsText(stories) });
  const calls = [];
  const member = async (_role, _runtime, fallback) => ({
    prompt: "",
    model: fallback?.model,
    runtime: {
      name: fallback?.runtime ?? "claude",
      openSession: async ({ cwd, variables: { BMAD_STORY: story }, model, resume, onEvent }) => ({
        async send(prompt) {
          const call = { story, prompt, cwd, resume, agent: fallback?.runtime ?? model ?? "own" };
          onEvent({ type: "session", id: resume ?? `session-${calls.length}` });
          calls.push(call);
          const result = await act(call, calls);
          if (!result) writeFileSync(join(cwd, story), "built");
          return { outcome: "finished", message: "", usage: noUsage, ...result };
        },
        async close() {},
      }),
    },
  });
  const repo = await openRepo({ root, env: process.env, now, scratch: join(base, "scratch") });
  const intent = { epics: [], stories: [], inOrder: false };
  const runner = { repo, crew: { member, permissions: () => [] }, playbook };
  return { calls, run: await startRun(runner, { intent, settings: { ...SETTINGS, ...settings }, merge: false }) };
}

it("sends a story back to its developer's session with only the reason, and starts the last attempt fresh", async () => {
  const { run, calls } = await runWith({ 1.1: [], 1.2: [], 1.3: [] }, { maxAttempts: 3 }, ({ story }, all) =>
    story === "1.1" && all.filter((each) => each.story === story).length < 3 ? {} : undefined,
  );
  expect(run.status).toBe("done");
  const [first, second, last] = calls.filter(({ story }) => story === "1.1");
  expect(second).toMatchObject({ resume: `session-${calls.indexOf(first)}`, cwd: first.cwd });
  expect(second.prompt).toContain("It changed nothing");
  expect(second.prompt).not.toContain("Part 1.1 is there");
  expect(last.resume).toBeUndefined();
  expect(last.prompt).toContain("Part 1.1 is there");
});

it("starts afresh, at no attempt's cost, where the session is lost", async () => {
  const lost = { outcome: "failed", message: "No such session" };
  const { run, calls } = await runWith({ 1.1: [] }, { maxAttempts: 3 }, ({ resume }, all) =>
    resume ? lost : all.length === 1 ? {} : undefined,
  );
  expect([run.tasks[0].attempts, calls.map(({ resume }) => resume)]).toEqual([2, [undefined, "session-0", undefined]]);
});

const HOUR = 3_600_000;
const limited = (retryAfterMs) => ({ outcome: "rate-limit", refusal: "limit", message: "Limit", retryAfterMs });

it("goes down run.fallback at a limit, and returns when that ends", async () => {
  let skipped = 0;
  const fallback = [{ runtime: "codex" }, { model: "sonnet" }];
  const { run, calls } = await runWith(
    { 1.1: [], 1.2: ["1.1"], 1.3: ["1.2"] },
    { fallback, maxAttempts: 1 },
    ({ agent, story }) => {
      if (agent !== "sonnet" && skipped === 0) return limited(HOUR);
      if (story === "1.2") skipped = 2 * HOUR;
      return undefined;
    },
    () => new Date(Date.now() + skipped),
  );
  expect(run.status).toBe("done");
  expect(calls.map(({ story, agent }) => `${story} ${agent}`)).toEqual([
    "1.1 own",
    "1.1 codex",
    "1.1 sonnet",
    "1.2 sonnet",
    "1.3 own",
  ]);
});

it("waits for the first limit to end when all are at one", async () => {
  const { run, calls } = await runWith({ 1.1: [] }, { fallback: [{ runtime: "codex" }] }, ({ agent }, all) =>
    all.length <= 2 ? limited(agent === "own" ? 1500 : 100 * HOUR) : undefined,
  );
  expect([run.status, calls.map(({ agent }) => agent)]).toEqual(["done", ["own", "codex", "own"]]);
});
