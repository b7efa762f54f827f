// Work that was judged before the user changed something does not land on that judgement.
import { describe, expect, it } from "vitest";
import {
  afterBlockersMended,
  afterNewCommands,
  afterNewCommits,
  afterNewWording,
  carryOver,
  compareSettings,
  settingsToResume,
  withdrawFixes,
} from "../src/engine/changes.js";
import { decide } from "../src/engine/decide.js";
import { outcomeOf } from "../src/engine/outcome.js";
import { commitsInQuestion, reconcile, retryFailed } from "../src/engine/resume.js";
import { cancelTask, instructionsFor, isOvertaken, reopenStories, rewordableBy } from "../src/engine/steering.js";
import { after, NO_WORK, PASSED, recorded, result, stateWith, story, summary, WORK } from "./engine-state.js";

const QUEUED = { step: "merge", results: PASSED, account: { heard: [] } };
const inQueue = (record = {}, more = {}) => stateWith({ ...QUEUED, ...record }, { queue: [{ task: "a" }], ...more });

describe("new settings", () => {
  it.each(["setup", "test", "testFiles", "checks", "app", "services", "prepare", "requireTests", "requireProof"])(
    "judge the work again if %s differs",
    (key) => {
      expect(compareSettings({ [key]: "one" }, { [key]: "two" }).judging).toHaveLength(1);
      expect(compareSettings({ [key]: "one" }, {}).judging).toHaveLength(1);
      expect(compareSettings({ [key]: "one" }, { [key]: "one", parallel: 4 })).toEqual({
        judging: [],
        providing: [],
        others: ["parallel_devs"],
      });
    },
  );

  it("differ by a nested value or a list's order, and not by the order of keys", () => {
    const differ = (checks, other) => compareSettings({ checks }, { checks: other }).judging.length > 0;
    expect(differ({ lint: "a", types: "b" }, { types: "b", lint: "a" })).toBe(false);
    expect(differ({ lint: "a", types: "b" }, { lint: "a", types: "c" })).toBe(true);
    expect(differ(["a", "b"], ["b", "a"])).toBe(true);
  });

  it.each([
    ["was switched on", { requireProof: false }, true, true],
    ["is as it was configured", { requireProof: true }, true, false],
    ["is of a run that recorded no settings", undefined, true, false],
  ])("take up a need for proof that %s", (_, was, is, expected) => {
    const before = { requireProof: false, configured: was && { runtimes: {}, ...was } };
    const present = { requireProof: is, test: "new", configured: { runtimes: {}, requireProof: is } };
    expect(settingsToResume(before, present)).toMatchObject({ requireProof: expected, test: "new" });
  });

  it.each([
    [{ budgetUsd: 5 }, 5, 2],
    [{ budgetUsd: 5 }, 1, 1],
  ])("keep a flag's budget of 2 until the setting, once %j, is no longer %d", (was, is, expected) => {
    const before = { budgetUsd: 2, configured: { runtimes: {}, ...was } };
    const present = { budgetUsd: is === 5 ? 2 : is, configured: { runtimes: {}, budgetUsd: is } };
    expect(settingsToResume(before, present).budgetUsd).toBe(expected);
  });

  it.each([
    ["waits to be merged", QUEUED, "sent-back check"],
    ["is being reviewed", { step: "review", results: PASSED }, "sent-back check"],
    ["failed its tests", { step: "work", results: result("test", { passed: false }) }, "sent-back check"],
    ["failed once merged", { step: "work", results: result("merge", { passed: false }) }, "sent-back check"],
    ["was refused by its reviewer", { step: "work", results: result("test") }, ""],
    ["is being written on an old tip", { step: "work", work: { base: "old", commit: "work" } }, "noted"],
    ["was there already, and tested", { ...QUEUED, work: NO_WORK }, "sent-back test"],
    ["was there already, and is being tested", { step: "test", work: NO_WORK }, "sent-back test"],
    ["is nothing, and needs no tests", { step: "review", work: NO_WORK }, ""],
    ["has landed", { ...QUEUED, landed: true }, ""],
    ["has not begun", { work: undefined }, ""],
  ])("and work that %s", (_, record, expected) => {
    expect(summary(afterNewCommands(stateWith(record), story(), ["run.test"]))).toBe(expected);
  });

  it.each([
    ["has no work", { work: NO_WORK }, {}, "task-reopened, sent-back check, planned"],
    ["has work", {}, {}, ""],
    ["is for what QA only said", { work: NO_WORK }, { scenarios: undefined }, ""],
  ])("and a fix of a scenario that %s", (_, record, more, expected) => {
    const fix = { id: "fix", kind: "fix", scenarios: {}, blockedBy: [], ...more };
    const tasks = [fix, { id: "qa", kind: "qa", blockedBy: ["fix"] }];
    expect(summary(withdrawFixes(stateWith(record, { tasks }), ["run.app"]))).toBe(expected);
  });

  it("leave a document alone", () => {
    expect(afterNewCommands(stateWith(QUEUED), story("a", { kind: "document" }), ["run.test"])).toEqual([]);
  });

  it("take work out of the queue, onto the new tip, and forget its tests there, at no cost in attempts", () => {
    const state = inQueue({ results: { ...PASSED, ...result("merge") }, landing: "candidate" }, { tip: "new" });
    const { queue, records } = after(state, afterNewCommands(state, story(), ["run.test"]));
    expect(queue).toEqual([]);
    expect(records.a).toMatchObject({ step: "check", attempt: 1, landing: undefined, rework: { rebase: true } });
    expect(records.a.results.merge).toBeUndefined();
  });

  it("let a blocked agent try again, and answer no question", () => {
    const asking = (kind) => stateWith({ step: "work", decisions: [{ id: "a", kind }] }, { progress: "waiting" });
    expect(summary(afterBlockersMended(asking("blocker"), ["run.copy"]))).toBe("decision-made");
    expect(afterBlockersMended(asking("blocker"), [])).toEqual([]);
    for (const kind of ["question", "approval"]) expect(afterBlockersMended(asking(kind), ["run.copy"])).toEqual([]);
    expect(afterNewCommits(asking("question"))).toEqual([]);
    expect(afterNewCommits({ ...asking("question"), tip: "new" })).toMatchObject([
      { update: { rework: { rebase: true } } },
    ]);
  });
});

