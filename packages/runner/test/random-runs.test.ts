import { existsSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { shareOfRuns } from "../../../scripts/share.js";
import { project } from "./project.js";

const MAX_ATTEMPTS = 2;

const randomStories = fc
  .array(fc.record({ picks: fc.array(fc.nat(9), { maxLength: 2 }), failures: fc.constantFrom(0, 0, 1, 2) }), {
    minLength: 3,
    maxLength: 6,
  })
  .map((rows) =>
    rows.map(({ picks, failures }, n) => ({
      id: `1.${n + 1}`,
      failures,
      needs: n === 0 ? [] : [...new Set(picks.map((pick) => `1.${(pick % n) + 1}`))],
    })),
  );

/** Makes a session break down, as an error, after its journal has taken this many events. */
function breakAfter(count) {
  let seen = 0;
  return {
    onEvent({ type }) {
      if (++seen === count && type !== "run-ended") throw new Error("Cut off");
    },
  };
}

test("through random graphs, failures and restarts, each story that can be built is paid for and merged once", async () => {
  const breaks = fc.array(fc.integer({ min: 3, max: 14 }), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(randomStories, breaks, async (stories, [first, ...later]) => {
      const built = [];
      const tooEarly = [];
      const graph = Object.fromEntries(stories.map(({ id, needs }) => [id, needs]));
      const { git, run, resume } = await project(graph, ({ story, attempt, cwd }) => {
        const { needs, failures } = stories.find(({ id }) => id === story);
        tooEarly.push(...needs.filter((id) => !existsSync(join(cwd, id))));
        if (attempt <= failures) return { outcome: "failed", message: `It crashed${"!".repeat(attempt)}` };
        built.push(story);
        return undefined;
      });

      await run(breakAfter(first));
      for (const count of later) await resume(breakAfter(count));
      const result = await resume();

      const expected = {};
      for (const { id, needs, failures } of stories) {
        const own = failures < MAX_ATTEMPTS ? "done" : "failed";
        expected[id] = needs.every((each) => expected[each] === "done") ? own : "blocked";
      }
      const done = Object.keys(expected).filter((id) => expected[id] === "done");
      const merged = git("log", "--format=%s", result.branch).match(/(?<=^Story )[\d.]+/gm) ?? [];
      expect(Object.fromEntries(result.stories.map(({ id, status }) => [id, status]))).toEqual(expected);
      const sorted = (ids) => ids.toSorted((a, b) => a.localeCompare(b));
      expect([sorted(built), sorted(merged), tooEarly]).toEqual([done, done, []]);
      expect(git("worktree", "list").split("\n")).toHaveLength(1);
    }),
    shareOfRuns(12, 4),
  );
});
