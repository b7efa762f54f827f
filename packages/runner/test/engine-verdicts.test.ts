// Single rules of the engine on which it rests that wrong work does not land. The simulation tries them together.
import { describe, expect, it } from "vitest";
import { acceptanceOf } from "../src/engine/acceptance.js";
import { fail } from "../src/engine/attempts.js";
import { decide } from "../src/engine/decide.js";
import { defectsIn } from "../src/engine/defects.js";
import { isReviewed, mustBeProven, roleFor, storyIds, testsFromOutside } from "../src/engine/kinds.js";
import { outcomeOf } from "../src/engine/outcome.js";
import { factsOf } from "../src/engine/results.js";
import { answered, begin, settle } from "../src/engine/settle.js";
import { firstStep, requiredSteps } from "../src/engine/steps.js";
import { after, NO_WORK, PASSED, recorded, result, stateWith, story, summary, WORK } from "./engine-state.js";

const started = (state) => decide(state).flatMap(({ action }) => action?.type ?? []);

describe("the steps that work must pass", () => {
  const unchanged = result("check", { facts: { paths: [] } });
  const changed = result("check", { facts: { paths: ["a.js"] } });

  it.each([
    ["a story", {}, { test: "t" }, {}, "check test review"],
    ["with checks alone", {}, { checks: {} }, {}, "check test review"],
    ["with an app alone", {}, { app: {} }, {}, "check test review"],
    ["with nothing to run", {}, {}, {}, "check review"],
    ["the story that sets up the tests", { setsUpTests: true }, {}, {}, "check test review"],
    ["with no reviewer", { reviewer: undefined }, { test: "t" }, {}, "check test"],
    ["a story that changes no file", {}, { test: "t" }, { results: unchanged }, "check test review"],
    ["an answer to a review", { id: "revise-1" }, { test: "t" }, { results: unchanged }, "check"],
    ["a fix for a review", { id: "revise-1" }, { test: "t" }, { results: changed }, "check test review"],
    ["code that was there", { alreadyBuilt: true }, { test: "t" }, { work: NO_WORK }, "test review"],
    ["such code, mended", { alreadyBuilt: true }, { test: "t" }, {}, "check test review"],
    ["a final review", { kind: "final-review", reviewer: undefined }, { test: "t" }, { work: NO_WORK }, "review"],
    ["its fix", { kind: "final-review", reviewer: undefined }, { test: "t" }, {}, "check test review"],
    ["QA", { kind: "qa", reviewer: undefined }, { test: "t" }, {}, "check test"],
    ["a document", { kind: "document" }, { test: "t" }, {}, "check"],
  ])("%s", (_, more, settings, judged, expected) => {
    expect(requiredSteps(story("a", more), settings, { work: WORK, results: {}, ...judged }).join(" ")).toBe(expected);
  });

  it("begin with a developer where there are no tests yet to run on existing code", () => {
    expect(firstStep(story("a", { alreadyBuilt: true, setsUpTests: true }), {})).toBe("work");
  });

  it.each([
    [{}, true],
    [{ kind: "fix" }, true],
    [{ kind: "fix", id: "revise-1" }, false],
    [{ kind: "fix", defects: [] }, false],
    [{ kind: "qa" }, false],
  ])("include proof for %j: %s", (more, expected) => {
    expect(mustBeProven(story("a", more))).toBe(expected);
  });

  it("tell a story, QA and reviewed work apart", () => {
    const tasks = [story(), story("b", { kind: "qa", reviewer: undefined }), story("c", { kind: "story-file" })];
    expect(storyIds(tasks)).toEqual(["a"]);
    expect(tasks.map(testsFromOutside)).toEqual([false, true, false]);
    expect(tasks.map(isReviewed)).toEqual([true, false, true]);
  });
});

it("has a reviewer review, and a developer mend what a final review finds", () => {
  const final = story("b", { kind: "final-review", agent: "reviewer", reviewer: undefined });
  expect([roleFor("work", story()), roleFor("review", story())]).toEqual(["developer", "reviewer"]);
  expect([roleFor("work", final), roleFor("review", final)]).toEqual(["developer", "reviewer"]);
});

