import { expect, test } from "vitest";
import { project } from "./shell-project.js";

const review = { verdict: "approve", findings: [] };

test("a file that only its line ends make git call modified is not work", async () => {
  const box = project({ files: { "run.bat": "echo one\r\n" } });
  box.write({ ".git/info/attributes": "*.bat text eol=crlf\n", "run.bat": "echo one\r\n" });
  expect(box.git("diff", "--name-only")).toBe("run.bat");
  const { diagnostics } = await box.complete({ task: "story-1.1", review });
  expect(diagnostics).toMatchObject([{ code: "no-change" }]);
});

test.each(["story-1.1", "fix"])("complete refuses conflict markers in %s, as a run does", async (task) => {
  const box = project();
  box.write({ code: "<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n" });
  const { diagnostics } = await box.complete({ task, review });
  expect(diagnostics).toMatchObject([{ code: "conflict-markers" }]);
});

test("complete tests the whole commit in a sparse checkout", async () => {
  const box = project({
    files: { "test.sh": "[ ! -e other/test.sh ] || sh other/test.sh", "other/test.sh": "[ ! -e code ]" },
  });
  box.git("sparse-checkout", "set", "artifacts");
  box.write({ code: "" });
  const { diagnostics } = await box.complete({ task: "story-1.1", review });
  expect(diagnostics).toMatchObject([{ code: "tests-failed" }]);
});

test("of six stories that are completed at once, six are stored", async () => {
  const ids = ["1.1", "1.2", "1.3", "1.4", "1.5", "1.6"];
  const box = project({ stories: Object.fromEntries(ids.map((id) => [id, []])) });
  box.write({ code: "x" });
  const results = await Promise.all(ids.map((task) => box.complete({ task, review })));
  expect(results.map(({ ok }) => ok)).toEqual(ids.map(() => true));
  expect((await box.plan()).plan.stories.map(({ status }) => status)).toEqual(ids.map(() => "done"));
});