it.each([
  ["a developer's work", QUEUED, {}, "sent-back work"],
  ["work that was there already", { ...QUEUED, account: undefined }, { alreadyBuilt: true }, "sent-back test"],
  ["such work, once a developer has mended it", QUEUED, { alreadyBuilt: true }, "sent-back work"],
  ["work that has landed", { ...QUEUED, landed: true }, {}, ""],
  ["no work", { work: undefined }, {}, ""],
])("new wording and %s", (_, record, more, expected) => {
  expect(summary(afterNewWording(stateWith(record), story("a", more), ["AC1"]))).toBe(expected);
});

it("tells a developer of new wording, on the tip, without losing a rejection that it has yet to act on", () => {
  const state = stateWith({ step: "work", rework: { step: "work", feedback: "Mend it.", restore: ["swarm.yaml"] } });
  expect(after(state, afterNewWording(state, story(), ["AC1"])).records.a.rework).toMatchObject({
    rebase: true,
    restore: ["swarm.yaml"],
    feedback: expect.stringMatching(/^Mend it\.\n\nThe user has reworded AC1/),
  });
});

describe("an instruction", () => {
  const told = (instruction, record, more) => inQueue(record, { instructions: [{ id: "1", ...instruction }], ...more });

  it.each([
    ["to all", {}, {}, true],
    ["to its story", { story: "a" }, {}, true],
    ["to another story", { story: "b" }, {}, false],
    ["that its developer has heard", {}, { account: { heard: ["1"] } }, false],
    ["after one that its developer has heard", {}, { account: { heard: ["0"] } }, true],
    ["while its developer is at work", {}, { step: "work" }, false],
    ["to all, about code that was there", {}, { account: undefined }, false],
    ["to its story, about code that was there", { story: "a" }, { account: undefined }, true],
    ["when it is next to land", {}, { landing: "candidate" }, true],
    ["once it has landed", {}, { landed: true }, false],
  ])("%s", (_, instruction, record, expected) => {
    expect(isOvertaken(told(instruction, record), story())).toBe(expected);
  });

  it("stops only work that is not already landing", () => {
    const actions = { land: { task: "b", activity: "land" } };
    expect(isOvertaken(told({}, { landing: "candidate" }, { actions }), story())).toBe(false);
    expect(isOvertaken(told({}, {}, { actions }), story())).toBe(true);
  });

  it("sends work back before it is merged, and voids its approval", () => {
    const state = told({}, { conflict: { approved: "work" } });
    const { queue, records } = after(state, recorded(state));
    expect([queue, records.a.step, records.a.conflict.approved]).toEqual([[], "work", undefined]);
    expect(records.a.attempt - records.a.firstAttempt).toBe(0);
  });

  it("ends a review that is under way first", () => {
    const actions = { review: { task: "a", activity: "review" } };
    expect(decide(told({}, { step: "review" }, { actions, queue: [] }))).toEqual([{ type: "abort", key: "review" }]);
  });

  it("reaches whoever judges the whole", () => {
    const instructions = [{ id: "1", story: "b" }];
    expect(instructionsFor(instructions, story("qa", { type: "validation" }))).toEqual(instructions);
  });

  it.each([
    ["its own story's", { instructions: [{ story: "b" }, { story: "a" }] }, {}, ["a"]],
    ["another story's", { instructions: [{ story: "b" }] }, {}, []],
    ["one to all", { instructions: [{}] }, {}, []],
    ["none", { spec: { earlierStories: ["z"] } }, {}, []],
    ["its own, for a fix", { instructions: [{ story: "a" }] }, { kind: "fix" }, []],
    ["its own, in a stream", { instructions: [{ story: "a" }], spec: { stream: {} } }, {}, []],
    ["a small change", { spec: { earlierStories: ["z"] } }, { mayReword: true }, ["z"]],
    ["a small change in a stream", { spec: { earlierStories: ["z"], stream: {} } }, { mayReword: true }, []],
  ])("lets criteria be reworded, or not: %s", (_, options, more, expected) => {
    expect(rewordableBy(stateWith({}, options), story("a", more))).toEqual(expected);
  });

  it("to a built story makes it unfinished, with none of its results", () => {
    const tasks = [story(), story("b", { blockedBy: ["a"] })];
    const done = stateWith(QUEUED, { tasks, progress: "done", recordsUpdated: true, merge: { merged: true } });
    const state = after(done, reopenStories(done, [story("a", { fixes: true }), story("c")]));
    expect(state).toMatchObject({ recordsUpdated: false, merge: undefined });
    expect(state.tasks).toEqual([story("a", { fixes: true }), tasks[1], story("c")]);
    expect([state.progress, state.records.a.results, state.records.a.work]).toEqual([{}, {}, undefined]);
    expect(reopenStories(done, [])).toEqual([]);
  });
});

