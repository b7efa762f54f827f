// What is particular to OpenCode: one server for all sessions, and the user's own configuration.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { isRunning, runTask } from "../packages/runtimes/src/index.js";
import { TOKENS } from "./support/model.js";
import { OPENCODE, openRuntime } from "./support/runtime.js";
import { call, say, shell, write } from "./support/steps.js";

it("keeps the sessions of its one server apart, and ends it on close", async () => {
  const { runtime, task, box, events } = await openRuntime(OPENCODE, [
    shell('echo "$BMAD_TASK" > task.txt; until test -e ../go; do sleep 0.1; done; touch survived.txt'),
  ]);
  const start = (name: string, signal = task.signal) => {
    mkdirSync(join(box.project, name));
    return runTask(runtime, { ...task, cwd: join(box.project, name), variables: { BMAD_TASK: name }, signal });
  };
  const stop = new AbortController();
  const [first, second] = [start("a", stop.signal), start("b")];
  await vi.waitFor(() => expect(box.read("a/task.txt") + box.read("b/task.txt")).toBe("a\nb\n"), { timeout: 120_000 });
  stop.abort();
  expect(await first).toMatchObject({ outcome: "cancelled" });
  box.write({ go: "" });
  expect(await second).toMatchObject({ outcome: "finished" });
  expect(["a/survived.txt", "b/survived.txt"].filter(box.exists)).toEqual(["b/survived.txt"]);

  const servers = events("process").map(({ process }) => process);
  expect(servers).toEqual([servers[0], servers[0]]);
  await runtime.close();
  expect(servers.filter(isRunning)).toEqual([]);
});

it("keeps what the user's configuration denies", async () => {
  const opencodeConfig = { permission: { bash: { "*": "allow", "touch no*": "deny" } } };
  const { runtime, task, box } = await openRuntime({ ...OPENCODE, opencodeConfig }, [
    shell("touch no.txt"),
    shell("touch yes.txt"),
  ]);
  await runTask(runtime, task);
  expect(["no.txt", "yes.txt"].filter(box.exists)).toEqual(["yes.txt"]);
});

it("holds a subagent to the same list, and counts its cost", async () => {
  const { runtime, task, box, model } = await openRuntime(OPENCODE, ({ history }) =>
    history.includes("Help out")
      ? [write("yes.txt", ""), shell("touch no.txt"), say("Helped.")]
      : [call("subagent", { agent: "general", description: "Help", prompt: "Help out." }), say("Led.")],
  );
  const result = await runTask(runtime, { ...task, permissions: { allow: ["edit"], directories: [] } });
  expect(result).toMatchObject({ message: "Led.", usage: { inputTokens: model.requests.length * TOKENS.input } });
  expect(["no.txt", "yes.txt"].filter(box.exists)).toEqual(["yes.txt"]);
});

it("suggests a model for a misspelt one", async () => {
  const { runtime, task } = await openRuntime(OPENCODE, []);
  const { outcome, message } = await runTask(runtime, { ...task, model: "scripted/mian" });
  expect([outcome, message]).toEqual(["failed", expect.stringContaining("Did you mean scripted/main")]);
});

it("treats having no provider as a bad key, which stops a run", async () => {
  const opencodeConfig = { provider: {}, model: undefined, small_model: undefined };
  const { runtime, task } = await openRuntime({ ...OPENCODE, opencodeConfig }, []);
  expect(await runTask(runtime, task)).toMatchObject({
    outcome: "auth",
    message: expect.stringContaining("auth login"),
  });
});
