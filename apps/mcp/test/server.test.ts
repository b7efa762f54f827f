import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";
import { BIN, sandbox } from "../../cli/test/harness.js";

async function connect({ root, env }) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN, "mcp", "-C", root], env }));
  onTestFinished(() => client.close());
  return client;
}

const files = {
  "swarm.yaml": "agents:\n  developer: {extra_rules: [No globals]}\n",
  "_bmad/bmm/agents/architect.md": "Theirs",
  "bmad/skills/日本 prd/SKILL.md": "---\ndescription: Writes a PRD\n---\nRead steps/one.md",
  "bmad/skills/日本 prd/steps/one.md": "Ask.",
  ".env": "SECRET",
};

it("serves resources and their companions, agents as prompts, and news of changes", async () => {
  const box = sandbox(files);
  const client = await connect(box);
  const textAt = async (uri) => (await client.readResource({ uri })).contents[0].text;
  const skill = (await client.listResources()).resources.find(({ description }) => description === "Writes a PRD");
  expect(await textAt(skill.uri)).toContain("Read steps/one.md");
  expect(await textAt(`${skill.uri}/steps/one.md`)).toBe("Ask.");
  await expect(textAt(`${skill.uri}/..%2F..%2F..%2F.env`)).rejects.toThrow("outside the source");
  await expect(textAt("bmad://agents/swarm/develper")).rejects.toThrow("Did you mean swarm/developer?");

  const names = (await client.listPrompts()).prompts.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["architect", "bmm-architect", "developer"]));
  const { messages } = await client.getPrompt({ name: "developer", arguments: { request: "Fix it" } });
  expect(messages.map(({ content }) => content.text)).toEqual([expect.stringContaining("No globals"), "Fix it"]);

  let announced = false;
  client.setNotificationHandler("notifications/prompts/list_changed", () => void (announced = true));
  let version = 0;
  // Watching starts in the background, so the first write may come too early.
  const edit = () => box.write({ "bmad/agents/dba.md": `Version ${++version}` });
  await expect.poll(() => announced || edit(), { interval: 500, timeout: 30_000 }).toBe(true);
  expect(await textAt("bmad://agents/custom/dba")).toBe(`Version ${version}`);
});

it("runs operations as tools, and gives a failure back with its hint", async () => {
  const client = await connect(sandbox(files));
  const call = (name, input = {}) => client.callTool({ name, arguments: input });
  const tools = (await client.listTools()).tools.map(({ name }) => name);
  expect(tools).toEqual(["list", "show", "status", "check", "impact", "plan", "brief"]);
  expect((await call("list", { kind: "workflow" })).structuredContent.resources).toHaveLength(1);
  expect((await call("show", { name: "architect" })).structuredContent.content).toBe("Theirs");
  expect(await call("show", { name: "architct" })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("Did you mean") }],
  });
});

it("plans and briefs without starting a model", async () => {
  const epics = "## Epic 1: Shop\n\n### Story 1.1: Cart\n\n**Acceptance Criteria:**\n\n- It adds up.\n";
  const client = await connect(sandbox({ "swarm.yaml": "", "artifacts/implementation/epics.md": epics }));
  const call = (name, input = {}) => client.callTool({ name, arguments: input });
  expect((await call("status")).structuredContent.counts.stories).toBe(1);
  const task = (await call("plan")).structuredContent.tasks.find(({ story }) => story === "1.1");
  expect((await call("brief", { task: task.id })).content[0].text).toContain("It adds up.");
  expect(await call("plan", { request: "Add tax" })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("needs an `entry`") }],
  });
});

it("writes only the protocol to stdout, even with a broken project, and ends with its input", async () => {
  const box = sandbox({ "swarm.yaml": "sorces: {}" });
  const child = spawn(process.execPath, [BIN, "mcp"], { cwd: box.root, env: box.env });
  onTestFinished(() => void child.kill());
  const messages = [];
  createInterface({ input: child.stdout }).on("line", (line) => messages.push(line));
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);

  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  send({ id: 1, method: "initialize", params });
  child.stdin.write("not JSON\n");
  send({ id: 2, method: "resources/list" });
  await expect.poll(() => messages.length, { timeout: 30_000 }).toBe(2);
  child.stdin.end();

  expect(await once(child, "close")).toEqual([0, null]);
  expect(messages.map((line) => JSON.parse(line))).toMatchObject([
    { id: 1, result: { serverInfo: { name: "bmad-swarm" } } },
    { id: 2, error: { message: expect.stringContaining("swarm.yaml:1") } },
  ]);
});
