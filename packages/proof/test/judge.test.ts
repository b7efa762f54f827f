import { expect, it } from "vitest";
import { criteriaOf, judgeProof, proofSection } from "../src/index.js";

const criteria = criteriaOf({ title: "Sum", criteria: ["Adds", "Is documented"] });
const facts = {
  basis: "tests",
  tests: [
    { id: "sum > adds", before: "failed", after: "passed", shown: "assertion" },
    { id: "sum > old", before: "passed", after: "passed" },
  ],
  changedTests: [],
  problems: [],
  mutants: [],
  unreached: [],
  unusedExports: [],
  onlyDocuments: false,
};
const adds = { id: "AC1", tests: ["sum > adds", "sum > old", "invented"] };

it.each([
  [{ id: "2", tests: ["adds"] }, "proven", false, undefined],
  [{ id: "AC2", waived: "A document" }, "waived", false, undefined],
  [{ id: "AC2", waived: " ", tests: [] }, "unproven", false, "found no test of it"],
  [{ id: "AC2", tests: ["sum > old"] }, "unproven", false, "passes without the change's code"],
  [{ id: "AC2", tests: ["invented"] }, "unproven", true, "names none"],
  [{ id: "AC9", tests: ["adds"] }, "unproven", true, "names none"],
])("judges the answer %j", (second, verdict, isAnswerAtFault, words) => {
  expect(judgeProof(facts, criteria, { criteria: [adds, second] })).toMatchObject({
    isAnswerAtFault,
    proof: {
      verdict,
      criteria: [{ id: "AC1", tests: ["sum > adds"] }, { id: "AC2" }],
      missing: words ? [expect.stringContaining(words)] : [],
    },
  });
});

it("wants each changed expectation accepted with a reason", () => {
  const changed = { ...facts, changedTests: ["a > x", "a > y", "ab > z"].map((id) => ({ id, after: "failed" })) };
  const accepted = [
    { test: "a", reason: "New format" },
    { test: "ab > z", reason: "" },
  ];
  const { proof } = judgeProof(changed, criteria.slice(0, 1), { criteria: [adds], accepted });
  expect(proof.changedTests.map((test) => test.accepted)).toEqual(["New format", "New format", undefined]);
  expect(proof.missing).toEqual([expect.stringContaining('as they were written: "ab > z".')]);
  expect(proofSection(changed, criteria)).toContain('"ab > z": failed');
});

it("never proves a story for having no criteria", () => {
  expect(judgeProof(facts, criteriaOf({ title: "Sum", criteria: [] })).proof.verdict).toBe("unproven");
});

it("says why each test that the reviewer named does not count", () => {
  expect(judgeProof(facts, criteria, { criteria: [adds] }).proof.criteria[0].dropped).toEqual([
    { test: "sum > old", reason: "passes without the change's code" },
    { test: "invented", reason: "is not a test that the change adds or edits" },
  ]);
});

it.each([
  [[], "unproven", ["db.js#save", "db.js#load"]],
  [["db.js#save", "db.js"], "unproven", ["db.js#load"]],
  [["db.js#save", "db.js#load"], "waived", []],
])("wants unreached code excused by name, whatever is waived: %j", (ids, verdict, left) => {
  const unreached = ["save", "load"].map((name) => ({
    id: `db.js#${name}`,
    file: "db.js",
    line: 1,
    finding: "no test runs it",
  }));
  const answer = {
    criteria: [adds, { id: "AC2", waived: "A document" }],
    excused: ids.map((id) => ({ id, reason: "Wiring" })),
  };
  const { proof, isAnswerAtFault } = judgeProof({ ...facts, unreached }, criteria, answer);
  expect([proof.verdict, proof.missing.join().match(/db\.js#\w+/g) ?? [], isAnswerAtFault]).toEqual([
    verdict,
    left,
    false,
  ]);
  expect(proofSection({ ...facts, unreached }, criteria)).toContain('"db.js#save" (line 1): no test runs it');
});
