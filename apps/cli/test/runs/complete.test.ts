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

test("a file that only its line ends make git call modified is not work", async () => {
  const box = project({ files: { "run.bat": "echo one\r\n" } });
  box.write({ ".git/info/attributes": "*.bat text eol=crlf\n", "run.bat": "echo one\r\n" });
  expect(box.git("diff", "--name-only")).toBe("run.bat");
  const { diagnostics } = await complete(box.sdkHost, { task: "story-1.1", review });
  expect(diagnostics).toMatchObject([{ code: "no-change" }]);
});

test.each(["story-1.1", "fix"])("complete refuses conflict markers in %s, as a run does", async (task) => {
  const box = project();
  box.write({ code: "<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n" });
  const { diagnostics } = await complete(box.sdkHost, { task, review });
  expect(diagnostics).toMatchObject([{ code: "conflict-markers" }]);
});

test("complete tests the whole commit in a sparse checkout", async () => {
  const box = project({
    files: { "test.sh": "[ ! -e other/test.sh ] || sh other/test.sh", "other/test.sh": "[ ! -e code ]" },
  });
  box.git("sparse-checkout", "set", "artifacts");
  box.write({ code: "" });
  const { diagnostics } = await complete(box.sdkHost, { task: "story-1.1", review });
  expect(diagnostics).toMatchObject([{ code: "tests-failed" }]);
});

test("of six stories that are completed at once, six are stored", async () => {
  const ids = ["1.1", "1.2", "1.3", "1.4", "1.5", "1.6"];
  const box = project({ stories: Object.fromEntries(ids.map((id) => [id, []])) });
  box.write({ code: "x" });
  const results = await Promise.all(ids.map((task) => complete(box.sdkHost, { task, review })));
  expect(results.map(({ ok }) => ok)).toEqual(ids.map(() => true));
  expect((await status(box.sdkHost, {})).sprint).toEqual({ total: 6, done: 6 });
});
