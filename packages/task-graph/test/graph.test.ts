import { expect, test } from "vitest";
import {
  buildGraph,
  deriveCriticalPath,
  deriveStates,
  deriveWaves,
  findProblems,
  pruneTasks,
  schedule,
  toMermaid,
} from "../src/index.js";

const tasks = (edges) => Object.entries(edges).map(([id, blockedBy]) => ({ id, blockedBy }));
const diamond = buildGraph(tasks({ a: [], b: ["a"], c: ["a"], d: ["b", "c"], e: [] }));

test("tasks keep their order, except that a dependency moves ahead", () => {
  expect(buildGraph(tasks({ a: [], b: ["d"], c: [], d: [] })).tasks.map(({ id }) => id)).toEqual(["a", "d", "b", "c"]);
});

test("a cycle, an unknown dependency and a duplicate are errors that name the tasks", () => {
  expect(() => buildGraph(tasks({ x: ["a"], a: ["b"], b: ["c"], c: ["a"] }))).toThrow("other: a → b → c → a.");
  expect(() => buildGraph(tasks({ a: ["a"] }))).toThrow("a → a");
  expect(() => buildGraph(tasks({ a: ["ghost"] }))).toThrow("a waits for ghost");
  expect(findProblems([...tasks({ a: ["ghost"] }), ...tasks({ a: [] })])).toEqual([
    { code: "duplicate-task", task: "a" },
    { code: "unknown-dependency", task: "a", dependency: "ghost" },
  ]);
});

test("waves and the critical path", () => {
  expect(deriveWaves(diamond)).toEqual([["a", "e"], ["b", "c"], ["d"]]);
  expect(deriveCriticalPath(diamond)).toEqual(["a", "b", "d"]);
  expect(deriveCriticalPath(diamond, ({ id }) => (id === "c" ? 5 : 1))).toEqual(["a", "c", "d"]);
  expect(deriveCriticalPath(buildGraph([]))).toEqual([]);
});

test("pruning keeps the order that dropped tasks imposed", () => {
  expect(pruneTasks(diamond, ({ id }) => "ad".includes(id))).toEqual(tasks({ a: [], d: ["a"] }));
});

test("100,000 tasks in one chain work, given last first", () => {
  const chain = Array.from({ length: 100_000 }, (_, n) => ({
    id: `t${n}`,
    blockedBy: n ? [`t${n - 1}`] : [],
  })).reverse();
  const graph = buildGraph(chain);
  expect(deriveWaves(graph)).toHaveLength(100_000);
  expect(deriveCriticalPath(graph)).toHaveLength(100_000);
  expect(schedule(graph, {})).toEqual([{ id: "t0", blockedBy: [] }]);
  expect(deriveStates(graph, { t0: "failed" }).get("t99999")).toBe("blocked");
  expect(toMermaid(graph).split("\n")).toHaveLength(200_000);
  expect(findProblems([...chain.slice(0, -1), { id: "t0", blockedBy: ["t99999"] }])[0].cycle).toHaveLength(100_000);
});

test("no id or label becomes Mermaid syntax", () => {
  const graph = buildGraph(tasks({ end: [], 'a"]; click <b>\n日本': ["end"] }));
  expect(toMermaid(graph, { edge: () => ({ label: "x|y", dotted: true }) }).split("\n")).toEqual([
    "flowchart LR",
    '  t0["end"]',
    '  t1["a#34;#93;#59; click #60;b#62; 日本"]',
    '  t0 -.->|"x#124;y"| t1',
  ]);
});

test("each cycle is reported, but for one that runs through an earlier one", () => {
  const needs = { a: ["b", "c"], b: ["a"], c: ["d", "a"], d: ["c"], e: ["e"] };
  const problems = findProblems(Object.entries(needs).map(([id, blockedBy]) => ({ id, blockedBy })));
  expect(problems.map(({ cycle }) => cycle.join(""))).toEqual(["ab", "cd", "e"]);
});
