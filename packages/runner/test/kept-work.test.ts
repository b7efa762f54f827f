import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./project.js";

const TESTED = { maxAttempts: 1, test: "[ ! -e broken ]" };

test("the user's repair of a failed story is tested and merged, with no agent, and their branch is left alone", async () => {
  const breaks = ({ cwd }) => writeFileSync(join(cwd, "broken"), "");
  const { git, commit, calls, filesOn, run, resume } = await project({ 1.1: [] }, breaks, TESTED);
  const [{ branch: kept }] = (await run()).tasks;
  git("switch", kept);
  git("rm", "broken");
  commit({ mended: "" });
  const repair = git("rev-parse", "HEAD");
  git("switch", "main");

  const { status, branch } = await resume({ retry: true });
  expect([status, calls, git("rev-parse", kept)]).toEqual(["done", ["developer:1.1"], repair]);
  expect(filesOn(branch)).toContain("mended");
});

test("a second repair counts on the branch of the first, and neither is taken twice", async () => {
  const breaks = ({ cwd }) => writeFileSync(join(cwd, "broken"), "");
  const { git, commit, filesOn, run, resume } = await project({ 1.1: [] }, breaks, TESTED);
  const [{ branch: kept }] = (await run()).tasks;
  git("switch", kept);
  commit({ first: "" });
  git("switch", "main");
  const adopted = [];
  const retry = () => resume({ retry: true, onEvent: ({ type }) => type === "work-adopted" && adopted.push(type) });
  expect([(await retry()).status, (await retry()).status, adopted.length]).toEqual(["failed", "failed", 1]);

  git("switch", kept);
  git("rm", "broken");
  commit({ second: "" });
  git("switch", "main");
  const { status, branch } = await retry();
  expect([status, filesOn(branch)]).toEqual(["done", expect.arrayContaining(["first", "second"])]);
});

test("a failed story's branch is not moved while the user has it checked out", async () => {
  const breaks = ({ cwd, attempt }) => writeFileSync(join(cwd, "broken"), String(attempt));
  const { git, run, resume } = await project({ 1.1: [] }, breaks, TESTED);
  git("switch", (await run()).tasks[0].branch);
  const [{ branch }] = (await resume({ retry: true })).tasks;
  expect([git("status", "--short"), git("show", "HEAD:broken"), git("show", `${branch}:broken`)]).toEqual([
    "",
    "1",
    "2",
  ]);
});

test("a story that is retried sees what was merged since it began, even if a killed git left its branch locked", async () => {
  const needsOther = ({ story, cwd }) =>
    story === "1.1" && !existsSync(join(cwd, "1.2")) ? { outcome: "failed" } : undefined;
  const { root, run, resume } = await project({ 1.1: [], 1.2: [] }, needsOther, { maxAttempts: 1 });
  const { status, tasks } = await run();
  writeFileSync(join(root, ".git/refs/heads", `${tasks[0].branch}.lock`), "");
  expect([status, (await resume({ retry: true })).status]).toEqual(["failed", "done"]);
});
