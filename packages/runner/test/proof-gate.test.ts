import { expect, it } from "vitest";
import { judge } from "../src/gates/index.js";
import { proofAnswer, proofForReviewer, proofRuns } from "../src/gates/proof.js";
import { tests } from "../src/gates/tests.js";

function result(outcomes) {
  const cases = Object.entries(outcomes).map(
    ([name, passes]) =>
      `<testcase classname="test" name="${name}">${passes ? "" : '<failure message="assert 1"/>'}</testcase>`,
  );
  const passed = Object.values(outcomes).every(Boolean);
  const reports = [`<testsuite>${cases.join("")}</testsuite>`];
  return { exitCode: passed ? 0 : 1, failure: passed ? undefined : "It failed.", output: "", reports, ms: 1 };
}

const story = { id: "1.1", title: "Sum", criteria: ["Adds", "Rounds"] };
const CHANGE = {
  task: { id: "story-1.1", kind: "story", story: "1.1", reviewer: "reviewer" },
  settings: { requireProof: true },
  commands: { test: "npm test" },
  base: "base",
  commit: "head",
  files: ["sum.js", "sum.test.js"].map((path) => ({ path, change: "added" })),
  patch: '+test("rounds", () => {});',
  facts: {},
  stored: { plan: { stories: [story] }, evidence: {} },
};

function pass(change, { head = { adds: true, rounds: true }, before = { adds: true, rounds: false } } = {}) {
  const gates = [tests, proofRuns, ...(change.answer ? [proofAnswer] : [])];
  return judge(gates, { ...CHANGE, ...change }, async ({ type, key, commit, overlay }) =>
    type !== "command"
      ? { files: { [key]: {} } }
      : { commands: { [key]: result(overlay ? before : commit === "base" ? { adds: true } : head) } },
  );
}

const rounds = { id: "AC2", tests: ["rounds"] };

it("asks the reviewer again, and not the developer, if only the answer is lacking", async () => {
  expect(await pass({ answer: { criteria: [rounds, { id: null, tests: 3 }] } })).toMatchObject({
    passed: false,
    retryFrom: "review",
  });
  const refusal = await pass({ answer: { criteria: [rounds, { id: "AC1", tests: [] }] } });
  expect([refusal.passed, refusal.retryFrom]).toEqual([false, undefined]);
});

it("refuses nothing unless proof is required", async () => {
  expect(await pass({ settings: {}, answer: { criteria: "nonsense" } })).toMatchObject({
    passed: true,
    facts: { proof: { verdict: "unproven" } },
  });
});

it("with no reviewer, wants a test that needs the work, and still does not say proven", async () => {
  const task = { ...CHANGE.task, reviewer: undefined };
  expect(await pass({ task })).toMatchObject({ passed: true, facts: { proof: { verdict: "unproven" } } });
  expect(await pass({ task }, { before: { adds: true, rounds: true } })).toMatchObject({ passed: false });
});

it("keeps the proof of a criterion that a rebuild leaves as it was", async () => {
  const criteria = [
    { text: "Adds", tests: ["adds"] },
    { text: "Rounds up", tests: ["adds"] },
  ];
  const stored = { ...CHANGE.stored, evidence: { 1.1: { proof: { criteria } } } };
  const { facts } = await pass({ stored, answer: { criteria: [rounds] } });
  expect(facts.proof).toMatchObject({ verdict: "proven", criteria: [{ tests: ["adds"] }, { tests: ["rounds"] }] });
  expect(proofForReviewer({ ...CHANGE, facts }).input.criteria).toEqual([{ id: "AC2", text: "Rounds" }]);
});

it("names the tests that fail, and knows the work's own", async () => {
  expect((await pass({}, { head: { adds: true, rounds: false } })).failure).toMatchObject({
    tests: ["rounds"],
    own: true,
  });
  expect((await pass({}, { head: { adds: false, rounds: true } })).failure).toMatchObject({
    tests: ["adds"],
    own: false,
  });
});
