import { BmadError } from "@bmad/core";
import * as fc from "fast-check";
import { memfs } from "memfs";
import { describe, expect, it, vi } from "vitest";
import { answerHook } from "../src/index.js";

const PASS = { ok: true, diagnostics: [] };
const FAIL = {
  ok: false,
  diagnostics: [{ code: "tests-failed", severity: "error", message: "1 failing", hint: "Fix it." }],
};
const ALLOWED = { exitCode: 0, stdout: "", stderr: "" };

function session({ files = {}, env = {}, gate = FAIL } = {}) {
  const checkTask = vi.fn(async () => gate);
  const context = { fs: memfs(files).fs.promises, cwd: "/project", home: "/home", env, checkTask };
  const send = (event) => answerHook(JSON.stringify({ session_id: "0123456789", ...event }), context);
  return {
    context,
    checkTask,
    send,
    complete: (task_subject, more) => send({ hook_event_name: "TaskCompleted", task_subject, ...more }),
    idle: (teammate_name) => send({ hook_event_name: "TeammateIdle", teammate_name }),
  };
}

describe("TaskCompleted", () => {
  it("refuses with the gate's findings, and allows once the gate passes", async () => {
    const { complete, checkTask } = session();
    expect(await complete("[swarm:story-1.2] Split")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("story-1.2 does not pass its gate.\n1 failing\nFix it."),
    });
    checkTask.mockResolvedValue(PASS);
    expect(await complete("[swarm:story-1.2] Split")).toEqual(ALLOWED);
  });

  it.each([
    ["[swarm:prd] Write the PRD", "prd"],
    ["Write it [Swarm: prd ]", "prd"],
    ["Implement Story 1.10", "story-1.10"],
    ["story-2-3-login", "story-2.3"],
    ["Story 1.1, reworked in [swarm:epics]", "epics"],
  ])("takes %j for the task %s, in the agent's own folder", async (subject, task) => {
    const { complete, checkTask } = session();
    await complete(subject, { cwd: "/worktree/src" });
    expect(checkTask).toHaveBeenCalledWith(task, "/worktree/src", expect.any(AbortSignal));
  });

  it.each(["Tidy the README", "Draft story 1.2", "[WIP] Rename"])("leaves %j alone", async (subject) => {
    expect(await session().complete(subject)).toEqual(ALLOWED);
  });

  it("stands aside inside a run", async () => {
    expect(await session({ env: { BMAD_TASK: "story-1.1" } }).complete("Story 1.1")).toEqual(ALLOWED);
  });

  it("refuses when the gate itself breaks", async () => {
    const { complete, checkTask } = session();
    checkTask.mockRejectedValue(new BmadError("invalid-config", "swarm.yaml:3: bad", { hint: "Correct it." }));
    expect(await complete("Story 1.1")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("swarm.yaml:3: bad Correct it."),
    });
  });
});

describe("repeated refusals", () => {
  const handedOver = { decision: "block", continue: false, systemMessage: expect.stringContaining("1 failing") };

  async function refusedThreeTimes() {
    const refused = session();
    for (let attempt = 0; attempt < 3; attempt++) expect((await refused.complete("Story 1.1")).exitCode).toBe(2);
    return refused;
  }

  it("go to the human, with the task still open", async () => {
    const { complete } = await refusedThreeTimes();
    const { exitCode, stdout } = await complete("Story 1.1");
    expect([exitCode, JSON.parse(stdout)]).toMatchObject([0, handedOver]);
  });

  it("are counted for each task and session", async () => {
    const { complete } = await refusedThreeTimes();
    expect((await complete("Story 1.2")).stderr).toContain("refusal 1 of 3");
    expect((await complete("Story 1.1", { session_id: "../other" })).stderr).toContain("refusal 1 of 3");
  });

  it("end when the gate passes", async () => {
    const { complete, checkTask } = await refusedThreeTimes();
    checkTask.mockResolvedValueOnce(PASS);
    expect(await complete("Story 1.1")).toEqual(ALLOWED);
    expect((await complete("Story 1.1")).stderr).toContain("refusal 1 of 3");
  });

  it("go to the human at once if they cannot be counted", async () => {
    const { complete } = session({ files: { "/home/.cache": "not a folder" } });
    expect(JSON.parse((await complete("Story 1.1")).stdout)).toMatchObject(handedOver);
  });

  it("do not hold up a passing task if they cannot be counted", async () => {
    const { complete } = session({ files: { "/home/.cache": "not a folder" }, gate: PASS });
    expect(await complete("Story 1.1")).toEqual(ALLOWED);
  });
});

describe("TeammateIdle", () => {
  const task = (subject, owner, status) => JSON.stringify({ subject, owner, status });
  const files = {
    "/home/.claude/tasks/session-01234567/.lock": "",
    "/home/.claude/tasks/session-01234567/1.json": task("[swarm:story-1.1] Read", "dev-a", "in_progress"),
    "/home/.claude/tasks/session-01234567/2.json": task("[swarm:story-1.2] Split", "dev-b", "completed"),
  };

  it("keeps a teammate working while a task of theirs fails its gate", async () => {
    expect(await session({ files }).idle("dev-a")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("story-1.1"),
    });
  });

  it("lets a teammate with nothing in progress rest", async () => {
    expect(await session({ files }).idle("dev-b")).toEqual(ALLOWED);
    expect(await session().idle("dev-a")).toEqual(ALLOWED);
  });

  it("finds the list where Claude Code's variables put it", async () => {
    const { idle } = session({
      files: { "/config/tasks/shared/1.json": task("Story 1.1", "dev", "in_progress") },
      env: { CLAUDE_CONFIG_DIR: "/config", CLAUDE_CODE_TASK_LIST_ID: "shared" },
    });
    expect((await idle("dev")).exitCode).toBe(2);
  });
});

describe("input", () => {
  it.each(["", "{", "null", "{}", '{"hook_event_name":"TaskCompleted"}'])("refuses %j", async (input) => {
    expect(await answerHook(input, session().context)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("The hook's input"),
    });
  });

  it("lets through an event that it has no rule for", async () => {
    expect(await session().send({ hook_event_name: "Stop" })).toEqual(ALLOWED);
  });

  it("never lets a failing story through, whatever else its subject says", async () => {
    await fc.assert(
      fc.asyncProperty(fc.string(), fc.string(), async (before, after) => {
        expect((await session().complete(`${before} [swarm:story-1.1] ${after}`)).exitCode).toBe(2);
      }),
    );
  });
});
