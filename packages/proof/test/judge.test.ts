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
  breaks: [],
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
