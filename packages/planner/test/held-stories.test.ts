import { parsePlan, setStoryStatus } from "@bmad/documents";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { leftOutNewStories, leftOutStories, orderStories, selectNewStories, selectStories } from "../src/index.js";
import { planOf } from "./plans.js";

const story = (id, needs) =>
  `### Story ${id}: Part\n\n${needs ? `**Prerequisites:** ${needs}` : ""}\n\n**Acceptance Criteria:**\n\n- It is paid.\n`;
const text = [
  "## Epic 1: Shop",
  story("1.1", "None"),
  story("1.2", "Story 1.1"),
  story("1.3", "Story 1.2"),
  story("1.4", "None"),
  story("1.5"),
].join("\n");
const documents = { epics: [{ path: "epics.md", text }] };
const sprintOf = (text) => ({ path: "sprint-status.yaml", text });
const planWith = (status) => parsePlan({ documents, sprint: sprintOf(`development_status:\n  1-1-part: ${status}\n`) });
const ids = (stories) => stories.map(({ id }) => id);

test.each([
  "blocked",
  "On-Hold",
  "deferred",
  "frobnicated",
  "blocked until the review",
  "in-progress (blocked)",
  "bloqué",
])("a story that is %s is left out, with all that need it", (status) => {
  const plan = planWith(status);
  expect(ids(selectStories(plan))).toEqual(["1.4", "1.5"]);
  expect(leftOutStories(plan)).toMatchObject([
    { id: "1.1", cause: "status", reason: expect.stringContaining(status), file: "sprint-status.yaml", line: 2 },
    { id: "1.2", cause: "dependency", waitsFor: ["1.1"] },
    { id: "1.3", cause: "dependency", waitsFor: ["1.2"] },
  ]);
});

test.each(["backlog", "ready (unblocked)", "ready, no longer blocked", "done (AC3 deferred)", "waiting for review"])(
  "%s holds nothing",
  (status) => expect(leftOutStories(planWith(status))).toEqual([]),
);

test("naming the story releases it, and naming its epic does not", () => {
  const plan = planWith("blocked");
  expect(ids(selectStories(plan, { stories: ["1.1"] }))).toEqual(["1.1"]);
  expect(ids(selectStories(plan, { epics: ["1"] }))).toEqual(["1.4", "1.5"]);
  expect(leftOutStories(plan, { epics: ["1"], stories: ["1.1"] })).toEqual([]);
});

test("a proposed dependency waits too, and so does a new story", () => {
  const plan = planWith("blocked");
  expect(ids(selectStories(plan, { proposed: { 1.5: ["1.3"] } }))).toEqual(["1.4"]);
  expect(ids(selectNewStories(plan, ["1.1", "1.2"]))).toEqual(["1.4", "1.5"]);
});

test.each(["Blocked", "Ask Legal"])("%s in a story's own file outlives the first sprint file", (status) => {
  const stories = [{ path: "stories/1-1-part.md", text: `# Story 1.1: Part\n\nStatus: ${status}\n` }];
  const sprint = sprintOf(setStoryStatus(undefined, parsePlan({ documents, stories }), "1.4", "done"));
  expect(ids(selectStories(parsePlan({ documents, stories, sprint })))).toEqual(["1.5"]);
});

test("a story says that it waits for the checkpoint of one that can be built", () => {
  const plan = planWith("backlog");
  const stories = plan.stories.map((story) => (story.id === "1.1" ? { ...story, doneCheckpoint: true } : story));
  expect(ids(selectStories({ ...plan, stories }))).toContain("1.1");
  expect(leftOutStories({ ...plan, stories }).map(({ reason }) => reason)).toEqual([
    "It needs story 1.1. A person must see 1.1 once built.",
    "It needs story 1.2.",
  ]);
});

const causes = (plan) => leftOutStories(plan).map(({ id, cause }) => `${id} ${cause}`);

test("one odd line holds its story and those that need it, and the rest is built", () => {
  const plan = planOf({
    1.1: ["9.9"],
    1.2: ["1.1"],
    1.3: ["1.4"],
    1.4: ["1.3"],
    1.5: [],
    1.6: ["1.5"],
    1.7: undefined,
  });
  const stories = plan.stories.map((story) =>
    story.id === "1.5" ? { ...story, alsoDefinedAt: [{ file: "old.md", line: 3 }] } : story,
  );
  expect(causes({ ...plan, stories })).toEqual([
    "1.1 unknown-dependency",
    "1.2 dependency",
    "1.3 dependency-cycle",
    "1.4 dependency",
    "1.5 ambiguous-story",
    "1.6 dependency",
  ]);
  expect(selectStories({ ...plan, stories })).toMatchObject([{ id: "1.7" }]);
});

