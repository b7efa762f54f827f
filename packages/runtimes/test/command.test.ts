import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { type AgentEvent, createRuntime, runTask, type Task } from "../src/index.js";
import { env, isAlive, pidIn, scratchFolder, someTask } from "./scratch.js";

const runtimeFor = (command: string[]) => createRuntime({ name: "command", command, env, now: () => new Date() });
const verdict = { schema: { type: "object" }, required: true };

const run = (script: string | string[], task?: Partial<Task>) =>
  runTask(runtimeFor(typeof script === "string" ? ["sh", "-c", script] : script), someTask(task));

describe("the command runtime", () => {
  it("gives the program the role, the brief and the variables", async () => {
    const { message } = await run('echo "$BMAD_AGENT $BMAD_MODEL"; cat', { model: "small" });
    expect(message).toBe("developer small\nYou build things.\n\nBuild the thing.");
  });

  it("does not mind a program that ignores a large brief", async () => {
    expect(await run("true", { prompt: "x".repeat(5_000_000) })).toMatchObject({ outcome: "finished" });
  });

  it("reads an answer that has a byte order mark, and takes the usage out of it", async () => {
    const events: AgentEvent[] = [];
    const script = `printf '\\357\\273\\277{"verdict":"approve","usage":{"costUsd":0.5}}\\r\\n' > "$BMAD_RESULT"`;
    const { answer, usage } = await run(script, { answer: verdict, onEvent: (event) => events.push(event) });
    expect(answer).toEqual({ verdict: "approve" });
    expect(usage).toEqual({ costUsd: 0.5, inputTokens: 0, outputTokens: 0 });
    expect(events).toContainEqual({ type: "usage", usage });
  });

  it.each([
    ["true", "without the answer"],
    ['echo "{ nearly" > "$BMAD_RESULT"', "not valid JSON"],
    ['mkfifo "$BMAD_RESULT"', "must be a file"],
    [`echo '{"usage":{"costUsd":-1}}' > "$BMAD_RESULT"`, "usage"],
    ['echo {} > "$BMAD_RESULT"; echo broke >&2; exit 7', "exited with code 7.\nbroke"],
    ["kill -9 $$", "ended by SIGKILL"],
  ])("fails %s", async (script, reason) => {
    const result = await run(script, { answer: verdict });
    expect(result).toMatchObject({ outcome: "failed", message: expect.stringContaining(reason) });
    expect(result.answer).toBeUndefined();
  });

  it("takes a limit that the program reports, whatever its exit code", async () => {
    const script = `echo '{"limit":{"message":"Back at noon","retryAfterSeconds":90}}' > "$BMAD_RESULT"; exit 1`;
    expect(await run(script)).toMatchObject({ outcome: "rate-limit", message: "Back at noon", retryAfterMs: 90_000 });
  });

  it("does not take an earlier attempt's answer", async () => {
    const resultFile = join(scratchFolder(), "result.json");
    writeFileSync(resultFile, '{"verdict":"approve"}');
    expect(await run("true", { answer: verdict, resultFile })).toMatchObject({ outcome: "failed" });
  });

  it("fails, without throwing, when the program cannot start", async () => {
    expect(await run(["./missing.sh"])).toMatchObject({
      outcome: "failed",
      message: expect.stringContaining("missing.sh"),
    });
  });

  it("times out a program that never stops talking", async () => {
    let length = 0;
    const onEvent = (event: AgentEvent) => void (length += event.type === "text" ? event.text.length : 0);
    expect(await run("yes", { timeoutMs: 300, onEvent })).toMatchObject({ outcome: "timeout" });
    expect(length).toBeLessThan(1_200_000);
  });

  it("leaves no process when a task with a background child is cancelled", async () => {
    const cwd = scratchFolder();
    const stop = new AbortController();
    const result = run("nohup sleep 300 & echo $! > child; sleep 300", { cwd, signal: stop.signal });
    const child = await pidIn(join(cwd, "child"));
    stop.abort();
    expect(await result).toMatchObject({ outcome: "cancelled" });
    expect(isAlive(child)).toBe(false);
  });

  it("says what is wrong with its command before any task", async () => {
    await expect(runtimeFor([]).check()).rejects.toMatchObject({ code: "runtime-command-missing", kind: "usage" });
    await expect(runtimeFor(["sh agent.sh"]).check()).rejects.toMatchObject({ code: "runtime-not-installed" });
    await expect(runtimeFor(["./agent.sh"]).check()).resolves.toBeUndefined();
  });
});
