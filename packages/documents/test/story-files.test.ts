import { expect, test } from "vitest";
import { normalizeStoryId, parsePlan, setStoryFileStatus } from "../src/index.js";
import { byId, codes, ids, planOf, story } from "./plans.js";

const fileWith = (text) => planOf({ stories: { "1-2-lend.md": text } }).stories[0];
const BODY = "\n\n## Acceptance Criteria\n\n1. It is lent.\n\n## Review\n\nStatus: PASS\n\n### Status\n\nDone\n";

test.each([
  ["1-2-slug.md", "1.2"],
  ["1.2.story.md", "1.2"],
  ["1.2.slug.story.md", "1.2"],
  ["01.02.slug.md", "1.2"],
  ["story-1.2.md", "1.2"],
  ["Story 1.10", "1.10"],
  ["story-1.2-slug.md", "1.2"],
  ["epic-1-story-2.md", "1.2"],
  ["spec-1-2-slug.md", "1.2"],
  ["1-2-slug-story.md", "1.2"],
  ["1-2-slug-context.md", "1.2"],
  ["1-2a-slug", "1.2a"],
  ["1-2-3d-view", "1.2"],
  ["ui-1-2-slug.md", "UI-1.2"],
  ["S-E2-03-slug.md", "2.3"],
  ["WEB-E2-03-slug.md", "WEB-2.3"],
  ["x1.2.slug.story.md", "X1.2"],
  ["story-A-FIX-2.md", "A-FIX-2"],
  ["epic-1", undefined],
  ["epic-ui-1", undefined],
  ["epic-1-retrospective", undefined],
  ["2026-01-31-notes.md", undefined],
])("%s is story %s", (name, id) => {
  expect(normalizeStoryId(name)).toBe(id);
  if (id) expect(normalizeStoryId(id)).toBe(id);
});

test.each([
  ["# Story 1.2: Lend\n\nStatus: review", "Status: done"],
  ["# Story 1.2: Lend\n\n**Status:** Ready for Review  ", "**Status:** done  "],
  ["# Story 1.2: Lend\n\n- **Status**: **In Review**", "- **Status**: **done**"],
  ["# Story 1.2: Lend\n\n## Status\n\nReady for Done", "done"],
  ["# Story 1.2: Lend\n\n## 状态：待审核", "## 状态：done"],
  ["# Story 1.2: Lend\n\n| Field | Value |\n|---|---|\n| Status | review |", "| Status | done |"],
  ["---\nstatus: 'in-review' # or done\n---\n# Story 1.2: Lend", "status: 'done' # or done"],
])("the status of %j is read, and rewritten in place", (head, rewritten) => {
  const { status, storyFile } = fileWith(head + BODY);
  expect(status).toBe("review");
  const lines = (head + BODY).split("\n");
  expect(setStoryFileStatus(storyFile, "done")).toBe(lines.with(storyFile.statusLine - 1, rewritten).join("\n"));
});

test("a review's status is not the story's", () => {
  const { status, storyFile } = fileWith(`# Story 1.2: Lend${BODY}`);
  expect(status).toBe("backlog");
  expect(setStoryFileStatus(storyFile, "done")).toBeUndefined();
});

test.each([
  ["done", ["Done", "Completed", "✅", "✅ COMPLETE - all tests pass", "Terminé", "已完成", "Implementation complete"]],
  ["review", ["Ready for Review", "Implementation complete, pending review", "Complete - ready for review"]],
  ["in-progress", ["InProgress", "🚧 In progress", "En cours"]],
  ["ready", ["Approved", "ready-for-dev", "drafted"]],
  ["backlog", ["Draft", "TODO", "Not done", "未完成"]],
  ["dropped", ["deprecated", "Cancelled", "Superseded by 1.3"]],
])("many spellings mean %s", (status, values) => {
  for (const value of values) expect(fileWith(`Status: ${value}${BODY}`).storyFile.status, value).toBe(status);
});

test("a status that we cannot read is reported, and is not done", () => {
  const plan = planOf({ stories: { "1-2-lend.md": `Status: doen${BODY}` } });
  expect(plan.stories[0].status).toBe("backlog");
  expect(plan.diagnostics).toMatchObject([{ code: "unknown-status", line: 1, hint: 'Did you mean "done"?' }]);
});