test("an epic waits for a held story of an epic that it needs", () => {
  const epic = (n, needs) => `## Epic ${n}: Shop\n\n**Depends on:** ${needs}\n\n### Story ${n}.1: Part\n\nPay.\n\n`;
  const epics = `${epic(1, "None")}**Depends on:** Story 9.9\n\n${epic(2, "Epic 1")}${epic(3, "None")}`;
  expect(causes(planOf({}, { documents: { epics } }))).toEqual(["1.1 unknown-dependency", "2.1 dependency"]);
});

test("a story that a request adds to a done epic is built, and an older one with no status is not", () => {
  const plan = parsePlan({ documents, sprint: sprintOf("development_status:\n  epic-1: done\n  1-1-part: done\n") });
  const before = ["1.1", "1.2", "1.3", "1.4"];
  expect(selectStories(plan)).toEqual([]);
  expect(ids(selectNewStories(plan, before))).toEqual(["1.5"]);
  expect(leftOutNewStories(plan, before)).toEqual([]);
  expect(ids(leftOutNewStories(plan, ["1.1", "1.2"]))).toEqual(["1.3"]);
});

test("a story whose own file says that it is done is left out with what needs it, for it may have been reopened", () => {
  const stories = [{ path: "1-1-part.md", text: "# Story 1.1: Part\n\nStatus: done" }];
  const plan = parsePlan({ documents, stories, sprint: sprintOf("development_status:\n  1-1-part: backlog\n") });
  expect(leftOutStories(plan).slice(0, 2)).toMatchObject([
    { id: "1.1", cause: "stale-status", file: "1-1-part.md", line: 3 },
    { id: "1.2", cause: "dependency" },
  ]);
  const named = selectStories(plan, { stories: ["1.1", "1.2"] });
  expect(orderStories(plan, named)[1]).toMatchObject({ id: "1.2", blockedBy: ["1.1"] });
});

test.each([
  [
    "done",
    "1-1-lend: backlog",
    "Its file says that it is done. If so, set 1-1-lend to done in sprint-status.yaml. If not, correct the file's status.",
  ],
  [
    "obsolete",
    "1-1-lend: backlog",
    "Its file says that it is dropped. If so, set 1-1-lend to deprecated in sprint-status.yaml. If not, correct the file's status.",
  ],
  ["Draft", "", "Every task in its file is ticked. Set its status there to done, or to in-progress if work is left."],
])("where a file that says %s holds the whole plan, the reason says what to correct", (status, key, reason) => {
  const planWith = (own, entry) =>
    parsePlan({
      documents: {
        epics: [
          {
            path: "epics.md",
            text: "### Story 1.1: Lend\n\nA loan.\n\n### Story 1.2: Return\n\nDepends on: Story 1.1",
          },
        ],
      },
      stories: [{ path: "1-1-lend.md", text: `# Story 1.1: Lend\n\nStatus: ${own}\n\n${"- [x] A part\n".repeat(5)}` }],
      ...(entry && { sprint: { path: "sprint-status.yaml", text: `development_status:\n  ${entry}\n` } }),
    });
  const plan = planWith(status, key);
  expect(selectStories(plan)).toEqual([]);
  expect(leftOutStories(plan)).toMatchObject([
    { id: "1.1", cause: "stale-status", reason, file: "1-1-lend.md", line: 3 },
    { id: "1.2", cause: "dependency", waitsFor: ["1.1"] },
  ]);
  // Either correction lets the run go on.
  const finished = key
    ? planWith(status, key.replace("backlog", /to (\w+) in/.exec(reason)?.[1]))
    : planWith("done", "");
  expect(selectStories(finished).map(({ id }) => id)).toEqual(["1.2"]);
  expect(selectStories(planWith("in-progress", key)).map(({ id }) => id)).toEqual(["1.1", "1.2"]);
});

test("each of several cycles is held, and the rest is built", () => {
  const plan = planOf({ 1.1: ["1.2"], 1.2: ["1.1"], 1.3: ["1.4"], 1.4: ["1.3"], 1.5: [] });
  expect(causes(plan)).toEqual(["1.1 dependency-cycle", "1.2 dependency", "1.3 dependency-cycle", "1.4 dependency"]);
});

test("whatever stories declare, those that are not held can be put in order", async () => {
  const ids = ["1.1", "1.2", "1.3", "1.4", "1.5", "1.6", "1.7"];
  const needs = fc.option(fc.subarray([...ids, "9.9"], { maxLength: 2 }), { nil: undefined });
  await fc.assert(
    fc.property(fc.array(needs, { minLength: ids.length, maxLength: ids.length }), (declared) => {
      const plan = planOf(Object.fromEntries(ids.map((id, position) => [id, declared[position]])));
      const built = orderStories(plan, selectStories(plan));
      const seen = [...built, ...leftOutStories(plan)].map(({ id }) => id);
      expect(seen.sort((a, b) => a.localeCompare(b))).toEqual(ids);
    }),
    { seed: 7, numRuns: 300 },
  );
});