it("tells no gate what its own step, or a later one, found the last time", () => {
  const results = { ...result("check", { facts: { paths: [] } }), ...result("review", { facts: { goalposts: [] } }) };
  expect(factsOf({ work: WORK, results }, "review")).toEqual({ paths: [] });
});

describe("a failure of the tests", () => {
  const failure = { gate: "tests", tests: ["old"], ms: 1 };
  const REJECTED = { type: "rejected", reason: "No.", failure };
  const action = (key, type = "test", more) => ({ type, key, task: key, ...WORK, ...more });
  const tasks = [story(), story("b")];
  const isCrowded = (...actions) => {
    const state = after(stateWith({ step: "test" }, { tasks }), actions.map(begin));
    return after(state, settle(state, action("a"), REJECTED)).records.a.investigation.crowded;
  };
  const seen = (more, record, ended = { type: "passed" }, options = {}) => {
    const investigation = { ...WORK, parent: "tip", rejection: REJECTED, failure, next: "commit", ...more };
    const state = stateWith({ step: "test", investigation, ...record }, options);
    return after(state, settle(state, action("a", "retest"), ended));
  };
  const times = (count, run) => Array(count).fill(run);

  it("is put down to other tests only if some ran beside it", () => {
    expect([isCrowded(action("a")), isCrowded(action("a"), action("b", "work"))]).toEqual([false, false]);
    expect(isCrowded(action("b", "work"), action("a"))).toBe(false);
    expect([isCrowded(action("a"), action("b")), isCrowded(action("b"), action("a"))]).toEqual([true, true]);
  });

  it("is run again with no other tests beside it", () => {
    const both = { ...stateWith({ step: "test" }, { tasks }), progress: { a: "running", b: "running" } };
    const beside = (alone) => started(after(both, [begin(action("b", "retest", { alone }))]));
    expect([beside(true), beside(false)]).toEqual([[], ["test"]]);
  });

  it("that no action of this process saw is not put down to other tests", () => {
    const state = stateWith({ step: "test" });
    expect(settle(state, action("a"), REJECTED)[0].investigation.crowded).toBe(false);
  });

  it("that comes and goes with the work alone is charged, and remembered until the tests have passed", () => {
    const state = seen({ next: "parent", runs: [["old"], [], ["old"]], parentRuns: times(17, []) });
    expect(state.records.a).toMatchObject({ step: "work", intermittent: REJECTED });
    const passing = (step) => after(state, [{ type: "step-passed", task: "a", step, next: "review", update: {} }]);
    expect(["work", "check", "test"].map((step) => passing(step).records.a.intermittent)).toEqual([
      REJECTED,
      REJECTED,
      undefined,
    ]);
  });

  it("that comes again after a rerun is no longer put down to other tests", () => {
    const { investigation } = seen({ next: "gates", runs: [["old"], []], crowded: true }, {}, REJECTED).records.a;
    expect(investigation).toMatchObject({ commit: "work", parent: "tip", crowded: false });
    const mended = stateWith({ step: "test", intermittent: REJECTED });
    const [planned] = settle(mended, action("a"), { type: "passed" });
    expect(planned.investigation).toMatchObject({ commit: "work", parent: "tip", crowded: false });
  });

  it("that the base has too stops the run, and lands nothing", () => {
    const state = seen({ next: "parent", runs: times(6, ["old"]), parentRuns: times(3, ["old"]) }, {}, REJECTED);
    expect([state.halt.status, state.records.a.step, decide(state)]).toEqual(["failed", "test", []]);
  });

  it("at the merge moves the work to the tip, to be judged again from its start", () => {
    const { records } = seen({ next: "parent", runs: times(6, ["old"]), parentRuns: [] }, { step: "merge" });
    expect(records.a).toMatchObject({ step: "work", rework: { rebase: true }, results: { merge: { passed: false } } });
  });

  it("that is excused marks as flaky on the base only what failed there", () => {
    const { tests } = seen({ runs: [["old"], ...times(7, [])], parentRuns: [], crowded: false });
    expect(tests).toMatchObject({ flaky: ["old"], flakyOnBase: [], serial: false, flakes: 1 });
  });
});

