// Programs that stand in for agents, for what the real ones in e2e/ cannot be made to do.
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { agentVersion, createRuntime, type RuntimeName, runTask, type Task } from "../src/index.js";
import { scratchFolder, someTask } from "./scratch.js";

/** A runtime whose PATH holds only `sleep` and the given scripts. */
function withPrograms(name: RuntimeName, scripts: Record<string, string>, command?: string[]) {
  const PATH = scratchFolder();
  symlinkSync("/bin/sleep", join(PATH, "sleep"));
  for (const [file, body] of Object.entries(scripts)) {
    writeFileSync(join(PATH, file), `#!/bin/sh\n${body}`, { mode: 0o755 });
  }
  const runtime = createRuntime({ name, command, env: { PATH }, now: () => new Date(1_000_000) });
  onTestFinished(() => runtime.close());
  return runtime;
}

const printing = (...lines: object[]) => lines.map((line) => `echo '${JSON.stringify(line)}'`).join("\n");

describe("claude", () => {
  const result = { type: "result", subtype: "success", is_error: true };
  const run = (script: string) => runTask(withPrograms("claude", { claude: script }), someTask());

  it("says how to install it", async () => {
    await expect(withPrograms("claude", {}).check()).rejects.toMatchObject({
      code: "runtime-not-installed",
      hint: expect.stringContaining("npm install"),
    });
  });

  it("does not call it finished when it exits with 0 and no result", async () => {
    expect(await run("echo not json; echo null; echo too old >&2")).toMatchObject({
      outcome: "failed",
      message: expect.stringContaining("too old"),
    });
  });

  it("stops for a missing sign-in, which has no HTTP status", async () => {
    const said = { type: "assistant", error: "authentication_failed", message: { content: [] } };
    expect(await run(printing(said, { ...result, result: "Not logged in" }))).toMatchObject({ outcome: "auth" });
  });

  it("says when a used-up subscription allows work again", async () => {
    const limit = { type: "rate_limit_event", rate_limit_info: { status: "rejected", resetsAt: 1060 } };
    expect(await run(printing(limit, { ...result, api_error_status: 429 }))).toMatchObject({
      outcome: "rate-limit",
      retryAfterMs: 60_000,
    });
  });

  it.each([
    [{ isUsingOverage: true }, 429],
    [{}, 529],
  ])("does not wait for the subscription's window when that is not what refused: %o, %s", async (more, status) => {
    const limit = { type: "rate_limit_event", rate_limit_info: { status: "rejected", resetsAt: 433_000, ...more } };
    const ended = await run(printing(limit, { ...result, api_error_status: status }));
    expect([ended.outcome, ended.retryAfterMs]).toEqual(["rate-limit", undefined]);
  });
});

describe("opencode", () => {
  it("names version 1, and the two ways on", async () => {
    await expect(withPrograms("opencode", { opencode: "echo 1.19.5" }).check()).rejects.toMatchObject({
      code: "runtime-too-old",
      message: expect.stringContaining("1.19.5"),
      hint: expect.stringMatching(/@opencode\/cli.*acp/),
    });
    await expect(withPrograms("opencode", { opencode: "echo opencode v2.10.1" }).check()).resolves.toBeUndefined();
  });

  it("reports why its server did not start", async () => {
    const runtime = withPrograms("opencode", { opencode: "echo bad config >&2; exit 1" });
    expect(await runTask(runtime, someTask())).toMatchObject({
      outcome: "failed",
      message: expect.stringContaining("bad config"),
    });
  });
});

it("knows a stub for one by starting it", async () => {
  const PATH = scratchFolder();
  writeFileSync(join(PATH, "claude"), "echo The install script did not run; exit 1", { mode: 0o755 });
  await expect(agentVersion("claude", { PATH })).rejects.toMatchObject({
    code: "runtime-broken",
    message: expect.stringContaining("did not run"),
    hint: expect.stringContaining("--allow-scripts=@anthropic-ai/claude-code"),
  });
});

describe("acp", () => {
  const agent = [process.execPath, fileURLToPath(import.meta.resolve("./acp-agent.mjs"))];
  const run = (task: Partial<Task>) => runTask(withPrograms("acp", {}, agent), someTask(task));

  it("stops an agent that reports its cost as it goes, at the budget", async () => {
    expect(await run({ prompt: "spend", budgetUsd: 1 })).toMatchObject({ outcome: "budget", usage: { costUsd: 2 } });
  });

  it.each([
    ["limit", "rate-limit"],
    ["refuse", "failed"],
  ])("maps the ending of %s to %s", async (prompt, outcome) => {
    expect(await run({ prompt })).toMatchObject({ outcome });
  });

  it("does not quietly use another model than the one asked for", async () => {
    expect(await run({ model: "large" })).toMatchObject({
      outcome: "failed",
      message: expect.stringContaining("large"),
    });
  });

  it("times out a program that does not speak the protocol", async () => {
    const runtime = withPrograms("acp", {}, ["sleep", "300"]);
    expect(await runTask(runtime, someTask({ timeoutMs: 50 }))).toMatchObject({ outcome: "timeout" });
  });
});
