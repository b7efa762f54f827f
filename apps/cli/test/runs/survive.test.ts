import { rmSync } from "node:fs";
import { join } from "node:path";
import { decide, runs } from "@bmad/sdk";
import { expect, test } from "vitest";
import { isAlive, project, statuses } from "./project.js";

const HANG = `if [ "$WHO" = developer:1.2:1 ] && [ ! -e "$OUT/pid" ]; then echo half > partial; sleep 300 & echo $! > "$OUT/new"; mv "$OUT/new" "$OUT/pid"; wait; fi`;
const CHAIN = { 1.1: [], 1.2: ["1.1"] };

test("after kill -9, resume ends the old agent, keeps its work, and repeats nothing that finished", async () => {
  const box = project({ stories: CHAIN, agent: HANG });
  const runner = box.start("run");
  await box.until("pid");
  await expect(box.resume()).rejects.toMatchObject({ code: "run-in-progress" });
  await expect(box.run()).rejects.toMatchObject({ code: "run-in-progress" });
  runner.child.kill("SIGKILL");
  await runner.finished;
  expect((await runs(box.sdkHost, {})).runs).toMatchObject([{ status: "failed", interrupted: true }]);
  expect(isAlive(box.outside("pid"))).toBe(true);

  const result = await box.resume();
  expect(statuses(result)).toEqual({ 1.1: "done", 1.2: "done" });
  expect(isAlive(box.outside("pid"))).toBe(false);
  expect(box.calls()).toEqual([
    "developer:1.1:1",
    "reviewer:1.1:1",
    "developer:1.2:1",
    "developer:1.2:1",
    "reviewer:1.2:1",
  ]);
  expect(box.filesOn(result.branch)).toContain("partial");
  expect(box.git("worktree", "list").split("\n")).toHaveLength(1);
});

test.each([
  ["Ctrl-C", (_, runner) => runner.child.kill("SIGINT")],
  ["cancel", (box) => box.cli("cancel")],
])("%s stops every child and keeps the work", async (_, stop) => {
  const box = project({ stories: CHAIN, agent: HANG });
  const runner = box.start("run", "--json");
  await box.until("pid");
  await stop(box, runner);
  const { json, exitCode } = await runner.finished;
  expect([json.status, exitCode, statuses(json)]).toEqual(["cancelled", 1, { 1.1: "done", 1.2: "pending" }]);
  expect(isAlive(box.outside("pid"))).toBe(false);
  expect(box.filesOn(json.tasks[1].branch)).toContain("partial");
  expect(await box.run()).toMatchObject({ id: json.id, status: "done" });
});

test("the budget stops new work, and can be raised on resume", async () => {
  const agent = `[ "$BMAD_AGENT" = reviewer ] || answer '{"usage":{"costUsd":3,"inputTokens":100}}'`;
  const box = project({ stories: { ...CHAIN, 1.3: ["1.2"] }, agent, config: { run: { budget_usd: 5 } } });
  expect(await box.run()).toMatchObject({ status: "waiting", costUsd: 6, reason: expect.stringContaining("budget") });
  expect((await box.resume()).status).toBe("waiting");
  expect(box.calls()).toHaveLength(3);
  const result = await box.resume({ budgetUsd: 10 });
  expect(result).toMatchObject({ status: "done", costUsd: 9, inputTokens: 300 });
  expect(result.tasks.map(({ costUsd }) => costUsd)).toEqual([3, 3, 3]);
});

test("a question blocks only its dependents, and the answer reaches the agent at no cost in attempts", async () => {
  const agent = `if [ "$WHO" = developer:1.1:1 ] && ! grep -q 'Answer:' "$OUT/brief-$WHO"; then answer '{"question":"Which colour?","options":["red","blue"]}'; exit; fi`;
  const box = project({ stories: { ...CHAIN, 1.3: [] }, agent });
  const { json, exitCode } = await box.cli("run", "--json");
  expect([exitCode, json.status, statuses(json)]).toEqual([
    3,
    "waiting",
    { 1.1: "pending", 1.2: "pending", 1.3: "done" },
  ]);
  await expect(box.run({ stories: ["1.1"] })).rejects.toMatchObject({ code: "run-waiting" });
  box.git("gc", "--quiet", "--prune=now");
  expect((await box.cli("decide", "--choose", "2")).exitCode).toBe(0);
  await expect(decide(box.sdkHost, { answer: { type: "approve" } })).rejects.toMatchObject({ code: "no-decision" });
  expect((await box.resume()).status).toBe("done");
  expect(box.brief("developer:1.1:1")).toContain("Which colour?\n  Answer: blue");
});

async function killWhen(box, signal) {
  const runner = box.start("run");
  await box.until(signal);
  runner.child.kill("SIGKILL");
  await runner.finished;
}

test("a run that is killed in review keeps its work through a lost cache and git's collector", async () => {
  const agent = '[ "$BMAD_AGENT" != reviewer ] || [ -e "$OUT/reviewing" ] || { touch "$OUT/reviewing"; sleep 300; }';
  const box = project({ agent });
  await killWhen(box, "reviewing");
  rmSync(join(box.home, "bmad-swarm-checkouts"), { recursive: true });
  box.git("worktree", "prune");
  box.git("gc", "--quiet", "--prune=now");
  expect((await box.resume()).status).toBe("done");
  expect(box.calls().filter((call) => call.startsWith("developer"))).toHaveLength(1);
  expect(box.git("for-each-ref", "refs/swarm")).toBe("");
});

test("the answer of an agent that outlives its runner is used, and counted", async () => {
  const agent = `[ "$BMAD_AGENT" = reviewer ] || { echo $$ > "$OUT/new"; mv "$OUT/new" "$OUT/pid"; await go; answer '{"usage":{"costUsd":2}}'; }`;
  const box = project({ agent });
  await killWhen(box, "pid");
  box.signal("go");
  await expect.poll(() => isAlive(box.outside("pid")), { timeout: 50_000 }).toBe(false);
  expect(await box.resume()).toMatchObject({ status: "done", costUsd: 2 });
  expect(box.calls()).toEqual(["developer:1.1:1", "reviewer:1.1:1"]);
});

test("a resumed run keeps the agent that it was started with, and shows which", async () => {
  const agent = `[ -e "$OUT/asked" ] || { touch "$OUT/asked"; answer '{"question":"Which?"}'; exit; }`;
  const box = project({ agent, config: { run: { runtime: "claude" } } });
  await box.run({ runtime: "command" });
  await decide(box.sdkHost, { answer: { type: "choose", choice: "This" } });
  expect(await box.resume()).toMatchObject({ status: "done", runtimes: ["command"] });
});
