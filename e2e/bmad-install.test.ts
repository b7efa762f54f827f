import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";
import { BIN, runCli } from "./support/cli.js";
import { createSandbox } from "./support/sandbox.js";

const INSTALLER = resolve(import.meta.dirname, "node_modules/bmad-method/tools/installer/bmad-cli.js");

/** A project into which the real installer has just put `core` and `bmm`, for two tools, all committed. */
function freshInstall() {
  const box = createSandbox();
  const options = ["--yes", "--directory", box.project, "--modules", "bmm", "--tools", "claude-code,opencode"];
  execFileSync(process.execPath, [INSTALLER, "install", ...options], { cwd: box.project, env: box.env, stdio: "pipe" });
  box.git("add", "--all", "--force");
  box.commit();
  return box;
}

it("serves a skill of a fresh bmad-method install to an MCP client", async () => {
  const box = freshInstall();
  const client = new Client({ name: "e2e", version: "1" });
  const server = { command: process.execPath, args: [BIN, "mcp"], cwd: box.project, env: box.env };
  await client.connect(new StdioClientTransport(server));
  onTestFinished(() => client.close());

  const uris = (await client.listResources()).resources.map(({ uri }) => uri);
  expect(uris.filter((uri) => uri.startsWith("bmad://agents/bmm/"))).toHaveLength(5);
  expect(uris.filter((uri) => uri.startsWith("bmad://workflows/"))).toHaveLength(24);

  const uri = "bmad://workflows/bmm/bmad-prd";
  expect(uris).toContain(uri);
  expect((await client.readResource({ uri })).contents).toMatchObject([
    { text: box.read(".claude/skills/bmad-prd/SKILL.md") },
  ]);
  expect((await client.readResource({ uri: `${uri}/customize.toml` })).contents).toMatchObject([
    { text: box.read(".claude/skills/bmad-prd/customize.toml") },
  ]);
});

it("leaves that install untouched on init, and takes nothing that init wrote for a source", async () => {
  const box = freshInstall();
  const before = (await runCli(box, "list", "--json")).json();
  expect(await runCli(box, "init", "--yes")).toMatchObject({ exitCode: 0 });

  expect(box.exists(".claude/agents/developer.md")).toBe(true);
  expect(box.git("diff", "--name-status", "HEAD")).toBe("");
  expect(box.git("ls-files", "--others", "--", "_bmad", "_bmad-output", ".claude/skills", ".agents")).toBe("");
  expect((await runCli(box, "list", "--json")).json()).toEqual(before);
});