describe("a cancelled story", () => {
  it("leaves the queue, and the run says so", () => {
    const asked = after(inQueue(), cancelTask(inQueue(), story()));
    const state = after(asked, recorded(asked));
    expect([state.queue, state.progress.a, outcomeOf(state).status]).toEqual([[], "failed", "cancelled"]);
  });

  it.each([
    [null, "task-cancelled, task-failed work"],
    ["waiting", "task-cancelled, task-failed work"],
    ["running", "task-cancelled"],
    ["done", ""],
    ["failed", ""],
  ])("that is %s", (progress, expected) => {
    expect(summary(cancelTask(stateWith({}, { progress }), story()))).toBe(expected);
  });
});

it.each([
  ["reviewed", QUEUED, "running", "work-carried check"],
  ["being written", { step: "work" }, "running", "work-carried work"],
  ["cancelled", { step: "review", cancelled: true }, "failed", "work-carried check"],
  ["failed", { step: "work" }, "failed", ""],
  ["done", QUEUED, "done", ""],
  ["empty", { step: "work", work: NO_WORK }, "running", ""],
])("the next run takes work that is %s without its results, or not at all", (_, record, progress, expected) => {
  const events = carryOver(stateWith(record, { progress }), [story()]);
  expect(summary(events)).toBe(expected);
  expect(after(stateWith({}, { progress: null }), events).records.a.results).toEqual({});
});

describe("a resumed run", () => {
  const LANDING = { ...QUEUED, landing: "candidate" };
  const found = (held, more) => ({
    tip: "tip",
    holds: (commit) => held.includes(commit),
    exists: () => true,
    hasEvidence: () => true,
    ...more,
  });

  it.each([
    ["landed as the runner died", LANDING, "running", found(["tip", "candidate"]), "landed"],
    ["was about to land", LANDING, "running", found(["tip"]), ""],
    ["landed", { ...LANDING, landed: true }, "running", found(["tip", "candidate"]), ""],
    ["landed, and was reset away", { ...LANDING, landed: true }, "running", found(["tip"]), "task-reopened"],
    ["once had a candidate", { ...LANDING, step: "work" }, "running", found(["tip", "candidate"]), ""],
    ["is done", QUEUED, "done", found([]), ""],
    ["is done, and lost its evidence", QUEUED, "done", found([], { hasEvidence: () => false }), "task-reopened"],
    ["stands on a commit that was reset away", QUEUED, "running", found([]), "task-reopened"],
    ["was pruned", QUEUED, "running", found(["tip"], { exists: () => false }), "task-reopened"],
  ])("and work that %s", (_, record, progress, findings, expected) => {
    const state = stateWith(record, { progress });
    const events = reconcile(state, findings);
    expect(summary(events)).toBe(expected);
    expect(after(state, events).records.a.results).toEqual(expected === "task-reopened" ? {} : PASSED);
  });

  it.each([
    ["candidate", undefined],
    ["theirs", true],
  ])("whose branch is at %s knows whether the user moved it", (tip, movedByUser) => {
    const state = stateWith(LANDING, { tasks: [story(), story("b")] });
    state.records.b = { ...state.records.a, landing: undefined };
    const resumed = after(state, reconcile(state, found(["tip"], { tip })));
    expect([resumed.tip, resumed.movedByUser]).toEqual([tip, movedByUser]);
  });

  it("asks about the commits of unfinished work", () => {
    expect(commitsInQuestion(stateWith(LANDING))).toEqual([WORK.base, WORK.commit, "candidate"]);
    expect(commitsInQuestion(stateWith(LANDING, { progress: "done" }))).toEqual([]);
  });

  it("retries a failed task at the step that it failed, on the tip", () => {
    const failed = stateWith({ step: "work", attempt: 3, startedAt: "then" }, { progress: "failed", tip: "new" });
    const { progress, records } = after(failed, retryFailed(failed));
    expect(progress).toEqual({});
    expect(records.a).toMatchObject({ step: "work", attempt: 4, firstAttempt: 4, rework: { rebase: true } });
    expect(retryFailed(stateWith(QUEUED, { progress: "done" }))).toEqual([]);
  });
});