describe("what the user does", () => {
  it("to cancel overrides a spent budget, under which work still lands, and ends all but a landing", () => {
    const [gentle, hard] = [{ status: "waiting", gentle: true }, { status: "cancelled" }];
    const actions = { land: { task: "a", activity: "land" }, test: { task: "a", activity: "test" } };
    const halted = (...halts) =>
      after(
        stateWith({}, { actions }),
        halts.map((halt) => ({ type: "halted", halt })),
      );
    expect([halted(gentle, hard).halt, halted(hard, gentle).halt]).toEqual([hard, hard]);
    expect(decide(halted(hard))).toEqual([{ type: "abort", key: "test" }]);
  });

  it("to kept work has it checked from the start, with no approval", () => {
    const state = stateWith({ step: "merge", results: PASSED, conflict: { approved: "work" } });
    const update = { work: { base: "tip", commit: "theirs" } };
    const { step, conflict } = after(state, [{ type: "work-adopted", task: "a", update }]).records.a;
    expect([step, conflict]).toEqual(["check", {}]);
  });

  it("is kept: an instruction, an answer, and a merge that was refused", () => {
    const state = after(stateWith({ decisions: [{ id: "a" }] }), [
      { type: "told", instructions: [{ id: "1" }] },
      { type: "decision-made", task: "a", answer: { type: "approve" } },
      { type: "merge-refused", reason: "No." },
    ]);
    expect(state).toMatchObject({ instructions: [{ id: "1" }], merge: { merged: false } });
    expect(state.records.a.decisions).toEqual([{ id: "a", answer: { type: "approve" } }]);
  });
});

describe("a result", () => {
  const settled = (state, type, ended, more) =>
    after(state, settle(state, { type, key: "key", task: "a", ...WORK, ...more }, ended)).records.a;
  const REJECTED = { type: "rejected", reason: "No." };
  const failure = { gate: "tests", tests: ["old"], ms: 1 };

  it.each(["check", "test", "review"])("of the %s that refuses is kept as a refusal", (step) => {
    const record = settled(stateWith({ step, results: PASSED }), step, REJECTED);
    expect([record.step, record.results[step].passed]).toEqual(["work", false]);
  });

  it("that the merge finds missing returns the work to that step, at no cost", () => {
    const record = settled(stateWith({ step: "merge" }), "merge", { type: "unjudged", step: "test", reason: "" });
    expect([record.step, record.attempt - record.firstAttempt]).toEqual(["test", 0]);
  });

  it("that passes once does not clear work that failed some of the time", () => {
    const state = stateWith({ step: "test", intermittent: { ...REJECTED, failure: { ...failure, own: true } } });
    expect(settled(state, "test", { type: "passed" })).toMatchObject({
      step: "test",
      investigation: { next: "commit", runs: [["old"], []], failure: { own: false } },
    });
  });

  describe("of a rerun", () => {
    const rerun = (next, step, ended) => {
      const investigation = {
        ...WORK,
        parent: "new",
        rejection: REJECTED,
        failure,
        runs: [["old"]],
        parentRuns: [],
        next,
      };
      return settled(stateWith({ step, investigation }), "retest", ended);
    };

    it.each([
      ["commit", "test"],
      ["gates", "test"],
      ["gates", "merge"],
    ])("of the %s, at the %s, that another gate refuses sends the work back", (next, step) => {
      const record = rerun(next, step, REJECTED);
      expect([record.step, record.results[step].passed]).toEqual(["work", false]);
    });

    it("of the parent says nothing for the work", () => {
      const record = rerun("parent", "test", { type: "passed" });
      expect(record).toMatchObject({ step: "test", investigation: { runs: [["old"]], parentRuns: [[]] } });
    });

    it("at the merge counts for that parent alone, and lands nothing by itself", () => {
      const record = rerun("gates", "merge", { type: "passed" });
      expect(record).toMatchObject({ step: "merge", investigation: undefined });
      expect(record.results.merge).toMatchObject({ passed: true, subject: { commit: "work", parent: "new" } });
    });
  });

  it.each([
    ["another candidate", { status: "untested", commit: "newer" }],
    ["a candidate that has failed", { status: "failed", commit: "candidate" }],
  ])("of the queue's tests does not count for %s", (_, candidate) => {
    const state = stateWith({ step: "merge" }, { queue: [{ task: "a", candidate }] });
    const action = { type: "merge-test", key: "key", task: "a", base: "tip", commit: "candidate" };
    expect(summary(settle(state, action, { type: "passed" }))).toBe("action-ended");
  });
});