test("the sprint file is the authority, and the file's own status is kept beside it", () => {
  const plan = planOf({
    sprint: "development_status:\n  1-2-lend: done",
    stories: { "1-2-lend.md": "Status: review" },
  });
  expect(plan.stories).toMatchObject([{ status: "done", inEpics: false, storyFile: { status: "review" } }]);
});

test("of two files with one id, the one that agrees with the plan is used", () => {
  const stories = { "1-2-sell.md": `# Story 1.2: Sell${BODY}`, "1-2-prete.md": `# Story 1.2: Lend tool${BODY}` };
  const plan = planOf({ epics: story("1.2"), stories });
  expect(plan.stories[0].storyFile.path).toBe("stories/1-2-prete.md");
  expect(codes(plan)).toEqual(["several-candidates"]);
});

test("stories from all three places fall into one order, and notes are not stories", () => {
  const plan = planOf({
    epics: story("1.1") + story("1.10") + story("2.1"),
    sprint: "development_status:\n  3-1-buy: backlog\n  1-9-oil: done",
    stories: { "mend.md": `# Story 1.11: Mend${BODY}`, "4-1-notes.md": "Some notes.", "ideas.md": "Status: Draft" },
  });
  expect(ids(plan.stories)).toEqual(["1.1", "1.9", "1.10", "1.11", "2.1", "3.1"]);
  expect(plan.stories[1]).toMatchObject({ title: "Oil", file: "sprint-status.yaml", line: 3 });
});

test("a story file cites in its criteria and its lists of requirements, and not in a developer's notes", () => {
  const text =
    "# Story 1.2: Lend\n## Acceptance Criteria\n1. a (FR1)\n## Dev Notes\nFR coverage:\nFR2\n\nI left out\nFR3.";
  expect(fileWith(text).requirements).toEqual(["FR1", "FR2"]);
});

test("a spec's list gives ordered stories, whose statuses are in their files", () => {
  const text =
    '- id: "2"\n  title: Lend\n  description: A tool is lent.\n- id: "1"\n  title: Return\n  description: It is back.\n- title: Lost';
  const stories = [{ path: "stories/2-lend.md", text: "---\nstatus: done\n---\n" }];
  const plan = parsePlan({ documents: {}, storyList: { path: "stories.yaml", text }, stories });
  expect(ids(plan.stories)).toEqual(["2", "1"]);
  expect(byId(plan.stories, "status")).toEqual({ 2: "done", 1: "backlog" });
  expect(plan.diagnostics).toMatchObject([{ code: "invalid-story-list", line: 7 }]);
});

test("without a PRD, a spec's capabilities are the requirements, and its stories cite them", () => {
  const capability = (n) => `- **CAP-${n}**\n  - **intent:** Members do ${n}.\n  - **success:** It shows.\n`;
  const spec = [{ path: "SPEC.md", text: `# Loans\n\n## Capabilities\n\n${capability(1)}${capability(2)}` }];
  const storyList = { path: "stories.yaml", text: '- id: "1"\n  title: Lend\n  description: Covers CAP-2.\n' };
  const plan = parsePlan({ documents: { spec }, storyList });
  expect(byId(plan.requirements, "text")).toEqual({
    CAP1: "intent: Members do 1. success: It shows.",
    CAP2: "intent: Members do 2. success: It shows.",
  });
  expect(plan.stories[0].requirements).toEqual(["CAP2"]);
  const prd = [{ path: "prd.md", text: "- FR1: Members borrow." }];
  expect(ids(parsePlan({ documents: { spec, prd } }).requirements)).toEqual(["FR1"]);
});

test("a title in frontmatter does not repeat its story's id", () => {
  expect(fileWith(`---\ntitle: "Story 1.2: Lend"\n---${BODY}`).title).toBe("Lend");
  expect(fileWith(`---\ntitle: "Story 1.3: Lend"\n---${BODY}`).title).toBe("Story 1.3: Lend");
});
