import { brief, complete, status } from "@bmad/sdk";
import { expect, test } from "vitest";
import { PRD, project } from "./project.js";

const review = { verdict: "approve", findings: [] };

test("complete holds the gates of a run, and writes the same status and evidence", async () => {
  const box = project({ stories: { 1.1: [], 1.2: [] } });
  const refusals = async (input) =>
    (await complete(box.sdkHost, { task: "story-1.1", review, ...input })).diagnostics.map(({ code }) => code);
  expect(await refusals()).toEqual(["no-change"]);
  box.write({ code: "x", broken: "" });
  expect(await refusals()).toEqual(["tests-failed"]);
  box.git("clean", "-f", "broken");
  expect(await refusals({ review: undefined })).toEqual(["review-missing"]);
  expect(await refusals({ review: { verdict: "changes" } })).toEqual(["review-refused"]);
  box.write({ "artifacts/planning/prd.md": PRD.replace("list", "ignore") });
  expect(await refusals()).toEqual(["protected-change"]);
  box.write({ "artifacts/planning/prd.md": PRD });
  expect(await refusals({ review: undefined, dryRun: true })).toEqual([]);
  expect((await status(box.sdkHost, {})).sprint).toBeNull();

  expect(await refusals({ notes: "Mind the gap." })).toEqual([]);
  expect((await status(box.sdkHost, {})).stories).toMatchObject([
    { status: "done", evidence: true },
    { status: "backlog" },
  ]);
  expect((await brief(box.sdkHost, { task: "1.2" })).text).toContain("Mind the gap.");
  box.commit();
  expect(await refusals({ task: "story-1.2" })).toEqual(["no-change"]);
  await expect(refusals({ task: "story-1.3" })).rejects.toMatchObject({ code: "unknown-task" });
});