describe("the queue", () => {
  const queued = (candidate, more) =>
    stateWith({ step: "merge", results: PASSED, landing: "c" }, { queue: [{ task: "a", candidate }], ...more });

  it.each([
    [{ parent: "tip", commit: "c", status: "passed" }, ["land"]],
    [{ parent: "tip", commit: "c", status: "untested" }, ["merge-test"]],
    [{ parent: "old", commit: "c", status: "passed" }, ["merge"]],
  ])("has %j lead to %s", (candidate, expected) => {
    expect(started(queued(candidate))).toEqual(expected);
  });

  it("lands nothing once the run is cancelled", () => {
    const halt = { status: "cancelled", reason: "" };
    expect(decide(queued({ parent: "tip", commit: "c", status: "passed" }, { halt }))).toEqual([]);
  });

  it.each([
    [true, "check"],
    [false, "work"],
  ])("has a conflict judged again, whether or not a rule settles it (%s)", (needsReview, next) => {
    const state = queued({ parent: "tip", status: "conflict", paths: ["a.js"], needsReview });
    expect(recorded(state)).toMatchObject([{ type: "attempt-failed", next, update: { rework: { rebase: true } } }]);
  });

  it("holds later stories to the tests that a new project's first has brought", () => {
    const commands = { test: "npm test" };
    const record = { step: "merge", landed: true, results: result("test", { facts: { commands } }) };
    const tasks = [story("a", { setsUpTests: true })];
    const state = stateWith(record, { tasks, settings: { test: undefined }, spec: { greenfield: true } });
    const next = after(state, recorded(state));
    expect(next.spec).toMatchObject({ greenfield: false, settings: commands });
    expect(summary(recorded(next))).toBe("task-done");
  });
});

