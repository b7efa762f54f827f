import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { hookLauncher, hookSettings } from "../src/index.js";

const story = { hook_event_name: "TaskCompleted", task_subject: "[swarm:story-1.1] Read" };
const write = { hook_event_name: "PreToolUse", tool_name: "Write" };

/** Fires an event the way Claude Code does: the registered command, through a shell, from some other folder. */
function fire(event, { files = {}, env = {} } = {}) {
  const root = mkdtempSync(join(tmpdir(), "a $project "));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const { path, text } = hookLauncher();
  for (const [name, content] of Object.entries({ [path]: text, "bin/.keep": "", ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content, { mode: 0o755 });
  }
  symlinkSync(process.execPath, join(root, "bin/node"));
  return spawnSync("/bin/sh", ["-c", hookSettings.hooks.TaskCompleted[0].hooks[0].command], {
    cwd: tmpdir(),
    env: { PATH: join(root, "bin"), CLAUDE_PROJECT_DIR: root, ...env },
    input: typeof event === "string" ? event : JSON.stringify(event),
    encoding: "utf8",
  });
}

describe("without the CLI", () => {
  it.each([
    ["an ordinary session's write", write],
    ["a subagent's write", { ...write, agent_type: "developer", agent_id: "a1" }],
    ["an ordinary task", { ...story, task_subject: "Tidy the README" }],
  ])("lets through %s", (_, event) => {
    expect(fire(event)).toMatchObject({ status: 0, stdout: "", stderr: "" });
  });

  it.each([
    ["the lead's write", { ...write, agent_type: "orchestrator" }],
    ["a story", story],
  ])("refuses %s, and says how to get the CLI", (_, event) => {
    expect(fire(event)).toMatchObject({ status: 2, stderr: expect.stringContaining("bmad-swarm start") });
  });

  it.each(["TaskCompleted", "TeammateIdle"])("stops a teammate at %s, who would otherwise turn for ever", (name) => {
    const { status, stdout } = fire({ ...story, hook_event_name: name, teammate_name: "dev" });
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { decision: "block", continue: false }]);
  });

  it("stands aside inside a run", () => {
    expect(fire(story, { env: { BMAD_TASK: "story-1.1" } }).status).toBe(0);
  });

  it("refuses input that it cannot read", () => {
    expect(fire("{").status).toBe(2);
  });
});

describe("with the CLI", () => {
  it.each(["bin/bmad-swarm", "node_modules/.bin/bmad-swarm"])("gives the event to %s and relays its answer", (cli) => {
    const files = { [cli]: '#!/bin/sh\nread -r event\necho "$1 $event"' };
    expect(fire(story, { files })).toMatchObject({ status: 0, stdout: `hook ${JSON.stringify(story)}\n` });
  });

  it.each(["exit 1", "exit 2", "kill -9 $$"])("refuses if it ends with %s", (ending) => {
    expect(fire(story, { files: { "bin/bmad-swarm": `#!/bin/sh\n${ending}` } }).status).toBe(2);
  });
});

it("uses no global that the project's linter must be told of", () => {
  const root = mkdtempSync(join(tmpdir(), "lint-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, "hook.mjs"), hookLauncher().text);
  const oxlint = join(import.meta.dirname, "../../../node_modules/.bin/oxlint");
  const lint = spawnSync(oxlint, ["-A", "all", "-D", "no-undef", "hook.mjs"], { cwd: root, encoding: "utf8" });
  expect(lint.status, lint.stdout).toBe(0);
});
