import { expect, it } from "vitest";
import {
  directLauncher,
  type Launcher,
  recoverTask,
  runTask,
  type StartedProcess,
} from "../packages/runtimes/src/index.js";
import type { Step } from "./support/model.js";
import { CLAUDE, openRuntime } from "./support/runtime.js";
import { answer, shell, write } from "./support/steps.js";

/** Claude Code goes through `steps` after our ends of its pipes have closed, as they do when we are killed. */
async function orphaned(steps: Step[]) {
  let agent: StartedProcess | undefined;
  const launcher: Launcher = { start: async (request) => (agent = await directLauncher.start(request)) };
  const die: Step = (request) => {
    for (const pipe of [agent?.stdin, agent?.stdout, agent?.stderr]) pipe?.destroy();
    return shell("touch first.txt")(request);
  };
  const { runtime, task, box } = await openRuntime(CLAUDE, [die, ...steps]);
  const permissions = { allow: ["edit", "shell:touch"], directories: [] };
  await runTask(runtime, { ...task, permissions, launcher, answer: { schema: { type: "object" }, required: true } });
  return { box, recovered: await recoverTask(runtime, task.resultFile) };
}

it("has the answer and the cost of a Claude Code that finished alone", async () => {
  const { recovered, box } = await orphaned([write("a.txt", "a"), answer({ verdict: "approve" })]);
  expect(recovered).toMatchObject({ outcome: "finished", answer: { verdict: "approve" } });
  expect(recovered?.usage.costUsd).toBeGreaterThan(0);
  expect(["first.txt", "a.txt"].filter(box.exists)).toHaveLength(2);
});

it("does not call it finished if it needed a permission that nobody was left to give", async () => {
  const { recovered } = await orphaned([shell("node -e 1"), answer({ verdict: "approve" })]);
  expect(recovered).toBeUndefined();
});
