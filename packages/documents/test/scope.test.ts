import { expect, test } from "vitest";
import { parsePlan } from "../src/index.js";
import { byId, planOf, story } from "./plans.js";

const FIRST = `## Epic 1: Loans\n${story("1.1")}`;
const held = ({ stories }) => stories.flatMap(({ id, hold }) => (hold ? `${id} ${hold.kind}` : []));
const file = (id, status, title = "Lend") =>
  `# Story ${id}: ${title}\n\nStatus: ${status}\n\n## Acceptance Criteria\n\n1. OK`;

test.each([
  ["## Epic 2: Fees (v2)", true],
  ["## Epic 2: Fees (V1.5+) (FR7)", true],
  ["## Epic 2: Fees — Growth", true],
  ["## Epic 2: Fees (MVP-2, backlog)", true],
  ["## Epic 2: Fees (MVP-1)", false],
  ["## Epic 2: Fees (large, post-MVP)", true],
  ["## Epic 2: Fees (past, current, future)", false],
  ["## Epic 2: Fees (Retention, Growth)", false],
  ["## Epic 2: Fees (stub)", false],
  ["## Epic 2: Fees (Growth/Vision, Month 3-12)", true],
  ["## Out of Scope\n\n## Epic 2: Fees", false],
  ["## Scope\n\n**Growth features:**\n- Epic 3: Maps\n- Epic 2: Fees\n\n## Epic 2: Fees", true],
  ["## Scope\n\nPost-MVP:\n- Epic 3: Maps\n\nFirst:\n- Epic 2: Fees\n\n## Epic 2: Fees", false],
  ["**Out of scope:**\n- Epic 2: Fees\n\n## Epic 2: Fees", false],
  ["## Epic 4: Maps\n\n**Out of scope:**\n- Epic 2: Fees\n\n## Epic 2: Fees", false],
  ["## Later (Post-MVP)\n\n## Epic 3: Maps\n\nText.\n\n## Epic 2: Fees", true],
  ["## Later (Post-MVP)\n\n## Epic 3: Maps\n\n## Launch\n\n## Epic 2: Fees", false],
  ["## Epic 2: Fees\n\n**Release:** Post-MVP", true],
  ["## Post-MVP epics\n\n### Epic 2: Fees\n\n#", true],
  ["Phase 1 is the MVP.\n\n## Epic 2: Fees (Phase 2)", true],
  ["## Epic 2: Fees _(Merged into Epic 1)_", true],
  ["## Scope\n\n**Post-MVP:** Epic 2 (Fees)\n\n## Epic 2: Fees", true],
  ["## Scope\n\n| Epic | Name | Phase |\n| - | - | - |\n| 2 | Fees | Post-MVP |\n\n## Epic 2: Fees", true],
  ["## Scope\n\nStory 2.1 was postponed.\n\n## Epic 2: Fees", true],
  ["## Epic 2: Fees\n\nMembers pay. This epic is deferred.", true],
  ["## Epic 2: Fees\n\nMembers pay. Refunds are deferred to Epic 3.", false],
  ["## Scope\n\n**Deferred:** Epic 2 refunds\n\n## Epic 2: Fees", false],
  ["## Epic 2: Fees (moved from Epic 1)", false],
  ["## Epic 2: Fees (Phase 2)", false],
  ["## Phase 1: The lending engine (MVP)\n\nText.\n\n## Phase 2: Income (MVP)\n\n## Epic 2: Fees", false],
  ["## Epic 2: Fees\n\nMembers pay.\n\n(Deferred to v2 — cheques)", false],
  ["## Epic 2: Fees\n\nMembers pay.\n\n(Deferred to the launch — May 2027)", true],
  ["## Phase 1: The lending engine (MVP)\n\nText.\n\n## Phase 2: Income\n\n## Epic 2: Fees", true],
  ["## Phase 1: The lending engine\n\nText.\n\n## Phase 2: Income\n\n## Epic 2: Fees", false],
  ["## Epic 2: Fees (v1.0)", false],
  ["## Epic 2: Fees (updated in v2.1)", false],
  ["## Epic 2: Growth of the shed", false],
  ["## Epic 2: Fees\n\n**Version:** v2", false],
  ["## Future work\n\nNone yet.\n\n## Epic 2: Fees", false],
  ["## Post-MVP\n\n> Epics 2 and 3 wait for the pilot.\n\n---\n\n## Epic 2: Fees", true],
  ["## Post-MVP epics\n\nThe following epics wait for the pilot.\n\n## Epic 2: Fees", true],
  ["## Post-MVP\n\nEpic 3 waits.\n\n## Epic 3: Maps\n\n## Epic 2: Fees", false],
  ["## Post-MVP\n\nEpics 4 and 5 wait.\n\n## Epic 2: Fees", false],
  ["## Epic 2: Fees\n\n**Out of scope:** refunds\n\n(Deferred to Epic 3)", false],
  ["## Post-MVP\n\nRefunds, which would extend Epic 1.\n\n## Epic 2: Fees", false],
  ["## Post-MVP\n\nRefunds, which would extend Epic 2.\n\n## Epic 2: Fees", false],
  ["## Phase 2: all that the shed needs once it has a second branch *(future)*\n\n## Epic 2: Fees", true],
  ["## Phase 2: all that the shed needs once it has a second branch *(spring)*\n\n## Epic 2: Fees", false],
  ["## Epic 2: Fees (Backlog V2+)", true],
  ["## Epic 2: Fees (Backlog)", false],
  ["## Epic 2 (Post-MVP): Fees", true],
  ["## Epic 2 [v2] — Fees", true],
  ["## Epic 2 (MVP): Fees", false],
  ["## Epic 2: Fees for 2 (or later): cards", false],
  ["## Epic 2: 收费（Growth）", true],
  ["## Epic 2: 收费（现金）", false],
  ["## Epic 2: Fees [GROWTH STAGE]", true],
  ["## Epic 2: Fees (shelved)", true],
  ["## Epic 2: Fees (shelved tools)", false],
  ["## Epic 2: Fees\n\nMembers pay.\n\n(Deferred until the spring)", true],
  ["## Epic 2: Fees\n\nMembers pay.\n\n(Deferred to Epic 3: refunds)", false],
  ["## Epic 2: Fees\n\n- Refunds\n  (deferred until the spring)", false],
])("%j is for a later release: %s", (heading, isLater) => {
  const epics = `${FIRST}${heading}${heading.endsWith("#") ? "" : "\n\n"}${story("2.1")}`;
  expect(held(planOf({ epics }))).toEqual(isLater ? ["2.1 deferred"] : []);
});

