// Sessions that `start` opens. Without a terminal, Claude Code does the one request and exits.
import { execFile, execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { BIN, runCli } from "./support/cli.js";
import { copyExample, recordedFiles, writeAll } from "./support/example.js";
import { type Step, startModel } from "./support/model.js";
import { createSandbox } from "./support/sandbox.js";
import { call, say, shell, write } from "./support/steps.js";

const REQUEST = "Lead the work.";
const createTask = call("TaskCreate", { subject: "[swarm:story-1.2] Split an amount", description: "See the brief." });
const completeTask = call("TaskUpdate", { taskId: "1", status: "completed" });
const delegation = { description: "Build", prompt: "Build it.", subagent_type: "developer" };
const delegate = call("Agent", { ...delegation, run_in_background: false });

const VERDICT = {
  verdict: "approve",
  criteria: [
    { id: "AC1", tests: ["splits evenly where it can"] },
    { id: "AC2", tests: ["gives spare cents to the first shares"] },
  ],
};

/** The example after `init`, where story 1.2 has been written and fails its tests. */
async function openProject(steps: { lead: Step[]; developer?: Step[] }, programs: string[] = []) {
  const model = await startModel(({ system, prompt }) => {
    if (system.includes("# Developer")) return prompt.includes("Build it.") ? (steps.developer ?? []) : [];
    return prompt.includes(REQUEST) ? steps.lead : [];
  });
  const box = createSandbox({ agents: ["claude"], model, programs });
  copyExample(box);
  await runCli(box, "init", "--yes");
  box.commit();
  box.write(recordedFiles("1.2"));
  // The user's own settings allow every write, so a refusal can only be our hook's.
  const permissions = { defaultMode: "acceptEdits" };
  box.write({ ".claude/settings.local.json": JSON.stringify({ permissions, teammateMode: "in-process" }) });

  const requestsOf = (role: string) => model.requests.filter(({ system }) => system.includes(role));
  return {
    box,
    requestsOf,
    leadResults: () => requestsOf("# Orchestrator").findLast(({ prompt }) => prompt.includes(REQUEST))?.results ?? [],
    taskStatus: () => {
      const lists = join(box.home, ".claude/tasks");
      return JSON.parse(box.read(join(lists, readdirSync(lists)[0] ?? "", "1.json"))).status;
    },
  };
}

it("is refused a task while its tests fail, and completes it once they pass", async () => {
  const { box, leadResults, requestsOf, taskStatus } = await openProject({
    lead: [
      createTask,
      completeTask,
      delegate,
      shell("bmad-swarm complete story-1.2 --review verdict.json"),
      completeTask,
    ],
    developer: [...writeAll(recordedFiles("1.2", 2)), write("verdict.json", JSON.stringify(VERDICT))],
  });
  expect((await runCli(box, "start", REQUEST)).exitCode).toBe(0);

  const [, refusal, , completion] = leadResults();
  expect(refusal).toMatch(/The tests failed.*split/s);
  expect(completion).toContain("story-1.2 is done");
  expect(taskStatus()).toBe("completed");
  expect(requestsOf("# Orchestrator")[0]?.system).toContain("## Phases");
});

it("refuses the lead a write that a subagent is allowed", async () => {
  const { box, leadResults } = await openProject({
    lead: [write("src/lead.js", ""), shell("echo 1 > src/lead.js"), delegate],
    developer: [write("src/written.js", ""), shell("echo 1 > src/echoed.js")],
  });
  await runCli(box, "start", REQUEST);

  const refused = expect.stringContaining("bmad-swarm: The orchestrator");
  expect(leadResults().slice(0, 2)).toEqual([refused, refused]);
  expect(["lead", "written", "echoed"].map((name) => box.exists(`src/${name}.js`))).toEqual([false, true, true]);
});

it("keeps a task open after the last refusal, and sends the lead to the human", async () => {
  const { box, leadResults, taskStatus } = await openProject({ lead: [createTask, ...Array(4).fill(completeTask)] });
  await runCli(box, "start", REQUEST);
  expect(leadResults().at(-1)).toContain("needs a human");
  expect(taskStatus()).toBe("pending");
});

it("does not hinder an ordinary session of someone who lacks the CLI", async () => {
  const model = await startModel([write("notes.txt", "mine")]);
  const box = createSandbox({ agents: ["claude"], model });
  await runCli(box, "init", "--yes");
  const args = ["-p", "--permission-mode", "acceptEdits", "Take a note."];
  await promisify(execFile)("claude", args, { cwd: box.project, env: box.env });
  expect(box.read("notes.txt")).toBe("mine");
});

it("sends a teammate back to failing tests, but not for ever", async () => {
  const { box, requestsOf, taskStatus } = await openProject(
    {
      lead: [
        createTask,
        call("TaskUpdate", { taskId: "1", status: "in_progress", owner: "dev" }),
        call("Agent", { ...delegation, name: "dev" }),
      ],
      developer: [write("src/teammate.js", ""), say("It all works.")],
    },
    ["tmux"],
  );
  const onboarded = {
    hasCompletedOnboarding: true,
    theme: "dark",
    customApiKeyResponses: { approved: [box.env.ANTHROPIC_API_KEY] },
    projects: { [box.project]: { hasTrustDialogAccepted: true } },
  };
  box.write({ [join(box.home, ".claude.json")]: JSON.stringify(onboarded) });

  // Teammates exist only in a session that has a terminal.
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-S", join(box.root, "tmux"), ...args], { cwd: box.project, env: box.env, encoding: "utf8" });
  tmux("new-session", "-d", "-x", "150", "-y", "60", "node", BIN, "start", REQUEST);
  onTestFinished(() => void tmux("kill-server"));
  await vi.waitFor(() => expect(tmux("capture-pane", "-p")).toContain("@dev finished"), {
    timeout: 90_000,
    interval: 500,
  });

  expect(box.exists("src/teammate.js")).toBe(true);
  expect(requestsOf("# Developer").at(-1)?.history).toMatch(/The tests failed.*refusal 3 of 3/s);
  expect(taskStatus()).toBe("in_progress");
});
