// The tests that evidence names: where they are, and what follows if they stop running.
import { declaresTest } from "@bmad/documents";
import { expect, test } from "vitest";
import { judge } from "../src/gates/index.js";
import { lastingProof } from "../src/gates/lasting-proof.js";
import { placeOf } from "../src/gates/test-places.js";
import { tests } from "../src/gates/tests.js";
import { inMemory, report } from "./in-memory.js";

const proof = { verdict: "proven", basis: "tests", criteria: [{ tests: ["adds"] }] };
const dropping = (more) =>
  inMemory({
    edits: { "notes.txt": "x" },
    programs: { test: (files) => report({ other: true, ...(!files["notes.txt"] && { adds: true }) }) },
    settings: { requireProof: true },
    stored: { plan: { stories: [] }, evidence: { 1.1: { story: "1.1", proof } } },
    ...more,
  });

test("a combination in which an earlier story's test does not run goes back, unless its parent lacks that too", async () => {
  expect((await dropping().judge("merge")).code).toBe("proof-lost");
  expect((await dropping({ base: { "notes.txt": "a" } }).judge("merge")).passed).toBe(true);
});

test("QA cannot take a story's test away", async () => {
  expect((await dropping({ task: { id: "qa", kind: "qa" } }).judge("test")).passed).toBe(false);
});

test("where proof is not required, the work lands and the earlier story loses its proof", async () => {
  expect(await dropping({ settings: {}, task: { id: "qa", kind: "qa" } }).judge("test")).toMatchObject({
    passed: true,
    facts: { amendments: [{ story: "1.1", test: "adds", lost: "no longer runs, since qa" }] },
  });
});

test.each([
  ['test("adds (1 + 2)", () => {', "adds (1 + 2)", true],
  ["  it('doesn\\'t add', () => {", "doesn't add", true],
  ["def test_adds(client):", "test_adds", true],
  ['test("adds twice", () => {', "adds", false],
  ["def test_adds_twice():", "test_adds", false],
  ['// test("adds", () => {', "adds", false],
  ['test.skip("adds", () => {', "adds", false],
])("%s declares %s: %s", (text, name, isDeclared) => {
  expect(declaresTest(`\r\n${text}\r\n`, name)).toBe(isDeclared);
});

test.each([
  ["b.test.js > sum > adds", { file: "b.test.js", name: "adds" }],
  ["sum rounds up", { file: "a.test.js", name: "rounds up" }],
  ["test_c > test_adds[1-2]", { file: "test_c.py", name: "test_adds" }],
  ["b.test.js > case 7", { file: "b.test.js" }],
  ["case 7", undefined],
])("the test %s is at %j", (id, place) => {
  const texts = {
    "sum.js": 'log("adds")',
    "a.test.js": 'it("adds");\nit("rounds up");',
    "b.test.js": 'it("adds");',
    "test_c.py": "def test_adds(a, b):",
  };
  expect(placeOf(id, texts)).toEqual(place);
});

const SUM = "export function sum(a, b) {\n  return a + b;\n}\n";
const sumTest = (body) => `import { sum } from "./sum.js";\ntest("adds", () => {\n  ${body}\n});\n`;

/** The test fails if the code holds a mutant, and it asserts something. */
function editing(after, before = sumTest("assert(sum(1, 2) === 3);"), path = "sum.test.js") {
  const files = { code: ["sum.js"], tests: { adds: { file: "sum.test.js", name: "adds" } } };
  const isMutant = (text) => text.includes("switches: {");
  return inMemory({
    task: { id: "qa", kind: "qa" },
    base: { "sum.js": SUM, "sum.test.js": before },
    edits: { "sum.test.js": null, [path]: after },
    programs: {
      test: (all) =>
        report({ adds: !(isMutant(all["sum.js"]) && (all[path] ?? all["sum.test.js"]).includes("assert")) }),
    },
    settings: { requireProof: true },
    stored: { plan: { stories: [] }, evidence: { 1.1: { story: "1.1", proof, files } } },
  });
}

test("a test that is edited must still kill a mutant, if it did before", async () => {
  expect(await editing(sumTest("sum(1, 2);")).judge("test")).toMatchObject({
    code: "unaccepted-change",
    facts: { amendments: [{ story: "1.1", lost: expect.stringContaining("no longer notices") }] },
  });
  const rewritten = await editing(sumTest("assert(sum(2, 2) === 4);")).judge("test");
  expect([rewritten.passed, rewritten.facts.amendments]).toEqual([true, undefined]);
  expect((await editing(sumTest("sum(2, 2);"), sumTest("sum(1, 2);")).judge("test")).passed).toBe(true);
});

test("a test that is moved to another file is followed there, and must still kill a mutant", async () => {
  const moving = (body) => editing(sumTest(body), undefined, "all.test.js").judge("test");
  expect((await moving("assert(sum(1, 2) === 3);")).facts.amendments).toEqual([
    { story: "1.1", test: "adds", now: { id: "adds", place: { file: "all.test.js", name: "adds" } } },
  ]);
  expect((await moving("sum(1, 2);")).code).toBe("unaccepted-change");
});

test("a test that is retitled is followed by its new title", async () => {
  const before = sumTest("assert(sum(1, 2) === 3);");
  const { change, run } = editing(before.replace("adds", "sums"));
  const judged = { ...change, step: "test", facts: { proofFacts: { renamedTests: { adds: "sums" } } } };
  const suite = (name) => ({ output: "", ...report({ [name]: true }) });
  const { facts } = await judge([tests, lastingProof], judged, (job) =>
    job.type === "command" ? { commands: { [job.key]: suite(job.commit === "base" ? "adds" : "sums") } } : run(job),
  );
  expect(facts.amendments).toMatchObject([{ test: "adds", now: { id: "sums", place: { name: "sums" } } }]);
});

test("adding a test beside it costs no run", async () => {
  const { judge, ran } = editing(`${sumTest("assert(sum(1, 2) === 3);")}test("more", () => {});\n`);
  expect([(await judge("test")).passed, ran.filter((key) => key.includes("cited"))]).toEqual([true, []]);
});