test("a later release is built once it is begun, or if it is the plan's first", () => {
  const later = `## Epic 2: Fees (v2)\n${story("2.1")}${story("2.2")}## Epic 3: Maps (v3)\n${story("3.1")}`;
  const sprint = "development_status:\n  2-1-lend-tool: done\n";
  expect(held(planOf({ epics: FIRST + later, sprint }))).toEqual(["3.1 deferred"]);
  expect(held(planOf({ epics: later }))).toEqual(["3.1 deferred"]);
});

test("one story may be for a later release, though its epic is begun", () => {
  const sprint = "development_status:\n  1-1-lend-tool: done\n";
  expect(held(planOf({ epics: `${FIRST}### Story 1.2: Remind (v2)\n\nText.`, sprint }))).toEqual(["1.2 deferred"]);
});

test("the sprint file may defer an epic whose id has a letter", () => {
  const sprint = "development_status:\n  epic-K2-fees: deferred\n  K2-1-lend-tool: backlog\n";
  expect(held(planOf({ epics: `## Epic K2: Fees\n${story("K2.1")}`, sprint }))).toEqual(["K2.1 status"]);
});

test.each([
  ["### Stories\n\n1. Owe a fee\n   - in cents\n2. Pay a fee\n\n### Risks\n\n3. Fraud", ["Owe a fee", "Pay a fee"]],
  ["- Story 2.1: Owe a fee\n- Story 2.2: Pay a fee", ["Owe a fee", "Pay a fee"]],
  ["| Story | Title |\n| - | - |\n| 2.1 | Owe a fee |", ["Owe a fee"]],
  ["### Goals\n\n1. Fewer late returns", []],
  ["### Stories\n\nTo be written.\n\n1. Ask the members", []],
])("an epic with no other stories lists %j", (list, titles) => {
  const { stories } = planOf({ epics: `${FIRST}## Epic 2: Fees\n\n${list}` });
  expect(stories.slice(1).map(({ id, title }) => [id, title])).toEqual(titles.map((title, n) => [`2.${n + 1}`, title]));
});

