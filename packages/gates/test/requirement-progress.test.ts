import { expect, it } from "vitest";
import { deriveProgress, deriveWords } from "../src/index.js";

const stories = [
  { id: "1.1", status: "done", evidence: "passed" },
  { id: "1.2", status: "backlog", evidence: "none" },
  { id: "1.3", status: "backlog", evidence: "none" },
];
const requirements = [
  { id: "FR1", state: "in-progress", stories: ["1.1", "1.2"] },
  { id: "FR2", state: "planned", stories: ["1.2", "1.3"] },
  { id: "FR3", state: "planned", stories: ["1.3"] },
];

it("counts what a run has built and nobody has merged", () => {
  expect(deriveProgress({ level: "story", requirements, stories }, ["1.2"])).toEqual({
    FR1: "built",
    FR2: "in-progress",
    FR3: "planned",
  });
});

it("does not call a requirement uncovered where the plan cites none", () => {
  const uncited = [{ id: "FR1", state: "uncovered", stories: [] }];
  expect(deriveProgress({ level: "none", requirements: uncited, stories }, [])).toEqual({ FR1: "unknown" });
});

it("says how far a finished requirement was proven, and never only that it is verified", () => {
  const words = deriveWords(
    {
      level: "story",
      stories,
      requirements: [
        ...["proven", "waived", "unproven"].map((proof) => ({ id: proof, state: "verified", proof, stories: ["1.1"] })),
        { id: "claimed", state: "done", stories: [] },
        requirements[0],
      ],
    },
    ["1.2"],
  );
  expect(Object.values(words)).toEqual(["proven", "waived", "not proven", "done", "built, not merged"]);
});
