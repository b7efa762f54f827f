// What every runtime promises, shown with the real agents.
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { identifyProcess, type PermissionRequest, type Question, runTask } from "../packages/runtimes/src/index.js";
import { TOKENS } from "./support/model.js";
import { ACP, CLAUDE, CODEX, GEMINI, OPENCODE, openRuntime } from "./support/runtime.js";
import { answer, ask, hang, read, refuse, say, shell, write } from "./support/steps.js";

const verdict = { type: "object", properties: { verdict: { enum: ["approve", "changes"] } }, required: ["verdict"] };
const question = { type: "object", properties: { question: { type: "string" } }, required: ["question"] };
const ESCALATE = { escalate: true };
const never = new AbortController().signal;

describe.each([CLAUDE, OPENCODE, ACP, CODEX, GEMINI])("$name", (agent) => {
  /** These two report tokens, and no cost. */
  const measure = agent === CODEX || agent === GEMINI ? "inputTokens" : "costUsd";

  it("works in its folder with its own tools, and reports each step and the cost", async () => {
    const { runtime, task, box, model, events, text } = await openRuntime(agent, [
      write("hello.txt", "hello\n"),
      shell('echo "$BMAD_AGENT" > role.txt && cat hello.txt'),
      say("Both files are written."),
    ]);
    await runtime.check();
    const result = await runTask(runtime, { ...task, model: agent.otherModel });

    expect(result).toMatchObject({ outcome: "finished", message: "Both files are written." });
    expect([box.read("hello.txt"), box.read("role.txt")]).toEqual(["hello\n", "developer\n"]);
    expect(box.git("status", "--short")).toBe("?? hello.txt\n?? role.txt");
    expect(text()).toBe("Both files are written.");
    const [, second] = events("tool");
    expect(events("tool")).toHaveLength(2);
    expect(second?.input).toMatchObject({ command: expect.stringContaining("role.txt") });
    expect(events("tool-result")[1]).toMatchObject({
      id: second?.id,
      output: expect.stringContaining("hello"),
      failed: false,
    });

    const request = model.requests.findLast(({ tools }) => tools.length > 0);
    expect(request?.system + (request?.prompt ?? "")).toContain(task.role.prompt);
    expect(request?.prompt).toContain(task.prompt);
    expect(request?.model).toContain("other");
    expect(result.usage.inputTokens).toBeGreaterThanOrEqual(3 * TOKENS.input);
    expect(result.usage.outputTokens).toBeGreaterThanOrEqual(3 * TOKENS.output);
    expect(result.usage[measure]).toBeGreaterThan(0);
    expect(events("usage").at(-1)?.usage).toEqual(result.usage);
  });

  it("brings back a structured answer, and fails without one that is required", async () => {
    const { runtime, task } = await openRuntime(agent, ({ history }) => {
      if (/Review|Forget[^]*(StructuredOutput|Give it now)/.test(history)) return [answer({ verdict: "approve" })];
      return history.includes("Ask") ? [answer({ question: "Which?" })] : [say("I would rather not.")];
    });
    const run = (prompt: string, schema: object, required: boolean) =>
      runTask(runtime, { ...task, prompt, answer: { schema, required } });

    const either = { $schema: "https://json-schema.org/draft/2020-12/schema", anyOf: [verdict, question] };
    expect(await run("Review it.", either, true)).toMatchObject({
      outcome: "finished",
      answer: { verdict: "approve" },
    });
    expect(await run("Ask away.", question, false)).toMatchObject({
      outcome: "finished",
      answer: { question: "Which?" },
    });
    expect(await run("Forget to.", verdict, true)).toMatchObject({ answer: { verdict: "approve" } });
    expect(await run("Decline.", verdict, true)).toMatchObject({ outcome: "failed" });
  });

  it("refuses, when unattended, what the list does not allow, and goes on", async () => {
    const { runtime, task, box, events } = await openRuntime(agent, () => [
      write(join(box.root, "store/prd.md"), "allowed"),
      write(join(box.root, "elsewhere.txt"), "refused"),
      write(".claude/settings.json", "{}"),
      shell("git branch --show-current && touch refused.txt", ESCALATE),
      shell('node -e \'fs.writeFileSync("allowed.txt", "")\'', ESCALATE),
      read(join(box.home, ".gitconfig")),
    ]);
    mkdirSync(join(box.root, "store"));
    const permissions = { allow: ["read", "edit", "shell:node", "shell:git"], directories: [join(box.root, "store")] };
    expect(await runTask(runtime, { ...task, permissions })).toMatchObject({ outcome: "finished" });

    const paths = ["../store/prd.md", "../elsewhere.txt", ".claude/settings.json", "refused.txt", "allowed.txt"];
    expect(paths.filter(box.exists)).toEqual(["../store/prd.md", "allowed.txt"]);
    // Gemini itself reads nothing outside its folders.
    const last = agent === GEMINI;
    expect(events("tool-result").map(({ failed }) => failed)).toEqual([false, true, true, true, false, last]);
  });

  it("edits a worktree that lies inside .git, behind a symbolic link", async () => {
    const { runtime, task, box } = await openRuntime(agent, [write("src/a.txt", "a")]);
    box.commit();
    box.git("worktree", "add", "--quiet", ".git/runs/a [1]", "-b", "story");
    symlinkSync(box.project, join(box.root, "link"));
    await runTask(runtime, { ...task, cwd: join(box.root, "link/.git/runs/a [1]") });
    expect(box.read(".git/runs/a [1]/src/a.txt")).toBe(agent === CODEX ? "a\n" : "a");
  });

  it("puts permission requests and questions to its attendant", async () => {
    // Codex and Gemini ask in words, and end their turn.
    const hasForms = agent !== CODEX && agent !== GEMINI;
    const { runtime, task, box, model } = await openRuntime(agent, [
      ...(hasForms ? [ask("Which colour?", ["Red", "Blue"])] : []),
      write("yes.txt", "yes"),
      shell("touch no.txt", ESCALATE),
    ]);
    const requests: PermissionRequest[] = [];
    const questions: Question[] = [];
    const session = await runtime.openSession({
      ...task,
      permissions: { allow: [], directories: [] },
      attendant: {
        permit: async (request) => requests.push(request) === 1,
        ask: async (asked) => (questions.push(...asked), [["Blue"]]),
      },
    });
    expect(await session.send("Paint it.", never)).toMatchObject({ outcome: "finished" });
    await session.close();

    if (hasForms) {
      expect(questions).toMatchObject([
        { text: "Which colour?", options: [{ label: "Red" }, { label: "Blue" }], multiple: false },
      ]);
      expect(model.requests.find(({ results }) => results.length > 0)?.results).toEqual([
        expect.stringContaining("Blue"),
      ]);
    }
    expect(requests).toMatchObject([
      {
        action: "edit",
        targets: [expect.stringContaining("yes.txt")],
        input: { content: agent === CODEX ? "yes\n" : "yes" },
      },
      { action: "shell", targets: ["touch no.txt"] },
    ]);
    expect(["yes.txt", "no.txt"].filter(box.exists)).toEqual(["yes.txt"]);
  });

  it("remembers earlier turns, after an abort and in a resumed session", async () => {
    const stop = new AbortController();
    const stall = hang();
    const { runtime, task, model, events } = await openRuntime(agent, ({ prompt }) => {
      if (!prompt.includes("turn two") || prompt.includes("turn three")) return [say("Noted.")];
      stop.abort();
      return [stall];
    });
    const session = await runtime.openSession(task);
    const first = await session.send("This is turn one.", never);
    expect(await session.send("This is turn two.", stop.signal)).toMatchObject({ outcome: "cancelled" });
    expect(await session.send("This is turn three.", never)).toMatchObject({ outcome: "finished", message: "Noted." });
    await session.close();
    await runtime.close();

    const resumed = await runtime.openSession({ ...task, resume: events("session").at(-1)?.id, spent: first.usage });
    const last = await resumed.send("This is turn four.", never);
    await resumed.close();
    expect(last).toMatchObject({ outcome: "finished", message: "Noted." });
    expect(model.requests.at(-1)?.history).toMatch(/turn one[^]*turn three[^]*turn four/);
    expect(last.usage[measure]).toBeGreaterThan(first.usage[measure]);
  });

  it("leaves no process when it is cancelled, not even one in the background", async () => {
    const { runtime, task, box } = await openRuntime(agent, [
      shell("nohup sleep 600 > /dev/null 2>&1 & echo $! > background.pid", ESCALATE),
      shell("echo $$ > foreground.pid; sleep 600", ESCALATE),
    ]);
    const stop = new AbortController();
    const result = runTask(runtime, { ...task, signal: stop.signal });
    await vi.waitFor(() => expect(box.read("foreground.pid")).toMatch(/\d\n/), { timeout: 120_000 });
    stop.abort();

    expect(await result).toMatchObject({ outcome: "cancelled" });
    expect((await result).usage[measure]).toBeGreaterThan(0);
    for (const file of ["background.pid", "foreground.pid"]) {
      expect(identifyProcess(Number(box.read(file))).started).toBe("");
    }
  });

  // `opencode acp` reports its cost only when the turn is over.
  it.skipIf(agent === ACP)("stops at its budget", async () => {
    const { runtime, task, model } = await openRuntime(agent, Array(30).fill(shell("sleep 0.2")));
    expect(
      await runTask(runtime, { ...task, ...(measure === "costUsd" ? { budgetUsd: 0.001 } : { budgetTokens: 1 }) }),
    ).toMatchObject({ outcome: "budget" });
    expect(model.requests.length).toBeLessThan(10);
  });

  it("tells a bad key from other failures, without retrying for long", async () => {
    const { runtime, task, model } = await openRuntime(agent, [refuse(401)]);
    expect(await runTask(runtime, task)).toMatchObject({ outcome: "auth" });
    expect(model.requests.length).toBeLessThan(5);
  });

  // `opencode acp` sits out every wait in silence, and reports the limit only when its retries run out.
  it.skipIf(agent === ACP)("reports a rate limit", async () => {
    const { runtime, task } = await openRuntime(agent, [refuse(429, 3600)]);
    expect(await runTask(runtime, task)).toMatchObject({ outcome: "rate-limit" });
  });

  it("fails the task when the agent dies, and starts afresh for the next", async () => {
    const stall = hang();
    const { runtime, task, events } = await openRuntime(agent, ({ prompt, tools }) => {
      if (!prompt.includes("Crash") || tools.length === 0) return [say("Alive.")];
      process.kill(events("process")[0]?.process.pid as number, "SIGKILL");
      return [stall];
    });
    const crashed = await runTask(runtime, { ...task, prompt: "Crash now." });
    expect(crashed).toMatchObject({ outcome: "failed", crashed: true, message: expect.stringContaining("SIGKILL") });
    expect(await runTask(runtime, task)).toMatchObject({ outcome: "finished", message: "Alive." });
  });
});
