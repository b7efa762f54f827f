import { expect, it } from "vitest";
import { resolveConflicts } from "../src/index.js";
import { project } from "./project.js";

const SPRINT = "artifacts/implementation/sprint-status.yaml";
const sprint = (a, b, c) => `development_status:\n  1-1-list: ${a}\n  1-2-pay: ${b}\n  1-3-ship: ${c}\n`;

function merging(base, ours, theirs) {
  const box = project(base);
  box.commit();
  box.git("checkout", "--quiet", "-b", "theirs");
  box.write(theirs);
  box.commit();
  box.git("checkout", "--quiet", "main");
  box.write(ours);
  box.commit();
  expect(() => box.git("merge", "theirs")).toThrow();
  return { ...box, resolve: () => resolveConflicts(box.host, {}) };
}

it("settles the shared records of two branches, so that the merge can be committed", async () => {
  const [LOG, NEEDS] = ["artifacts/context/decision-log.md", "artifacts/implementation/dependencies.yaml"];
  const side = (statuses, name, needs) => ({
    [SPRINT]: sprint(...statuses),
    [LOG]: `# Decision Log\n\n## ${name}\n`,
    [NEEDS]: `version: 1\ndependencies:\n  ${needs}\n`,
  });
  const box = merging(
    { [SPRINT]: sprint("backlog", "backlog", "backlog") },
    side(["done", "backlog", "backlog"], "Ours", '"1.1": []'),
    side(["backlog", "done", "backlog"], "Theirs", '"1.2": []'),
  );
  expect(await box.resolve()).toEqual({ resolved: [LOG, NEEDS, SPRINT], disagreements: [], remaining: [] });
  box.git("commit", "--no-edit");
  expect(box.read(SPRINT)).toBe(sprint("done", "done", "backlog"));
  expect(box.read(LOG)).toBe("# Decision Log\n\n## Ours\n\n## Theirs\n");
  expect(box.read(NEEDS)).toContain('"1.1": []\n  "1.2": []');
});

it("leaves a disagreement, code and the user's own edit alone", async () => {
  const box = merging(
    { [SPRINT]: sprint("backlog", "backlog", "backlog"), "a.js": "" },
    { [SPRINT]: sprint("done", "backlog", "done"), "a.js": "ours\n" },
    { [SPRINT]: sprint("backlog", "done", "deprecated"), "a.js": "theirs\n" },
  );
  expect(await box.resolve()).toEqual({
    resolved: [],
    disagreements: [{ file: SPRINT, key: "1-3-ship", ours: "done", theirs: "deprecated" }],
    remaining: ["a.js", SPRINT],
  });
  expect(box.read(SPRINT)).toContain(
    "1-2-pay: done\n<<<<<<< ours\n  1-3-ship: done\n=======\n  1-3-ship: deprecated\n",
  );

  const mine = `# Ask about 1.3\n${box.read(SPRINT)}`;
  box.write({ [SPRINT]: mine });
  expect(await box.resolve()).toMatchObject({ resolved: [], remaining: ["a.js", SPRINT] });
  expect(box.read(SPRINT)).toBe(mine);
});
