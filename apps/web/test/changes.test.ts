import { expect, it } from "vitest";
import { gatherChanges } from "../src/changes/changes.js";

it("lists the stale stories and those with no evidence, but not one that is already rebuilt", () => {
  const FR1 = { id: "FR1", change: "changed", before: "Tea.", after: "Coffee." };
  const stories = [true, false, true, true].map((evidence, index) => ({
    id: `1.${index + 1}`,
    status: "done",
    evidence,
  }));
  const stale = {
    stories: [
      { id: "1.1", requirements: [FR1] },
      { id: "1.4", requirements: [] },
    ],
  };
  const recent = { requirements: [FR1], stories: ["1.1", "1.2", "1.3"].map((id) => ({ id, requirements: ["FR1"] })) };
  expect(gatherChanges(stale, recent, stories)).toMatchObject([
    { ...FR1, stories: [{ id: "1.1" }, { id: "1.2" }] },
    { id: null, stories: [{ id: "1.4" }] },
  ]);
});
