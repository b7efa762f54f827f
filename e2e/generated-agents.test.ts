import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { runCli } from "./support/cli.js";
import { startModel } from "./support/model.js";
import { createSandbox, type Sandbox } from "./support/sandbox.js";

const TEAM = ["architect", "developer", "orchestrator", "qa", "researcher", "reviewer", "story-engineer", "strategist"];
const CONFIG = `project: {name: 'a: "b" $& 日本'}
agents: {reviewer: {extra_rules: [Count the spoons.]}}
`;

async function askClaude({ project, env }: Sandbox, ...args: string[]) {
  const flags = ["-p", "--output-format", "stream-json", "--verbose", "--permission-mode", "dontAsk"];
  const running = promisify(execFile)("claude", [...flags, ...args], { cwd: project, env });
  running.child.stdin?.end("Hello");
  const events = (await running).stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return events.find(({ subtype }) => subtype === "init");
}

async function startOpenCode({ project, env }: Sandbox) {
  const args = ["serve", "--stdio", "--hostname", "127.0.0.1", "--port", "0"];
  const server = spawn("opencode", args, { cwd: project, env: { ...env, OPENCODE_PASSWORD: "test" } });
  const closed = once(server, "close");
  onTestFinished(async () => {
    server.kill();
    await closed;
  });
  const [line] = await once(createInterface({ input: server.stdout }), "line");
  const address = `${JSON.parse(line).url}/api/agent?${new URLSearchParams({ "location[directory]": project })}`;
  return async () => {
    const response = await fetch(address, { headers: { authorization: `Basic ${btoa("opencode:test")}` } });
    return ((await response.json()) as { data: { id: string }[] }).data;
  };
}

test("Claude Code lists all eight agents after init, and reads their tweaks, the guide and our settings", async () => {
  const model = await startModel([]);
  const box = createSandbox({ agents: ["claude"], model });
  box.write({
    "swarm.yaml": CONFIG,
    "CLAUDE.md": "Our own words.",
    ".claude/settings.json": '{"permissions": {"deny": ["WebFetch"]}}',
  });
  expect((await runCli(box, "init", "--yes")).exitCode).toBe(0);
  expect((await runCli(box, "eject", "agent", "qa")).exitCode).toBe(0);

  const { agents, tools } = await askClaude(box, "--agent", "reviewer");
  expect(agents).toEqual(expect.arrayContaining(TEAM));
  expect(tools).toContain("TaskCreate");
  expect(tools).not.toContain("WebFetch");
  const sent = model.requests.map(({ system, history }) => system + history).join("\n");
  for (const words of ["Count the spoons.", "Our own words.", 'Project: a: "b" $& 日本']) expect(sent).toContain(words);

  await runCli(box, "remove", "--yes");
  expect((await askClaude(box)).agents.filter((name: string) => TEAM.includes(name))).toEqual([]);
});

test("OpenCode lists the generated agents, with their prompts and models", async () => {
  const box = createSandbox({ agents: ["opencode"], model: await startModel([]) });
  box.write({
    "swarm.yaml": `${CONFIG.replace("{extra_rules", "{model: scripted/other, extra_rules")}targets: [opencode]\n`,
  });
  expect((await runCli(box, "init", "--yes")).exitCode).toBe(0);

  const listAgents = await startOpenCode(box);
  // The first calls for a folder come back before the server has loaded it.
  await expect
    .poll(async () => (await listAgents()).map(({ id }) => id), { timeout: 60_000, interval: 500 })
    .toEqual(expect.arrayContaining(TEAM));
  expect((await listAgents()).find(({ id }) => id === "reviewer")).toMatchObject({
    system: expect.stringContaining("Count the spoons."),
    model: { providerID: "scripted", id: "other" },
  });
});
