import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { check, nodeHost, prepareDemo } from "@bmad/sdk";
import { expect, it } from "vitest";
import { sandbox } from "./harness.js";

const example = fileURLToPath(new URL("../example", import.meta.url));

it("builds the example with no git identity, whatever agent and cache the user sets", {
  timeout: 180_000,
}, async () => {
  const box = sandbox();
  for (const name of Object.keys(box.env)) if (/^GIT_(AUTHOR|COMMITTER)/.test(name)) delete box.env[name];
  box.env.XDG_CACHE_HOME = "not-absolute";
  mkdirSync(join(box.home, ".bmad"));
  writeFileSync(join(box.home, ".bmad/swarm.yaml"), "agents: { reviewer: { runtime: claude } }");

  const { json, stderr, exitCode } = await box.cli("demo", "--json");
  expect(stderr).toContain("The agent is recorded");
  expect([exitCode, json]).toMatchObject([0, { status: "done", recorded: true, stories: { length: 5 } }]);
  expect(json.tasks.filter(({ attempts }) => attempts > 1)).toMatchObject([
    { id: "story-1.2", setbacks: [{ reason: expect.stringContaining("The tests failed") }] },
    { id: "story-1.3", setbacks: [{ reason: expect.stringContaining("checks no result") }] },
  ]);
  expect(json.stories.map(({ proof }) => proof)).toEqual(Array(5).fill("proven"));
  expect(execFileSync(process.execPath, ["src/cli.js", "trip.txt"], { cwd: json.folder, encoding: "utf8" })).toBe(
    "Chloe pays Ana 36.58\nBen pays Ana 21.08\n",
  );
});

it("starts from a committed plan that has no findings", async () => {
  const box = sandbox();
  await prepareDemo(nodeHost(box.host), { example });
  expect(await check(nodeHost(box.host), { strict: true })).toMatchObject({ ok: true, diagnostics: [] });
  expect(box.git("status", "--short")).toBe("");
});

it("does not write over a folder that is in use", async () => {
  const box = sandbox({ "notes.txt": "mine" });
  await expect(prepareDemo(nodeHost(box.host), { example })).rejects.toMatchObject({ code: "folder-not-empty" });
});

it("asks for the user's agent when told to, and says if it is missing", async () => {
  const { exitCode, json, stderr } = await sandbox().cli("demo", "--runtime", "claude", "--json");
  expect(exitCode).not.toBe(0);
  expect(json.error.message).toMatch(/claude/i);
  expect(stderr).not.toContain("recorded");
});

it("has a recorded agent that admits what it has no recording of", () => {
  const box = sandbox();
  const env = { BMAD_AGENT: "strategist", BMAD_TASK: "prd", BMAD_RESULT: join(box.root, "result.json") };
  spawnSync(process.execPath, [join(example, "agent/replay.mjs")], { cwd: box.root, env });
  expect(JSON.parse(box.read("result.json")).blocker).toContain("no recording of prd");
});
