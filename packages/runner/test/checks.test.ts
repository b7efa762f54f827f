import { expect, test } from "vitest";
import { renderReport } from "../src/history/report.js";
import { project } from "./shell-project.js";
import { statuses } from "./shop.js";

const LINT = "! grep -r TODO src";

test("a check that the story breaks sends it back, and one that fails without it is only reported", async () => {
  const checks = {
    lint: `${LINT} && test ! -e .claude`,
    types: "test -e never",
    format: "test ! -e artifacts/implementation/evidence",
  };
  const box = project({
    stories: { 1.1: [], 1.2: ["1.1"] },
    files: { ".claude/hooks/hook.mjs": "" },
    settings: { checks },
    agent: `mkdir -p src; case "$WHO" in developer:1.2:1) echo 'TODO: tidy' > src/a;; developer:1.2:2) rm src/a;; esac`,
  });
  const result = await box.run();
  expect([statuses(result), result.tasks.map(({ attempts }) => attempts)]).toEqual([
    { 1.1: "done", 1.2: "done" },
    [1, 2],
  ]);
  expect(result.tasks.map(({ rejection }) => rejection)).toEqual([undefined, undefined]);
  expect(box.brief("developer:1.1:1")).toContain(LINT);
  expect(box.brief("developer:1.2:2")).toMatch(/The lint check failed[^]*src\/a:TODO: tidy/);
  expect(result.warnings).toEqual([
    expect.stringMatching(/lint check.*bmad-swarm's own/),
    expect.stringMatching(/types check.*without the work/),
    expect.stringMatching(/format check.*plan's files/),
  ]);
});

test("two stories that break a check only together are never merged, nor is a run with the user's newer commit", async () => {
  const box = project({
    stories: { 1.1: [], 1.2: [] },
    settings: { maxAttempts: 1, checks: { lint: "set -- src/*; test $# -lt 2" } },
    agent: `[ "$BMAD_AGENT" != developer ] || { touch "$OUT/$BMAD_STORY"; await 1.1; await 1.2; }`,
  });
  const result = await box.run();
  expect(new Set(Object.values(statuses(result)))).toEqual(new Set(["done", "failed"]));
  expect(result.tasks.find(({ state }) => state === "failed").rejection).toContain("lint check failed");
  expect(renderReport([result], { stories: [], requirements: [] })).toMatch(/\| failed: [^|]*lint check failed/);

  const moved = project({ settings: { checks: { lint: "set -- src/*; test $# -lt 2" } } });
  await moved.run();
  moved.write({ "src/mine": "" });
  moved.commit();
  expect((await moved.resume({ merge: true })).merge).toEqual({
    merged: false,
    reason: expect.stringContaining("lint check failed"),
  });
});

test("a new finding is seen among more old ones than the end of the output holds", async () => {
  const old = "Old.\n".repeat(2000);
  const box = project({
    files: { "src/z": old },
    settings: { maxAttempts: 1, checks: { lint: "! grep -n . src/*" } },
  });
  expect((await box.run()).tasks[0].setbacks).toMatchObject([{ reason: expect.stringContaining("lint check failed") }]);
});
