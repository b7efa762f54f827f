import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./shell-project.js";
import { EPICS, statuses } from "./shop.js";

const SPRINT = "artifacts/implementation/sprint-status.yaml";
const UNDECLARED = { 1.1: undefined, 1.2: undefined, 1.3: undefined };

test("--merge moves the user's branch past no uncommitted file, and tests again if it has moved", async () => {
  const box = project();
  box.write({ "src/1.1": "mine" });
  const head = box.git("rev-parse", "HEAD");
  expect((await box.run({ merge: true })).merge).toMatchObject({
    merged: false,
    reason: expect.stringContaining("src/1.1"),
  });
  expect([box.git("rev-parse", "HEAD"), box.read("src/1.1")]).toEqual([head, "mine"]);

  box.git("clean", "-fd");
  box.write({ "test.sh": "[ ! -e src/1.1 ]" });
  box.commit();
  expect((await box.resume()).merge).toMatchObject({ merged: false, reason: expect.stringContaining("fail together") });
  expect(box.filesOn("main")).not.toContain("src/1.1");

  box.write({ "test.sh": "true" });
  box.commit();
  box.write({ "unrelated.txt": "mine" });
  expect((await box.resume()).merge).toEqual({ merged: true });
  expect([box.read("src/1.1"), box.read("unrelated.txt")]).toEqual(["built\n", "mine"]);
});

test("a story in review goes straight to the tests and the reviewer, and one sprint value changes", async () => {
  const sprint =
    "\uFEFF# ours\r\nstory_location: {project-root}/x\r\ndevelopment_status:\r\n  1-1-a: review # soon\r\n  1-2-b: deprecated\r\n";
  const box = project({ stories: { 1.1: [], 1.2: [] }, files: { [SPRINT]: sprint } });
  await box.run({ merge: true });
  expect(box.calls()).toEqual(["reviewer:1.1:1"]);
  expect(box.read(SPRINT)).toBe(sprint.replace("review", "done"));
});

test("set-up runs once in each worktree, and what it and `copy` add is nobody's work", async () => {
  const settings = {
    setup: 'echo "$PWD" >> "$(dirname "$HOME")/setups"; touch made',
    copy: [".env"],
    test: "[ -e made ] && [ -e .env ]",
  };
  const box = project({
    settings,
    agent: '[ "$WHO" != developer:1.1:1 ] || { git add -A; git commit -qm mine; exit; }',
  });
  box.write({ ".env": "SECRET=1" });
  const { branch, tasks } = await box.run();
  expect(tasks[0]).toMatchObject({ state: "done", setbacks: [{ reason: "It changed nothing." }] });
  expect(box.filesOn(branch).filter((path) => path === "made" || path === ".env")).toEqual([]);
  const setups = box.outside("setups").trim().split("\n");
  expect(setups).toEqual([...new Set(setups)]);
});

test("a bug gets one developer and a reviewer, and leaves the plan alone", async () => {
  const box = project({ settings: { disabledPhases: [] } });
  const { status, branch } = await box.run({ request: 'the total is "wrong" $(touch pwned)', entry: "bug" });
  expect([status, box.calls()]).toEqual(["done", ["developer:fix:1", "reviewer:fix:1"]]);
  expect(box.git("diff", "--name-only", "main", branch)).toBe("src/fix");
  expect(box.git("log", "-1", "--format=%s", branch)).toBe('the total is "wrong" $(touch pwned)');
});

test("with no valid proposal, and under --in-order, stories keep their written order", async () => {
  const box = project({ stories: UNDECLARED, settings: { requireReview: false } });
  await box.run({ stories: ["1.1", "1.2"] });
  expect(box.calls()).toEqual([
    "story-engineer:dependencies:1",
    "story-engineer:dependencies:2",
    "developer:1.1:1",
    "developer:1.2:1",
  ]);
  const ordered = project({ stories: UNDECLARED, agent: "exit 1" });
  expect(statuses(await ordered.run({ inOrder: true }))).toEqual({ 1.1: "failed", 1.2: "blocked", 1.3: "blocked" });
  expect(ordered.calls()).toEqual(["developer:1.1:1", "developer:1.1:2"]);
});

test("a story with no criteria is written out first", async () => {
  const agent = `[ "$BMAD_AGENT" != story-engineer ] || { printf '# Story 1.1: Bare\\n\\n## Acceptance Criteria\\n\\n1. It has fur.\\n' > "$BMAD_OUTPUT"; exit; }`;
  const box = project({
    files: { [EPICS]: "# Epics\n\n## Epic 1: Shop\n\n### Story 1.1: Bare\n\nA thought.\n" },
    agent,
  });
  expect((await box.run()).status).toBe("done");
  expect(box.brief("developer:1.1:1")).toContain("It has fur.");
});

test("a run that died just after its branch moved merges nothing twice", async () => {
  const box = project();
  const { id, branch } = await box.run();
  const path = join(box.root, ".git/bmad-swarm/runs", id, "journal.jsonl");
  const lines = readFileSync(path, "utf8").split("\n");
  writeFileSync(
    path,
    `${lines.slice(0, lines.findIndex((line) => line.includes("landing")) + 1).join("\n")}\n{"type":"task-do`,
  );
  const tip = box.git("rev-parse", branch);
  expect((await box.resume()).status).toBe("done");
  expect([box.git("rev-parse", branch), box.calls().length]).toEqual([tip, 2]);
});

test("a run does not move its branch under someone who has it checked out", async () => {
  const box = project({ agent: '[ "$BMAD_AGENT" != reviewer ] || { touch "$OUT/reviewing"; await go; }' });
  const running = box.run();
  await box.until("reviewing");
  box.git("switch", (await box.runs())[0].branch);
  box.signal("go");
  expect(await running).toMatchObject({ status: "failed", reason: expect.stringContaining("checked out") });
  expect(box.git("status", "--short")).toBe("");
  box.git("switch", "main");
  expect((await box.resume()).status).toBe("done");
});
