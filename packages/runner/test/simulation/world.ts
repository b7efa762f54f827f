import assert from "node:assert/strict";
import { recordOf, stepKey, workOf } from "../../src/engine/state.js";
import { acceptOn, evidenceWith, judgeReview, judgeTests } from "./judging.js";

export const START = "start";

const rejected = (reason) => ({ type: "rejected", reason });

/** Numbers from 0 to 1 that follow from the seed alone. */
export function randomFrom(seed) {
  let value = seed * 2654435761 + 1;
  return () => {
    value = (Math.imul(value, 1664525) + 1013904223) >>> 0;
    return ((value ^ (value >>> 15)) >>> 0) / 2 ** 32;
  };
}

/**
 * Agents, tests and a repository, all made up. A story's `flaws` say what is wrong with each piece of work that its
 * developer makes, in turn: `hollow` fails the check, `broken` the tests, `refused` the review, and `clashing` the tests
 * once it is on a newer commit. `racy` fails them half the time, `relaxing` changes a check, `deleting` deletes an earlier
 * story's test, and `hiding` keeps the tests of all that lands after its base from running. Its reviewer `accepts` such
 * changes by name, or not. Its `mishaps` are what its agent does first: `crash`, `limit` or `ask`. Stories with the
 * same `file` conflict, and if it is `ordered` a rule keeps both sides. `ms` gives the time that an action takes, and `refuse` what a provider answers at a
 * moment when it will not serve.
 */