describe("QA", () => {
  const qa = story("qa", { kind: "qa", story: undefined, reviewer: undefined });
  const scenario = (status) => ({ id: status, stories: ["a"], shows: "AC1", status });
  const acceptance = (...statuses) => ({ criteria: [], scenarios: statuses.map(scenario) });
  const finding = { severity: "high", message: "Wrong." };
  const found = (facts, { tasks = [qa], ...record } = {}) =>
    stateWith({ step: "expand", results: result("check", { facts }), ...record }, { tasks });

  it.each([
    [{ acceptance: acceptance("passed", "failed") }, 1],
    [{ acceptance: acceptance("failed"), qa: { verdict: "approve", findings: [] } }, 1],
    [{ acceptance: acceptance("failed"), qa: { verdict: "changes", findings: [] } }, 1],
    [{ acceptance: acceptance("failed"), qa: { verdict: "changes", findings: [finding] } }, 2],
    [{ qa: { verdict: "changes", findings: [] } }, 1],
    [{ acceptance: acceptance("passed", "uncounted"), qa: { verdict: "approve", findings: [finding] } }, 0],
  ])("finds in %j so many defects: %d", (facts, count) => {
    expect(defectsIn(facts)).toHaveLength(count);
    expect(summary(recorded(found(facts)))).toBe(count > 0 ? "planned, task-reopened" : "step-passed expand");
  });

  it("waits for a fix that is held to the scenarios which failed, and fails when its rounds are spent", () => {
    const facts = { acceptance: acceptance("passed", "failed"), paths: ["epic.scenario.mjs"] };
    const { tasks, progress } = after(found(facts), recorded(found(facts)));
    const [fix, again] = tasks;
    expect([progress, again.blockedBy]).toEqual([{}, [fix.id]]);
    expect(fix.scenarios).toMatchObject({
      commit: "work",
      files: facts.paths,
      failed: [{ id: "failed" }],
      known: ["passed", "failed"],
    });
    const spent = [{ ...qa, blockedBy: [fix.id, "second"] }, fix, { ...fix, id: "second" }];
    expect(summary(recorded(found(facts, { tasks: spent })))).toBe("task-failed expand");
    const setbacks = [{ step: "expand" }];
    expect(summary(recorded(found(facts, { tasks: spent, setbacks })))).toBe("planned, task-reopened");
  });

  it("has its fix reviewed, names its files from the project's folder, and keeps the other tasks", () => {
    const facts = { acceptance: acceptance("failed"), paths: ["app/epic.scenario.mjs"] };
    const options = { tasks: [qa, story()], settings: { requireReview: true }, spec: { prefix: "app/" } };
    const state = stateWith({ step: "expand", results: result("check", { facts }) }, options);
    const { tasks, records } = after(state, recorded(state));
    expect(tasks).toMatchObject([
      { reviewer: "reviewer", scenarios: { files: ["epic.scenario.mjs"] } },
      { id: "qa" },
      story(),
    ]);
    expect(records.qa.step).toBeUndefined();
  });

  it.each([
    [["passed", "failed"], "failed"],
    [["passed", "uncounted"], "passed"],
    [["uncounted"], "not-run"],
    [[], "not-run"],
  ])("sums %j up as %s", (statuses, expected) => {
    expect(acceptanceOf(statuses.map(scenario))).toBe(expected);
  });
});

describe("the end", () => {
  it.each([
    ["story", { attempt: 3 }, {}, "task-failed work"],
    ["story", {}, { final: true }, "task-failed work"],
    ["story", { attempt: 2 }, {}, "attempt-failed work"],
    ["dependencies", { attempt: 3 }, {}, "attempt-failed work, task-done"],
  ])("of a %s with %j that is refused with %j", (kind, record, more, expected) => {
    expect(summary(fail(stateWith(record), story("a", { kind }), { reason: "No.", ...more }))).toBe(expected);
  });

  it.each([
    [{ a: "done", b: "done" }, undefined, "done"],
    [{ a: "done", b: "failed" }, undefined, "failed"],
    [{ a: "done" }, undefined, "failed"],
    [{ a: "done", b: "done" }, { status: "cancelled" }, "cancelled"],
    [{ a: "done", b: "done" }, { status: "waiting", gentle: true }, "done"],
    [{ a: "done" }, { status: "waiting", gentle: true }, "waiting"],
  ])("of a run with %j and the halt %j is %s", (progress, halt, status) => {
    expect(outcomeOf({ ...stateWith({}, { tasks: [story(), story("b")], halt }), progress }).status).toBe(status);
  });

  it("of a run with a story that failed is no cancellation, although another was cancelled", () => {
    const state = stateWith({ cancelled: true }, { tasks: [story(), story("b")] });
    expect(outcomeOf({ ...state, progress: { a: "failed", b: "failed" } }).status).toBe("failed");
  });

  it.each([
    ["approval", { type: "feedback", text: "No" }, "task-reopened, task-reopened, decision-made"],
    ["approval", { type: "approve" }, "decision-made"],
    ["story", { type: "feedback", text: "No" }, "decision-made"],
  ])("of the question of an %s that is answered with %j", (kind, answer, expected) => {
    const asker = story("b", { kind, blockedBy: ["a"] });
    const state = stateWith({ results: PASSED }, { tasks: [story(), asker], progress: "done" });
    const events = answered(state, asker, answer);
    expect(summary(events)).toBe(expected);
    const { progress, records } = after(state, events);
    expect([progress.a, records.a.results]).toEqual(events.length > 1 ? [undefined, {}] : ["done", PASSED]);
  });
});