test("a story that was known only by its file keeps that fingerprint as its former one", () => {
  const stories = { "2.1.md": file("2.1", "Done") };
  const read = (list) => planOf({ epics: `${FIRST}## Epic 2: Fees\n\n${list}`, stories }).stories[1];
  expect(read("**Stories:**\n\n1. Owe a fee").formerFingerprint).toBe(read("").fingerprint);
});

test("the stories of epic 1.5 are not epic 1's", () => {
  const { stories } = planOf({ epics: `${FIRST}## Epic 1.5: Polish\n\n## Stories\n\n${story("1.5.1")}` });
  expect(byId(stories, "epic")).toEqual({ 1.1: "1", "1.5.1": "1.5" });
});

test.each([
  ["Done", ["1.2 untracked"]],
  ["Draft", []],
])("a story with no file, in a begun epic, before an epic whose last story is %s", (status, expected) => {
  const epics = `${FIRST}${story("1.2")}## Epic 2: Fees\n${story("2.1")}${story("2.2")}`;
  const stories = { "1.1.md": file("1.1", "Done"), "2.1.md": file("2.1", "Done"), "2.2.md": file("2.2", status) };
  expect(held(planOf({ epics, stories }))).toEqual(expected);
});

test.each([
  ["Lend tool", ["1.1 stale-status"]],
  ["Paint walls", []],
])("a draft beside a done file of the same id and the title %j", (title, expected) => {
  const stories = { "1.1.lend.md": file("1.1", "Draft", "Lend tool"), "1.1.other.md": file("1.1", "Done", title) };
  expect(held(planOf({ epics: FIRST, stories }))).toEqual(expected);
});

test("a workflow's own status file may say which stories are done", () => {
  const text = `epic_status:\n  - epic: 1\n    stories:\n      - { id: "1.1", status: completed }\n      - { id: "1.2", status: pending }\n`;
  const documents = { epics: [{ path: "epics.md", text: FIRST + story("1.2") }] };
  const { stories } = parsePlan({ documents, workflowStatus: { path: "bmm-workflow-status.yaml", text } });
  expect(byId(stories, "status")).toEqual({ 1.1: "done", 1.2: "backlog" });
});

test.each([
  ["Lend tool 1.1", ["1.1 untracked"]],
  ["Paint walls", []],
])("a story with no file, beside a file with another id and the title %j", (title, expected) => {
  expect(held(planOf({ epics: FIRST, stories: { "7.4.md": file("7.4", "Done", title) } }))).toEqual(expected);
});

test.each([
  ["# === DEFERRED backlog ===", "", ["2.1 deferred", "3.1 deferred"]],
  ["# === Deferred ===\n  # === Sprint 4 ===", "", []],
  ["# Epic 2: Fees (Growth phase)", "", ["2.1 deferred"]],
  ["# Epic 2: Fees\n  # POSTPONED (by the board)", "", ["2.1 deferred"]],
  ["# Epic 2: Deferred payments\n  # Refunds are postponed", "", []],
  ["", "# 2 points - Post-MVP", ["2.1 deferred"]],
  ["", "# blocked by the bank", ["2.1 status"]],
  ["", "# blocked by 1-1", []],
  ["", `# ⏸️ PARKED 2026-03-01 by the board. ${"It was long discussed. ".repeat(9)}`, ["2.1 deferred"]],
  ["", `# ${"It was long discussed. ".repeat(9)}(deferred: the map)`, []],
  ["", "# was deferred once", []],
  ["", "# blocked by 3rd-party terms", ["2.1 status"]],
  ["", "# Future-proof", []],
  ["", "# out of scope: cheques", []],
  ["", "# follow-up (deferred work from review)", []],
  ["", "# blocked until 2027-03-01", ["2.1 status"]],
  ["# Epic 2: Fees\n  # Out of scope: refunds", "", []],
  ["# --- Deferred ---\n  1-2-oil-tool: backlog", "", ["1.2 deferred"]],
  ["", "# HOLD THIS STORY. The bank has not answered.", ["2.1 status"]],
  ["", "# Do not start this story before May", ["2.1 status"]],
  ["", "# Do not start this story until 1-1 is done", []],
  ["", "# Blocked. Unblocked in March", []],
  ["", "# hold a tool for a member", []],
  ["", "# cards (v2)", []],
  ["", "# cards (cheques: post-MVP)", []],
  ["# Deferred: reminders\n\n  # Epic 2: Fees", "", []],
  ["# Deferred: reminders", "", []],
  ["# Epic 2: Fees\n  # Story 2.2: deferred", "", []],
  ["# Epic 2: Growth Features", "", []],
  ["# Epic 2 (Post-MVP): Fees", "", ["2.1 deferred"]],
  ["# Epic 2 (MVP): Fees", "", []],
  ["# Epic 2 (MVP): Growth", "", []],
  ["# Epic 2: Fees - Post-MVP", "", ["2.1 deferred"]],
])("the sprint file's comments %j and %j hold %j", (above, after, expected) => {
  const epics = `${FIRST}## Epic 2: Fees\n${story("2.1")}## Epic 3: Maps\n${story("3.1")}`;
  const sprint = (status) => `development_status:
  1-1-lend-tool: backlog
  ${above}
  epic-2: backlog
  2-1-lend-tool: ${status} ${after}
  epic-3: backlog
  3-1-lend-tool: backlog`;
  expect(held(planOf({ epics, sprint: sprint("backlog") }))).toEqual(expected);
  expect(held(planOf({ epics, sprint: sprint("in-progress") })).join()).not.toContain("2.1");
});

