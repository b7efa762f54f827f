import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { createRuntime, directLauncher, type Launcher, recoverTask, runShell, runTask } from "../src/index.js";
import { env, pidIn, scratchFolder, someTask } from "./scratch.js";

const runtimeFor = (script: string) =>
  createRuntime({ name: "command", command: ["sh", "-c", script], env, now: () => new Date() });

/** Closes our ends of the pipes, which is all that an agent notices of our death. */
const deaf: Launcher = {
  async start(request) {
    const started = await directLauncher.start(request);
    started.stdout.destroy();
    started.stderr.destroy();
    return started;
  },
};

describe("recoverTask", () => {
  const answer = { schema: { type: "object" }, required: true };
  const talk = "set -e; for i in 1 2 3; do seq 50000; seq 50000 >&2; done; echo Built.";

  it.each([
    [
      `echo '{"a":1,"usage":{"costUsd":2}}' > "$BMAD_RESULT"`,
      { outcome: "finished", answer: { a: 1 }, usage: { costUsd: 2 } },
    ],
    ['echo {} > "$BMAD_RESULT"; exit 7', { outcome: "failed", message: expect.stringMatching(/code 7[^]*Built\.$/) }],
    ["true", { outcome: "failed", message: expect.stringContaining("without the answer") }],
  ])("knows the end of an agent to which nobody listened: %s", async (end, expected) => {
    const runtime = runtimeFor(`${talk}; ${end}`);
    const task = someTask({ answer, launcher: deaf });
    await runTask(runtime, task);
    expect(await recoverTask(runtime, task.resultFile)).toMatchObject(expected);
  });

  it("has nothing for a call that was never made, is still running, or was ended", async () => {
    const runtime = runtimeFor(`trap "exit 0" TERM; echo {} > "$BMAD_RESULT"; echo $$ > pid; sleep 300 & wait`);
    const stop = new AbortController();
    const task = someTask({ signal: stop.signal });
    expect(await recoverTask(runtime, task.resultFile)).toBeUndefined();
    const running = runTask(runtime, task);
    await pidIn(join(task.cwd, "pid"));
    expect(await recoverTask(runtime, task.resultFile)).toBeUndefined();
    stop.abort();
    await running;
    expect(await recoverTask(runtime, task.resultFile)).toBeUndefined();
  });
});

describe("a launcher", () => {
  it("starts commands and agents, and is told what they need", async () => {
    const start = vi.fn<Launcher["start"]>((request) => directLauncher.start(request));
    const cwd = scratchFolder();
    const shell = { cwd, env, timeoutMs: 50_000, launcher: { start }, access: { write: ["/reports"] } };
    const { output } = await runShell({ ...shell, command: 'printf "<%s>" "$@"', args: ["a b", "$(c)"] });
    expect(output).toBe("<a b><$(c)>");
    const task = someTask({ launcher: { start }, permissions: { allow: [], directories: ["/plan"] } });
    await runTask(runtimeFor("true"), task);
    expect(start.mock.calls.flat()).toMatchObject([
      { cwd, access: { write: ["/reports"] } },
      { cwd: task.cwd, agent: "command", access: { write: [`${task.resultFile}.record/answer`], read: ["/plan"] } },
    ]);
  });
});
