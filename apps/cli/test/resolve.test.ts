import { expect, it } from "vitest";
import { sandbox } from "./harness.js";

const SPRINT = "artifacts/implementation/sprint-status.yaml";
const sprint = (a, b, c) => `development_status:\n  1-1-list: ${a}\n  1-2-pay: ${b}\n  1-3-ship: ${c}\n`;

function merging(base, ours, theirs) {
  const box = sandbox(base);
  box.commit();
  box.git("checkout", "--quiet", "-b", "theirs");
  box.write(theirs);
  box.commit();
  box.git("checkout", "--quiet", "main");
  box.write(ours);
  box.commit();
  expect(() => box.git("merge", "theirs")).toThrow();
  return box;
}

it("names a disagreement, and fails", async () => {
  const box = merging(
    { [SPRINT]: sprint("backlog", "backlog", "backlog"), "a.js": "" },
    { [SPRINT]: sprint("done", "backlog", "done"), "a.js": "ours\n" },
    { [SPRINT]: sprint("backlog", "done", "deprecated"), "a.js": "theirs\n" },
  );
  const { exitCode, stdout } = await box.cli("resolve");
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining('1-3-ship is "done" on our side, and "deprecated"')]);
});
