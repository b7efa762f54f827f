import * as fc from "fast-check";
import { expect, test } from "vitest";
import { buildGraph, deriveStates, reduceProgress, schedule } from "../src/index.js";

test("the task with the longest chain behind it starts first", () => {
  const graph = buildGraph([
    { id: "short", blockedBy: [] },
    { id: "long", blockedBy: [] },
    { id: "after", blockedBy: ["long"] },
  ]);
  expect(schedule(graph, {}, 1).map(({ id }) => id)).toEqual(["long"]);
});

test("a waiting task holds back only its dependents, and frees its place", () => {
  const graph = buildGraph([
    { id: "constructor", blockedBy: [] },
    { id: "__proto__", blockedBy: [] },
    { id: "after", blockedBy: ["__proto__"] },
  ]);
  const progress = reduceProgress({}, [{ type: "waiting", task: "__proto__" }]);
  expect(Object.fromEntries(deriveStates(graph, progress))).toMatchObject({ constructor: "ready", after: "pending" });
  expect(schedule(graph, progress, 1).map(({ id }) => id)).toEqual(["constructor"]);
});

const randomTasks = fc
  .array(fc.record({ picks: fc.array(fc.nat(), { maxLength: 3 }), fails: fc.nat(5).map((n) => n === 0) }), {
    maxLength: 40,
    size: "max",
  })
  .map((rows) =>
    rows.map(({ picks, fails }, n) => ({
      id: `t${n}`,
      fails,
      blockedBy: n ? picks.map((pick) => `t${pick % n}`) : [],
    })),
  );

test("through random graphs, failures and restarts, each task that can finish does so once and in order", async () => {
  await fc.assert(
    fc.property(
      randomTasks,
      fc.integer({ min: 1, max: 5 }),
      fc.array(fc.nat(9), { size: "large" }),
      (tasks, limit, moves) => {
        const graph = buildGraph(tasks.toReversed());
        const journal = [];
        const finished = [];
        let progress = {};
        let running = [];
        const record = (type, task) => {
          journal.push({ type, task });
          progress = reduceProgress(progress, [{ type, task }]);
        };

        for (let turn = 0; ; turn++) {
          for (const task of schedule(graph, progress, limit)) {
            expect(finished).toEqual(expect.arrayContaining(task.blockedBy));
            record("started", task.id);
            running.push(task);
          }
          expect(running.length).toBeLessThanOrEqual(limit);
          if (running.length === 0) break;
          if (moves[turn] === 0) {
            progress = reduceProgress({}, JSON.parse(JSON.stringify(journal)));
            for (const { id } of running) record("reopened", id);
            running = [];
            continue;
          }
          const [task] = running.splice((moves[turn] ?? 0) % running.length, 1);
          record(task.fails ? "failed" : "done", task.id);
          if (!task.fails) finished.push(task.id);
        }

        const expected = new Map();
        for (const { id, blockedBy, fails } of tasks) {
          const reachable = blockedBy.every((dependency) => expected.get(dependency) === "done");
          expected.set(id, reachable ? (fails ? "failed" : "done") : "blocked");
        }
        expect(deriveStates(graph, progress)).toEqual(expected);
        expect(new Set(finished).size).toBe(finished.length);
      },
    ),
  );
});