test.each([
  ["scope.md", "Fees", ["2.1 deferred"]],
  ["scope.md", "Maps", []],
  ["epics-archive.md", "Fees", []],
])("%s, which puts off an epic 2 named %s, holds %j", (path, title, expected) => {
  const epics = [
    { path: "epics.md", text: `${FIRST}## Epic 2: Fees\n${story("2.1")}` },
    { path, text: `# Scope\n\n## Post-MVP\n\n**Epic 2: ${title}**\n` },
  ];
  expect(held(parsePlan({ documents: { epics } }))).toEqual(expected);
});

test.each([
  ["**Sprint:** Pós-MVP", ["1.2 deferred"]],
  ["**Sprint:** 2", []],
])("a story that says %j holds %j", (label, expected) => {
  expect(held(planOf({ epics: FIRST + story("1.2", label) }))).toEqual(expected);
});

test.each([
  ["future — not scheduled", ["1.2 deferred"]],
  ["Stub only", ["1.2 deferred"]],
  ["Planned (blocked by the bank)", ["1.2 deferred"]],
  ["Planned - it was designed in March with the whole board, and is now blocked by the bank", ["1.2 deferred"]],
  ["Planned (no longer blocked)", []],
])("a story whose status in the epics is %j holds %j", (status, expected) => {
  expect(held(planOf({ epics: FIRST + story("1.2", `**Status:** ${status}`) }))).toEqual(expected);
});

test.each([
  ["2-1-lend-tool: done\n  3-1-lend-tool: backlog", ["1.1 untracked"]],
  ["2-1-lend-tool: backlog\n  3-1-lend-tool: backlog", []],
  ["2-1-lend-tool: done", []],
  ["epic-1-loans: blocked\n  1-1-lend-tool: backlog", ["1.1 status"]],
  ["epic-1: in-progress\n  1-1-lend-tool: backlog\n  2-1-lend-tool: done", []],
])("a sprint file with only %j holds %j", (keys, expected) => {
  const epics = `${FIRST}## Epic 2: Fees\n${story("2.1")}## Epic 3: Maps\n${story("3.1")}`;
  expect(held(planOf({ epics, sprint: `development_status:\n  ${keys}\n` }))).toEqual(expected);
});

test("a dropped epic holds a story that the sprint file lacks, and nothing waits for it", () => {
  const epics = `${FIRST}## Epic 2: Fees\n${story("2.1", "Prerequisites: Epic 1")}`;
  const sprint = "development_status:\n  epic-1: deprecated\n  2-1-lend-tool: backlog\n";
  const plan = planOf({ epics, sprint, stories: { "1-1-lend.md": file("1.1", "review") } });
  expect(held(plan)).toEqual(["1.1 status"]);
  expect(plan.stories[1].dependencies ?? []).toEqual([]);
});

test("a story that the sprint file has only in parts is held, whatever its old file says", () => {
  const sprint = "development_status:\n  1-1a-lend-saw: done\n  1-1b-lend-drill: done\n";
  const plan = planOf({ epics: FIRST, sprint, stories: { "1-1-lend.md": file("1.1", "ready") } });
  expect(held(plan)).toEqual(["1.1 untracked"]);
});

