import { expect, test } from "vitest";
import { findCommitClaims } from "../src/index.js";
import { planOf } from "./plans.js";

const TITLES = ["Unlock a bicycle", "Create a draft invoice", "Report a puncture", "Rate the ride"];
const { stories } = planOf({
  epics: `## Epic 1: Rides\n\n${TITLES.map((title, n) => `### Story 1.${n + 1}: ${title}\n\nText.\n`).join("\n")}`,
});
const claims = (...subjects) =>
  findCommitClaims(
    stories,
    subjects.map((subject) => ({ subject })),
    () => true,
  );
const claimed = (...subjects) =>
  claims(...subjects)
    .map(({ story }) => story.id)
    .join(" ");

test.each([
  ["Implement story 1.2", "1.2"],
  ["feat(epic-1): Story 1.2 — Create a draft invoice", "1.2"],
  ["feat: create a draft invoice (story 1-2)", "1.2"],
  ["Add the puncture report for story 1.3", "1.3"],
  ["feat(story-1.3): the form", "1.3"],
  ["SHOP-Story-1.3-Forms", "1.3"],
  ["feat(1.3): the form", "1.3"],
  ["feat: 1.3 the form", "1.3"],
  ["feat(web): the form [1.3]", "1.3"],
  ["Merge pull request #7 from shop/feature/1-3-report-puncture", "1.3"],
  ["Merge branch 'story/1-3-form' into main", "1.3"],
  ["Epic 1 Story 3: the form", "1.3"],
  ["[功能] 完成 故事 1.3 表单", "1.3"],
  ["story(1-3): the form", "1.3"],
  ["Merge pull request #2 from shop/SHOP-27-Story-1.3-Form", "1.3"],
  ["Merge pull request #3 from shop/feat/1.3-form", "1.3"],
  ["1-3 completed", "1.3"],
  ["Implement 1.3: form", "1.3"],
  ["Implement the form for Story 1.3", "1.3"],
  ["feat: undo the last rating (story 1.4)", "1.4"],
  ["Complete story 1.1 and add story 1.2", "1.1"],
  ["Story 1.1 done, story 1.2 drafted and validated", "1.1"],
  ["feat: stories 1.1, 1.3 and 1.4", "1.1 1.3 1.4"],
  ["feat: stories 1.1 → 1.3", "1.1 1.2 1.3"],
  ["Stories 1.2-1.4", "1.2 1.3 1.4"],
  ["Stories 1-1 through 1-3", "1.1 1.2 1.3"],
  ["Complete story 1.1 and create story 1.2", "1.1"],
  ["Story 1.1 done, story 1.2 ready for dev", "1.1"],
])("the commit %j builds %s", (subject, ids) => {
  expect(claimed(subject)).toBe(ids);
});

test.each([
  "docs: story 1.2",
  "test: failing tests of story 1.2",
  "WIP story 1.2",
  "Story 1.2 (wip)",
  "Draft story 1.3",
  "Prepare story 1.3",
  "Add a map library for story 1.3",
  "Tidy the router before story 1.3",
  "Merge branch 'main' into story/1-3-report-puncture",
  "feat: meet WCAG 1.3",
  "Release 1.3",
  "Implement OAuth 1.3",
  'Revert "Implement story 1.3"',
  "Merge pull request #8 from shop/revert-7-feature/1-3-report-puncture",
  "chore: mark story 1.2 as ready",
  "chore: renumber story 1.2 to 1.3",
  "feat: add placeholder for the form (Story 1.3)",
  "feat: lock screen (the form comes with story 1.3)",
  "Prepare the codebase for story 1.3 report a puncture",
  "Criar história 1.2",
  "创建故事 1.2",
  "feat: upgrade axios (1.2 -> 1.3)",
  "Story 1.1: Save a favourite",
  "chore(release): 1.3",
  "feat: 1.3.0",
  "Fix history 1.3",
  "Implement story 1.30",
  "Implement story 11.3",
])("the commit %j builds no story", (subject) => {
  expect(claimed(subject)).toBe("");
});

test("a claim says whether the subject has the story's title", () => {
  const found = claims("Story 1.1: unlock a bicycle", "Implement story 1.1");
  expect(found.map(({ hasTitle }) => hasTitle)).toEqual([true, false]);
});

const EPICS = [1, 2, 3]
  .map((n) => `## Epic ${n}: Part\n\n### Story ${n}.1: First\n\n### Story ${n}.2: Second\n`)
  .join("\n");
const claimedOfEpics = (subject, sprint) =>
  findCommitClaims(planOf({ epics: EPICS, sprint }).stories, [{ subject }], () => true)
    .map(({ story }) => story.id)
    .join(" ");

test.each([
  ["feat: Complete Epic 2 - Payments", "2.1 2.2"],
  ["Implement epic 2: user status", "2.1 2.2"],
  ["Epic 2 has been implemented.", "2.1 2.2"],
  ["feat(server): Epic 1-3 backend completo", "1.1 1.2 2.1 2.2 3.1 3.2"],
  ["feat: epic 1 + epic 3 — rides and maps", "1.1 1.2 3.1 3.2"],
  ["feat: 完成 Epic2 支付", "2.1 2.2"],
  ["feat: epic 2 — story 2.1", "2.1"],
  ["feat(epic-2): implement the card form", ""],
  ["feat: epic 2 card form", ""],
  ["Implement the card form for Epic 2", ""],
  ["Complete Epic 2 implementation readiness assessment", ""],
  ["Implement epic 2, part one", ""],
  ["docs: complete epic 2", ""],
  ["Complete epic 12", ""],
])("the commit %j builds %j of epics that nobody tracks", (subject, ids) => {
  expect(claimedOfEpics(subject)).toBe(ids);
});

test("where an epic's stories have statuses, they say more than a commit that completes it", () => {
  const sprint = "development_status:\n  2-1-first: done\n  2-2-second: backlog\n";
  expect(claimedOfEpics("Complete epic 2", sprint)).toBe("");
});
