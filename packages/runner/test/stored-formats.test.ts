// What runs of earlier releases have left. Never edit a fixture to make a test pass.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { changedFiles, openGit } from "@bmad/git";
import { expect, it, onTestFinished } from "vitest";
import { loadReceipt } from "../src/executor/receipts.js";
import { Workspace } from "../src/executor/workspace.js";
import { openRepo } from "../src/index.js";
import { project } from "./shell-project.js";

const FIXTURE = join(import.meta.dirname, "fixtures/stored-formats");
const fixture = (path) => readFileSync(join(FIXTURE, path), "utf8");

it("reads an agent's receipt whole", async () => {
  expect(await loadReceipt(FIXTURE, "story-1.1.6")).toEqual(JSON.parse(fixture("receipts/story-1.1.6.json")));
});

it("saves a worktree's changes by its notes, without what the set-up made", async () => {
  const scratch = mkdtempSync(join(tmpdir(), "formats-"));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  const [root, path] = [join(scratch, "project"), join(scratch, "worktree")];
  await openGit(scratch, process.env).run(["init", root]);
  const git = openGit(root, process.env);
  await git.run(["commit", "--allow-empty", "--message", "Start"]);
  const base = await git.run(["rev-parse", "HEAD"]);
  await git.run(["worktree", "add", "--quiet", "--detach", path, base]);
  for (const name of ["made-by-setup.txt", "work.txt"]) writeFileSync(join(path, name), "");
  writeFileSync(`${path}.json`, fixture("worktree.json").replace("@COMMIT@", base));
  const workspace = new Workspace(await openRepo({ root, scratch, env: process.env, now: () => new Date() }), path);

  const work = await workspace.salvage("story-1.1.0");

  expect(work.base).toBe(base);
  expect(await changedFiles(git, base, work.commit)).toEqual([{ path: "work.txt", change: "added" }]);
});

it("goes on from a journal of version 2, with its costs, its landed stories and its failed one", async () => {
  const box = project();
  const stored = (name) => readFileSync(join(FIXTURE, "../journal-2", name), "utf8");
  execFileSync("git", ["fast-import", "--quiet", "--force"], { cwd: box.root, input: stored("project.history") });
  box.git("reset", "--hard");
  box.write({ ".git/bmad-swarm/runs/20261229-035849/journal.jsonl": stored("journal.jsonl") });
  expect(await box.runs()).toMatchObject([
    { costUsd: 0.75, stories: [{ status: "done" }, { status: "done" }, { status: "failed" }] },
  ]);

  box.setAgent("rm -f broken");
  expect((await box.resume({ retry: true })).status).toBe("done");
  expect(box.calls()).toEqual(["developer:1.3:2", "reviewer:1.3:2"]);
});
