import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { setStoryStatus } from "../src/index.js";
import { storyStatuses } from "../src/model.js";
import { byId, codes, planOf, story } from "./plans.js";

const REAL = `# story_location: C:\\work\\shed
# 9-9-example: done
last_updated: Tuesday: we finished "1-1" at last
story_location: {project-root}/stories

development_status:
  epic-1: contexted
  1-1-lend: done  # merged: really
  1-2a-return: "ready-for-dev"
  # 1-3-sell: cut
  1-4-retro-theme: deprecated
  epic-1-retrospective: optional

  epic-2-story-1: drafted
  epic-ui-1: backlog
  ui-1-2-colours: In-Progress
  hotfix-login: review
action_items:
  - id: 1-1-follow-up
    status: done
`;

const statusesIn = (sprint, epics) => byId(planOf({ sprint, epics }).sprint.entries, "status");
const rewrite = (sprint, id, status, epics) => setStoryStatus(sprint, planOf({ sprint, epics }), id, status);

describe("reading", () => {
  test("only story keys count, in a file that is not even valid YAML", () => {
    expect(() => parse(REAL)).toThrow();
    expect(statusesIn(REAL)).toEqual({
      1.1: "done",
      "1.2a": "ready",
      1.4: "dropped",
      2.1: "ready",
      "UI-1.2": "in-progress",
      "hotfix-login": "review",
    });
    expect(codes(planOf({ sprint: REAL }))).toEqual([]);
  });

  test.each([
    ["tabs, a BOM and CRLF", "\uFEFFdevelopment_status:\r\n\t1-1-lend: done\r\n\t1-2-oil: backlog\r\n"],
    ["lost indentation", "development_status:\n  1-1-lend: done\n1-2-oil:backlog"],
    ["JSON", '{"development_status": {"epic-1": "done", "1-1-lend": "done", "1-2-oil": "backlog"}}'],
    [
      "a map for each story",
      "\uFEFFat: {project-root}/x\ndevelopment_status:\n  1-1-lend:\n    status: done\n    pr: 12\n  1-2-oil: backlog\n",
    ],
    [
      "stories under epics",
      "development_status:\n  epic-1:\n    status: done\n    stories:\n      1-1-lend: done\n      1-2-oil: backlog\n",
    ],
    [
      "a list of epics",
      "epics:\n  - id: 1\n    status: done\n    stories:\n      - id: 1.1\n        status: done\n      - id: 1.2\n        status: backlog\n",
    ],
  ])("%s is read, changed and added to", (_, sprint) => {
    expect(statusesIn(sprint)).toEqual({ 1.1: "done", 1.2: "backlog" });
    expect(rewrite(sprint, "1.2", "review")).toBe(sprint.replace("backlog", "review"));
    const added = rewrite(sprint, "1.10", "done", story("1.10"));
    expect(statusesIn(added)).toEqual({ 1.1: "done", 1.2: "backlog", "1.10": "done" });
  });

  test("a list of epics may declare dependencies", () => {
    const sprint =
      "epics:\n- stories:\n  - {id: 1.10, status: done, dependencies: []}\n  - {id: 1.2, status: todo, dependencies: [1.10]}";
    expect(byId(planOf({ sprint }).stories, "dependencies")).toEqual({ "1.10": [], 1.2: ["1.10"] });
  });

  test("the epics settle keys that can be read in two ways", () => {
    const sprint =
      "development_status:\n  2-5-1-oil: done\n  2-8-4-wheel-cart: done\n  b-1-mend: done\n  3-1-a: done\n  3-1-1-b: done";
    expect(Object.keys(statusesIn(sprint, story("2.5.1") + story("B.1")))).toEqual([
      "2.5.1",
      "2.8",
      "B.1",
      "3.1",
      "3.1.1",
    ]);
  });

  test("a story that is commented out is dropped, with a note", () => {
    const plan = planOf({ sprint: REAL, epics: story("1.3") + story("9.9") });
    expect(byId(plan.stories, "status")).toMatchObject({ 1.3: "dropped", 9.9: "backlog" });
    expect(plan.diagnostics).toMatchObject([{ code: "story-commented-out", line: 10 }]);
  });

  test("one number under two slugs is ambiguous, and never passes for done", () => {
    const { stories, sprint } = planOf({ sprint: "development_status:\n  1-1-lend: done\n  1-1-sell: backlog" });
    expect(sprint.entries).toHaveLength(2);
    expect(stories).toMatchObject([{ status: "backlog", line: 3, alsoDefinedAt: [{ line: 2 }] }]);
  });

  test.each([
    ["unknown-status", "development_status:\n  1-1-lend: blocked"],
    ["sprint-line-unread", "development_status:\n  1-1-lend done\n  1-2-oil: done"],
    ["unknown-status", "development_status:\n  1-1-lend:\n  1-2-oil: done"],
    ["sprint-key-repeated", "development_status:\n  1-1-lend: done\n  1-1-lend: review"],
    ["merge-conflict", "development_status:\n<<<<<<< HEAD\n  1-1-lend: done\n=======\n>>>>>>> other"],
    ["sprint-without-statuses", "developement_status:\n  1-1-lend: done"],
    ["sprint-without-statuses", ""],
  ])("%s is reported for %j", (code, sprint) => {
    expect(codes(planOf({ sprint }))).toEqual([code]);
  });
});

describe("writing", () => {
  test("changes one value and no other byte", async () => {
    const { entries } = planOf({ sprint: REAL }).sprint;
    const [entry, status] = [fc.constantFrom(...entries), fc.constantFrom(...storyStatuses)];
    await fc.assert(
      fc.property(
        entry,
        status,
        fc.constantFrom("\n", "\r\n", "\r"),
        fc.constantFrom("", "\uFEFF"),
        ({ id, line, value }, to, eol, bom) => {
          const before = bom + REAL.replaceAll("\n", eol);
          const after = rewrite(before, id, to);
          const changed = planOf({ sprint: after }).sprint.entries.find((each) => each.id === id);
          expect(changed.status).toBe(to);
          const lines = before.split(eol);
          expect(after).toBe(lines.with(line - 1, lines[line - 1].replace(value, changed.value)).join(eol));
        },
      ),
    );
  });

  test("adds a missing key at the end of the statuses, with the file's line ends", () => {
    const before = REAL.replaceAll("\n", "\r\n");
    const epics = '### Story 3.1: Prêt: "vite" $& 日本';
    expect(rewrite(before, "3.1", "done", epics)).toBe(
      before.replace("action_items", "  3-1-pret-vite: done\r\naction_items"),
    );
  });

  test("makes a whole file that keeps the statuses of story files", () => {
    const epics = ["1.1", "1.2", "2.5.1", "B.1", "UI-1.2", "A-FIX-2", "7"].map((id) => story(id)).join("");
    const plan = planOf({ epics, stories: { "1.1.story.md": "## Status\nDone" } });
    const sprint = setStoryStatus(undefined, plan, "1.2", "review");
    expect(parse(sprint).development_status).toMatchObject({ "1-1-lend-tool": "done", "1-2-lend-tool": "review" });
    expect(statusesIn(sprint, epics)).toEqual({ ...byId(plan.stories, "status"), 1.2: "review" });
  });

  test("refuses a story that the plan lacks", () => {
    expect(() => rewrite(REAL, "8.8", "done")).toThrow("no story 8.8");
  });
});