export function createWorld({
  stories,
  random,
  ms,
  flakiness = 0,
  unbounded = false,
  onePort = false,
  refuse = () => undefined,
}) {
  const byId = new Map(stories.map((story) => [story.id, { flaws: [], mishaps: [], ...story, made: 0, called: 0 }]));
  /** A commit is a piece of work on a parent. */
  const commits = new Map([[START, { depth: 0, tests: [], evidence: {} }]]);
  const passed = new Set();
  const receipts = new Map();
  const flakes = new Map();
  const world = {
    branch: START,
    commits,
    passed,
    stories: byId,
    testRuns: 0,
    reviews: 0,
    testing: 0,
    runs: [],
    excuses: [],
  };

  function commit(parent, work, evidence = commits.get(parent).evidence) {
    const id = `c${commits.size}`;
    const under = commits.get(parent);
    const isBroken = work.flaw === "broken" || (work.flaw === "clashing" && parent !== work.base);
    const old = commits.get(work.movedTo ?? work.base).tests;
    const isDropped = (test) => test === work.deletes || (work.flaw === "hiding" && !old.includes(test));
    const tests = [...under.tests.filter((test) => !isDropped(test)), work.task];
    commits.set(id, { parent, work, tests, evidence, depth: under.depth + 1, broken: under.broken || isBroken });
    return id;
  }

  /** The pieces of work on top of `since`, oldest first. */
  world.history = (tip, since = START) => {
    const found = [];
    for (let id = tip; id !== since && id !== START; id = commits.get(id).parent) {
      found.push({ id, ...commits.get(id) });
    }
    return found.reverse();
  };

  function agent(state, { task, type }, finish) {
    const key = stepKey(state, task);
    const story = byId.get(task);
    if (receipts.has(key)) return { ms: 0, finish: () => receipts.get(key) };
    const refusal = refuse(type, Date.parse(state.invocations.at(-1).end));
    if (refusal) return { ms: 1, finish: () => ({ type: "unfinished", result: refusal }) };
    return {
      ms: ms(type, story),
      cost: 1,
      finish() {
        const mishap = type === "work" ? story.mishaps[story.called++] : undefined;
        if (mishap === "crash") {
          return {
            type: "unfinished",
            result: { outcome: "failed", message: story.error ?? task.replace(/\d/g, "x$&x") },
          };
        }
        if (mishap === "limit") return { type: "unfinished", result: { outcome: "rate-limit", message: "" } };
        const decision = { id: task, kind: "question", question: "Which?", options: [] };
        assert(!receipts.has(key), `${key} was paid for twice`);
        receipts.set(key, mishap === "ask" ? { type: "asked", decision } : finish(story));
        return receipts.get(key);
      },
    };
  }

  function gate(name, work, result) {
    if (result.type === "passed") passed.add(`${name} ${work.id}`);
    return result;
  }

  /** Luck is bounded unless told otherwise, so that an invariant can hold in every run. */
  function isFlake(id) {
    const { failed = 0, streak = 0 } = flakes.get(id) ?? {};
    const fails = unbounded
      ? random() < flakiness
      : flakiness > 0 && (streak >= 10 || (failed < 2 && random() < flakiness));
    flakes.set(id, fails ? { failed: failed + 1, streak: 0 } : { failed, streak: streak + 1 });
    return fails;
  }

  function test(state, action) {
    const { commit: id, reuse, only } = action;
    const { parent, work, broken } = commits.get(id);
    const gates = () => (only ? { type: "passed" } : judgeTests(state, action, commits.get(id), commits.get(parent)));
    if (reuse) {
      // The engine has excused what these runs showed. The first that counts is the last that asked every gate.
      const own = world.runs.filter((run) => run.id === id && run.task === action.task);
      const since = own.slice(own.findLastIndex((run) => run.isFirst));
      const failures = since.filter(({ fails, contended }) => fails && !contended).length;
      const isExplained = failures === 0 || world.runs.some((run) => run.isOfParent && run.fails);
      world.excuses.push({ commit: id, failures, passes: since.filter(({ fails }) => !fails).length, isExplained });
    }
    if (reuse && passed.has(`tests ${work?.id} on ${parent}`)) return { ms: 0, finish: gates };
    const contended = onePort && world.testing > 0;
    const duration = ms("test");
    world.testing++;
    world.testRuns++;
    return {
      ms: duration,
      end: () => world.testing--,
      finish() {
        const fails = broken || contended || (work?.flaw === "racy" && random() < 0.5) || isFlake(id);
        world.runs.push({ id, task: action.task, fails, contended, isFirst: !only, isOfParent: id === action.base });
        if (fails) {
          const failure = { gate: "tests", tests: [], own: false, contended, ms: duration };
          return { type: "rejected", reason: "tests", failure };
        }
        passed.add(`tests ${work?.id} on ${parent}`);
        return gates();
      },
    };
  }

  /** Starts an action: how long it takes, and how it ends. */
  world.begin = (state, action) => {
    const { base, commit: own } = workOf(state, action.task);
    const { work } = commits.get(own);
    const soon = (finish) => ({ ms: ms(action.type), finish });
    const conflictsOn = (parent) =>
      work.file !== undefined && world.history(parent, base).some((each) => each.work.file === work.file);
    switch (action.type) {
      case "work":
        return agent(state, action, (story) => {
          const made = {
            id: `${story.id}#${story.made}`,
            task: story.id,
            base,
            file: story.file,
            flaw: story.flaws[story.made++],
          };
          if (made.flaw === "deleting") made.deletes = commits.get(base).tests[0];
          return { type: "passed", update: { work: { base, commit: commit(base, made) } } };
        });
      case "check": {
        const goalposts = work.flaw === "relaxing" ? [{ id: "lint check", what: "It is off." }] : undefined;
        const facts = { paths: [work.file ?? work.id], goalposts };
        return soon(() => gate("check", work, work.flaw === "hollow" ? rejected("check") : { type: "passed", facts }));
      }
      case "review":
        world.reviews++;
        return agent(state, action, ({ accepts }) =>
          gate("review", work, work.flaw === "refused" ? rejected("review") : judgeReview(state, action.task, accepts)),
        );
      case "test":
      case "merge-test":
      case "retest":
        return test(state, action);
      case "merge":
        return soon(() => {
          const accepted = acceptOn(state, action.task);
          assert(accepted.accepted, accepted.reason);
          if (conflictsOn(action.parent)) {
            return { type: "conflict", paths: [work.file], needsReview: work.file === "ordered" };
          }
          const evidence = evidenceWith(commits.get(action.parent).evidence, action.task, accepted);
          return { type: "stacked", commit: commit(action.parent, work, evidence) };
        });
      case "prepare": {
        const moved =
          own === base ? state.tip : commit(state.tip, { ...work, movedTo: state.tip, id: `${work.id} moved` });
        return soon(() => ({ type: "passed", update: { work: { base: state.tip, commit: moved } } }));
      }
      case "land":
        assert.equal(world.branch, action.from);
        assert(
          action.tasks.every((task) => recordOf(state, task).landing),
          "the journal comes before the branch",
        );
        for (const { work: each, parent } of world.history(action.to, action.from)) {
          assert(acceptOn(state, each.task, parent).accepted, `${each.id} landed without being accepted`);
        }
        world.branch = action.to;
        return soon(() => ({ type: "passed" }));
      default:
        return { until: Date.parse(action.until), finish: () => ({ type: "passed" }) };
    }
  };
  return world;
}
