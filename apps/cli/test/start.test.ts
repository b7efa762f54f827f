import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { sandbox } from "./harness.js";

async function project(claude) {
  const box = sandbox({ "src/a.js": "" });
  await box.cli("init", "--yes");
  if (claude) {
    writeFileSync(join(box.bin, "claude"), `#!/bin/sh\n${claude}`);
    chmodSync(join(box.bin, "claude"), 0o755);
  }
  return box;
}

it("starts claude at the project's root, with this CLI on its PATH and the hooks awake", async () => {
  const box = await project(
    'pwd; bmad-swarm --version; echo "$CLAUDE_CODE_ENABLE_TODO_TOOLS[$BMAD_TASK]"; for last; do :; done; echo "$last"',
  );
  box.env.BMAD_TASK = "story-1.1";
  const { stdout, exitCode } = await box.cli("-C", "src", "start", 'Add "$HOME"');
  expect(stdout.split("\n")).toEqual([box.root, manifest.version, "1[]", 'Add "$HOME"', ""]);
  expect(exitCode).toBe(0);
  expect(readdirSync(box.base).filter((name) => name.startsWith("bmad-swarm"))).toEqual([]);
});

it("fails when claude does, and keeps its output out of the JSON", async () => {
  const box = await project("echo noise; exit 7");
  expect(await box.cli("start", "--json")).toMatchObject({ exitCode: 1, json: { exitCode: 7 }, stderr: "noise\n" });
});

it("says how to get claude, which a dry run does not need", async () => {
  const box = await project();
  expect((await box.cli("start", "--json")).json.error.code).toBe("runtime-missing");
  expect((await box.cli("start", "--dry-run")).stdout).toContain("claude --agent orchestrator");
});

it("sends a project that is not set up to init", async () => {
  expect(await sandbox().cli("start")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("init") });
});
