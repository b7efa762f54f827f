// What a killed run of the first release leaves beside its journal. Never edit a fixture to make a test pass.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addScratchWorktree, changedFiles, openGit } from "@bmad/git";
import { expect, it, onTestFinished } from "vitest";
import { loadReceipt } from "../src/executor/receipts.js";
import { Workspace } from "../src/executor/workspace.js";
import { openSite } from "../src/index.js";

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
  await addScratchWorktree(git, path, base);
  for (const name of ["made-by-setup.txt", "work.txt"]) writeFileSync(join(path, name), "");
  writeFileSync(`${path}.json`, fixture("worktree.json").replace("@COMMIT@", base));
  const workspace = new Workspace(await openSite({ root, scratch, env: process.env, now: () => new Date() }), path);

  const work = await workspace.salvage("story-1.1.0");

  expect([work.base, workspace.setup]).toEqual([base, "npm ci"]);
  expect(await changedFiles(git, base, work.commit)).toEqual([{ path: "work.txt", change: "added" }]);
});
