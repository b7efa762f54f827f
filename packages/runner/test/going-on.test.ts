// What a later command makes of what an earlier run left.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./project.js";

const TWO = { 1.1: [], 1.2: [] };
const only = (story) => ({ asked: { stories: [story] } });

test.each([
  ["--merge", ({ run }) => run({ ...only("1.1"), merge: true })],
  ["git merge", async ({ git, run }) => git("merge", (await run(only("1.1"))).branch)],
])("work that was taken with %s and then reset away stays gone", async (_, take) => {
  const made = await project(TWO);
  await take(made);
  made.git("reset", "--hard", "HEAD~1");
  expect((await made.resume({ merge: true })).status).toBe("done");
  await made.run({ ...only("1.2"), merge: true });
  expect(made.filesOn("main").filter((path) => path.startsWith("1."))).toEqual(["1.2"]);
});

test("discard gives up the work that waits, and says how to have it back", async () => {
  const breaks = ({ cwd, story }) => {
    if (story === "1.2") writeFileSync(join(cwd, "broken"), "");
  };
  const { git, filesOn, run, resume, discard } = await project({ ...TWO, 1.3: [] }, breaks, {
    maxAttempts: 1,
    test: "[ ! -e broken ]",
  });
  const { branch } = await run({ asked: { stories: ["1.1", "1.2"] } });
  const { deleted } = await discard();
  expect([git("branch"), deleted.length, deleted[0].branch]).toEqual(["* main", 2, branch]);
  expect(filesOn(deleted[0].commit)).toContain("1.1");
  await expect(resume()).rejects.toMatchObject({ code: "branch-gone" });
  expect(filesOn((await run(only("1.3"))).branch)).not.toContain("1.1");
});

test("a retry starts from the user's newest commit, and reads the story as it is there", async () => {
  const needs = ({ cwd, brief }) =>
    existsSync(join(cwd, "missing")) && brief.includes("Mended") ? undefined : { outcome: "failed" };
  const { root, commit, run, resume } = await project({ 1.1: [] }, needs, { maxAttempts: 1 });
  await run();
  commit({ missing: "", "docs/epics.md": `${readFileSync(join(root, "docs/epics.md"), "utf8")}\nMended.\n` });
  expect((await resume({ retry: true })).status).toBe("done");
});

test("a budget that is taken out of the settings is gone when the request is repeated", async () => {
  const settings = { budgetUsd: 0 };
  const { run } = await project({ 1.1: [] }, undefined, settings);
  const asked = { request: "Mend it", entry: "bug" };
  const { id, status } = await run({ asked });
  delete settings.budgetUsd;
  expect([status, await run({ asked })]).toMatchObject(["waiting", { id, status: "done", budgetUsd: null }]);
});

test("two worktrees that start in the same second get a run each, and a third is told where their work waits", async () => {
  const { base, git, run } = await project({ 1.1: [] });
  git("worktree", "add", join(base, "other"));
  const now = () => new Date("2026-03-01T10:00:00Z");
  const runs = await Promise.all([run({ now }), run({ now, root: join(base, "other") })]);
  expect(new Set(runs.map(({ id }) => id))).toEqual(new Set(["20260301-100000", "20260301-100001"]));
  expect(runs.map(({ status, branch }) => [status, branch])).toEqual(runs.map(({ id }) => ["done", `swarm/${id}`]));

  git("switch", "--create", "third");
  const notices = [];
  await run({ onNotice: (text) => notices.push(text) });
  expect(notices.slice(0, 2).join()).toMatch(
    /built story 1\.1 already, on branch swarm\/20260301-100001.*swarm\/20260301-100000/,
  );
});

test("the plan's errors are named before anything else", async () => {
  const { commit, run } = await project({ 1.1: [] });
  commit({ "docs/prd.md": "# Shop\n\nTODO\n" });
  const notices = [];
  await run({ onNotice: (text) => notices.push(text) });
  expect(notices[0]).toMatch(/`bmad-swarm check` finds[^]*docs\/prd\.md/);
});

test("a story that is on hold is left alone, and listed", async () => {
  const { git, commit, calls, run } = await project(TWO);
  commit({ "docs/sprint-status.yaml": "development_status:\n  1-1-a: on-hold\n  1-2-b: backlog\n" });
  const { branch, leftOut } = await run();
  expect([calls, leftOut]).toMatchObject([["developer:1.2"], [{ id: "1.1" }]]);
  expect(git("show", `${branch}:docs/sprint-status.yaml`)).toContain("1-1-a: on-hold");
});

test("commits and reports have no terminal escape, and no half of a character", async () => {
  const { root, report, run } = await project({});
  const family = "👨‍👩‍👧";
  const { branch } = await run({
    asked: { request: `\u001B[31mRed\u001B]0;title\u0007 ${family.repeat(200)}`, entry: "bug" },
  });
  const subject = execFileSync("git", ["log", "-1", "--format=%s", branch], { cwd: root, encoding: "utf8" });
  expect(subject).toBe(`Red ${family.repeat(115)}…\n`);
  expect(await report()).toMatch(/^# Red 👨/);
});

test("a retry that cannot take in the user's commits says so, and goes on", async () => {
  const second = ({ attempt }) => (attempt === 1 ? { outcome: "failed" } : undefined);
  const { commit, run, resume } = await project({ 1.1: [] }, second, { maxAttempts: 1, test: "[ ! -e broken ]" });
  await run();
  commit({ broken: "" });
  expect(await resume({ retry: true })).toMatchObject({
    status: "done",
    warnings: [expect.stringContaining("fail together")],
  });
});

test("a branch that the user has committed on is tested before it is merged, and is not deleted by discard", async () => {
  const { git, commit, run, resume, discard, runs } = await project({ 1.1: [] }, undefined, {
    test: "[ ! -e broken ]",
  });
  const { branch } = await run();
  git("switch", branch);
  commit({ broken: "" });
  git("switch", "main");
  expect((await resume({ merge: true })).merge).toMatchObject({
    merged: false,
    reason: expect.stringContaining("tests failed"),
  });
  expect(await discard()).toMatchObject({ deleted: [], kept: [branch] });
  expect(await runs()).toMatchObject([{ discarded: true, branchKept: true }]);
});

test("a check that is cut off by a cancel has not passed", async () => {
  const settings = { maxAttempts: 1 };
  const { base, run, resume } = await project({ 1.1: [] }, undefined, settings);
  const mark = join(base, "checking");
  settings.checks = { lint: `[ ! -e 1.1 ] || { [ -e ${mark} ] || { touch ${mark}; sleep 300; }; false; }` };
  const abort = new AbortController();
  const running = run({ signal: abort.signal });
  await expect.poll(() => existsSync(mark), { timeout: 50_000 }).toBe(true);
  abort.abort();
  await running;
  expect((await resume()).reason).toContain("The lint check failed");
});
