import { spawnSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { BIN, sandbox } from "./harness.js";

/** A project after `init`, and a way to fire its generated hook as Claude Code would. */
async function project() {
  const box = sandbox({
    "swarm.yaml": "methodology:\n  quality:\n    require_proof: false\nrun:\n  test: grep fixed src/state.txt\n",
    "src/state.txt": "",
    "artifacts/implementation/epics.md":
      "## Epic 1: Mend\n\n### Story 1.1: Fix it\n\n**Acceptance Criteria:**\n\n1. It is fixed.\n",
  });
  await box.cli("init", "--yes");
  box.commit();
  symlinkSync(BIN, join(box.bin, "bmad-swarm"));
  const { command } = JSON.parse(box.read(".claude/settings.json")).hooks.TaskCompleted[0].hooks[0];
  const complete = (cwd, task_subject = "[swarm:story-1.1] Fix it") =>
    spawnSync("sh", ["-c", command], {
      cwd: box.root,
      env: { ...box.env, CLAUDE_PROJECT_DIR: box.root },
      input: JSON.stringify({ hook_event_name: "TaskCompleted", session_id: "s", cwd, task_subject }),
      encoding: "utf8",
    });
  return { box, complete };
}

it("judges the files of the subfolder's checkout or the worktree that the agent is in, and writes nothing", async () => {
  const { box, complete } = await project();
  const worktree = join(box.base, "worktree");
  box.git("worktree", "add", "--quiet", worktree);
  box.write({ "src/state.txt": "broken" });
  writeFileSync(join(worktree, "src/state.txt"), "fixed");

  expect(complete(join(box.root, "src"))).toMatchObject({ status: 2, stderr: expect.stringContaining("tests failed") });
  expect(complete(join(worktree, "src"))).toMatchObject({ status: 0, stdout: "" });
  expect(box.git("-C", worktree, "status", "--short")).toBe(" M src/state.txt");
});

it("refuses a task that is not in the plan, and any task while the configuration is broken", async () => {
  const { box, complete } = await project();
  expect(complete(box.root, "[swarm:story-1.9]")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("story-1.1"),
  });
  box.write({ "swarm.yaml": "run: {tset: x}" });
  expect(complete(box.root)).toMatchObject({ status: 2, stderr: expect.stringContaining("swarm.yaml:1") });
});
