import assert from "node:assert/strict";
import { recordOf, stepKey, workOf } from "../../src/engine/state.js";

export const START = "start";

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
 * once it is on a newer commit. Its `mishaps` are what its agent does first: `crash`, `limit` or `ask`. Stories with the
 * same `file` conflict. `ms` gives the time that an action takes, and `refuse` what a provider answers at a
 * moment when it will not serve.
 */
export function createWorld({ stories, random, ms, flakiness = 0, onePort = false, refuse = () => undefined }) {
  const byId = new Map(stories.map((story) => [story.id, { flaws: [], mishaps: [], ...story, made: 0, called: 0 }]));
  /** A commit is a piece of work on a parent. */
  const commits = new Map([[START, { depth: 0 }]]);
  const passed = new Set();
  const receipts = new Map();
  const flakes = new Map();
  const world = { branch: START, commits, passed, stories: byId, testRuns: 0, reviews: 0, testing: 0 };

  function commit(parent, work) {
    const id = `c${commits.size}`;
    const under = commits.get(parent);
    const isBroken = work.flaw === "broken" || (work.flaw === "clashing" && parent !== work.base);
    commits.set(id, { parent, work, depth: under.depth + 1, broken: under.broken || isBroken });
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

  function gate(name, work, isRefused) {
    if (isRefused) return { type: "rejected", reason: name };
    passed.add(`${name} ${work.id}`);
    return { type: "passed" };
  }

  function test({ commit: id, reuse }) {
    const { parent, work, broken } = commits.get(id);
    if (reuse && passed.has(`tests ${work?.id} on ${parent}`)) return { ms: 0, finish: () => ({ type: "passed" }) };
    const contended = onePort && world.testing > 0;
    const duration = ms("test");
    world.testing++;
    world.testRuns++;
    return {
      ms: duration,
      end: () => world.testing--,
      finish() {
        // Luck is bounded, so that an invariant can hold in every run. `reruns.test.ts` measures it unbounded.
        const { failed = 0, streak = 0 } = flakes.get(id) ?? {};
        const isFlake =
          !broken && !contended && flakiness > 0 && (streak >= 10 || (failed < 2 && random() < flakiness));
        flakes.set(id, isFlake || contended ? { failed: failed + 1, streak: 0 } : { failed, streak: streak + 1 });
        if (broken || contended || isFlake) {
          return {
            type: "rejected",
            reason: "tests",
            failure: { gate: "tests", tests: [], own: false, contended, ms: duration },
          };
        }
        passed.add(`tests ${work?.id} on ${parent}`);
        return { type: "passed" };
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
          return { type: "passed", update: { work: { base, commit: commit(base, made) } } };
        });
      case "check":
        return soon(() => ({
          ...gate("check", work, work.flaw === "hollow"),
          facts: { paths: [work.file ?? work.id] },
        }));
      case "review":
        world.reviews++;
        return agent(state, action, () => gate("review", work, work.flaw === "refused"));
      case "test":
      case "merge-test":
      case "retest":
        return test(action);
      case "merge":
        return soon(() =>
          conflictsOn(action.parent)
            ? { type: "conflict", paths: [work.file] }
            : { type: "stacked", commit: commit(action.parent, work) },
        );
      case "prepare": {
        const moved = own === base ? state.tip : commit(state.tip, { ...work, id: `${work.id} moved` });
        return soon(() => ({ type: "passed", update: { work: { base: state.tip, commit: moved } } }));
      }
      case "land":
        assert.equal(world.branch, action.from);
        assert(
          action.tasks.every((task) => recordOf(state, task).landing),
          "the journal comes before the branch",
        );
        world.branch = action.to;
        return soon(() => ({ type: "passed" }));
      default:
        return { until: Date.parse(action.until), finish: () => ({ type: "passed" }) };
    }
  };
  return world;
}
