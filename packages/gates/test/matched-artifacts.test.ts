import { expect, it } from "vitest";
import { joinFindings, judgeMatches } from "../src/index.js";

const FILES = { "prd.md": "TODO", "threats.md": "TODO", "reviews/final.md": "TODO" };
const matches = [
  { artifact: "prd", paths: ["prd.md"] },
  { artifact: "threats", paths: ["threats.md"] },
  { artifact: "review", paths: ["reviews/final.md"] },
];
const judge = () => judgeMatches(matches, async (path) => FILES[path]);

it("judges each match that is not one of the plan's documents", async () => {
  expect(await judge()).toMatchObject([
    { id: "threats", state: "draft", path: "threats.md" },
    { id: "review", state: "draft" },
  ]);
});

it("reports a review of the plan once, and misses no plan where something else was checked", async () => {
  const ofPlan = [{ code: "no-plan" }, { code: "empty-document", file: "reviews/final.md" }];
  const reviews = [{ path: "reviews/final.md", text: "TODO" }];
  expect(joinFindings({ reviews }, ofPlan, await judge())).toMatchObject([
    { code: "empty-document", file: "reviews/final.md" },
    { code: "empty-document", file: "threats.md" },
  ]);
  expect(joinFindings({ reviews }, ofPlan, [])).toEqual(ofPlan);
});