test.each(["epics-legacy-archive-2026-03-01.md", "epics-archive-v1.md"])("%s is an archive of epics", (path) => {
  const epics = [
    { path: "epics.md", text: FIRST },
    { path, text: `## Epic 2: Fees\n${story("2.1")}` },
  ];
  expect(held(parsePlan({ documents: { epics } }))).toEqual(["2.1 deferred"]);
});

test("a comment on an epic says nothing of the next, which has no key", () => {
  const epics = `${FIRST}## Epic 2: Fees\n${story("2.1")}`;
  const sprint =
    "development_status:\n  epic-1: backlog # Post-MVP\n  1-1-lend-tool: backlog\n  2-1-lend-tool: backlog\n";
  expect(held(planOf({ epics, sprint }))).toEqual(["1.1 deferred"]);
});

test("one story that is built out of turn does not hold an epic that the sprint file lacks", () => {
  const epics = `${FIRST}## Epic 2: Fees\n${story("2.1")}${story("2.2")}`;
  const sprint = "development_status:\n  2-1-lend-tool: done\n  2-2-lend-tool: backlog\n";
  expect(held(planOf({ epics, sprint }))).toEqual([]);
});

test("a key for the file of deferred work is no story", () => {
  const { stories } = planOf({ sprint: "development_status:\n  deferred-work: backlog\n  fix-the-map: backlog\n" });
  expect(stories.map(({ id }) => id)).toEqual(["fix-the-map"]);
});

test.each([
  ["done", "", ["2.1 untracked", "2.2 untracked"]],
  ["done", "2-1-lend-tool: done", ["2.2 untracked"]],
  ["done", "epic-2: backlog", []],
  ["in-progress", "", []],
])("an epic that the sprint file lacks, with a third later epic %s and %j, holds %j", (status, more, expected) => {
  const epics = `${FIRST}## Epic 2: Fees\n${story("2.1")}${story("2.2")}## Epic 6: Maps\n${story("6.1")}`;
  const keys = (epic, value) => `  epic-${epic}: ${value}\n  ${epic}-1-lend-tool: done\n`;
  const sprint = `development_status:\n${keys(1, "done")}  ${more}\n${keys(3, "done")}${keys(4, "done")}${keys(5, status)}`;
  expect(held(planOf({ epics, sprint }))).toEqual(expected);
});

test("a key such as `epic-1-follow-up` speaks for epic 1 only if some of its stories follow", () => {
  const heldBy = (...keys) =>
    held(planOf({ epics: FIRST, sprint: ["development_status:", "epic-1: backlog", ...keys].join("\n  ") }));
  expect(heldBy("1-1-lend-tool: backlog", "epic-1-follow-up: blocked")).toEqual([]);
  expect(heldBy("epic-1-follow-up: blocked", "1-1-lend-tool: backlog")).toEqual(["1.1 status"]);
});

test.each(["9", "1.5"])("epic %s, which was put in before finished ones, is not held", (epic) => {
  const later = [2, 3, 4].map((n) => `## Epic ${n}: More\n${story(`${n}.1`)}`).join("");
  const keys = [1, 2, 3, 4].map((n) => `  epic-${n}: done\n  ${n}-1-lend-tool: done\n`).join("");
  const epics = `${FIRST}## Epic ${epic}: Fees\n${story(`${epic}.1`)}${later}`;
  expect(held(planOf({ epics, sprint: `development_status:\n${keys}` }))).toEqual([]);
});

test.each([
  ["v2", "backlog # Post-MVP", "deferred"],
  ["app", "backlog # Post-MVP", "deferred"],
  ["v2", "blocked", "status"],
  ["v2", "backlog", undefined],
])("`%s-epic-6: %s` is no story, and speaks for its own stories alone", (track, value, kind) => {
  const sprint = `development_status:
  ${track}-epic-6: ${value}
  ${track}-6-1-draw-map: backlog
  ${track}-7-1-pay-fee: backlog
  tidy-epic-6: backlog`;
  expect(
    Object.fromEntries(planOf({ sprint }).stories.map(({ sprintKey, hold }) => [sprintKey, hold?.kind])),
  ).toStrictEqual({
    [`${track}-6-1-draw-map`]: kind,
    [`${track}-7-1-pay-fee`]: undefined,
    "tidy-epic-6": undefined,
  });
});
