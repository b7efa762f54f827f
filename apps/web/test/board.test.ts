import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { EpicOptions } from "../src/plan/epic-options.js";
import { findFailures } from "../src/plan/failed-story.js";
import { matchesStory } from "../src/plan/story-search.js";
import { countWords, meaningOf } from "../src/plan/trace-words.js";
import { wayOn } from "../src/plan/way-on.js";
import { findById } from "../src/ui/search.js";
import { toneOf } from "../src/ui/state.js";

it.each(["32-4", "Story 32.4", " story 32-4: anything", "32-4-inline-comments", "INLINE"])(
  "finds a story by %j",
  (typed) => {
    const found = ["32.4", "32.40", "132.4"].filter((id) =>
      matchesStory(typed, id, id === "32.4" ? "Inline" : "Other"),
    );
    expect(found).toEqual(["32.4"]);
  },
);

it("offers every epic that has a card, in order", () => {
  const stories = ["10", "2", "9", "2"].map((epic) => ({ epic }));
  const epics = ["9", "1"].map((id) => ({ id, title: "Tea" }));
  const html = renderToStaticMarkup(createElement(EpicOptions, { epics, stories }));
  expect(html.match(/(?<=>)[^<]+/g)).toEqual(["All epics", "Epic 2", "Epic 9: Tea", "Epic 10"]);
});

it.each([
  ["inline comments", "Inline Suppression Comments", true],
  ["dry run", "Dry-Run", true],
  ["cafe", "Café", true],
  ["支払", "支払いをする", true],
  ["inline comments", "Inline Suppression", false],
])("searching %j in %j gives %s", (typed, title, found) => {
  expect(matchesStory(typed, "1.1", title)).toBe(found);
});

it("finds a requirement by its id alone, however that is written, and otherwise by its words", () => {
  const requirements = ["FR1", "FR10", "NFR1"].map((id) => ({ id, text: id === "FR10" ? "Reads UTF-8" : "Pays" }));
  const find = (typed) => findById(typed, requirements).map(({ id }) => id);
  expect(["FR-1", "fr 01", "FR1 ", "utf-8"].map(find)).toEqual([["FR1"], ["FR1"], ["FR1"], ["FR10"]]);
  expect(find("")).toHaveLength(3);
});

it("counts the trace's words apart, and shows only a proven requirement in green", () => {
  const words = ["proven", "waived", "not proven", "not proven", "done"];
  expect(countWords(words, "stale").join(" ")).toBe("stale,0 done,1 not proven,2 waived,1 proven,1");
  expect(words.filter((word) => toneOf(meaningOf(word).look) === "tone-good")).toEqual(["proven"]);
});

it("knows a story's failure until a later run takes the story on, or the run is discarded", () => {
  const run = (id, statuses, discarded = false) => ({
    id,
    discarded,
    stories: Object.entries(statuses).map(([id, status]) => ({ id, status })),
  });
  const runs = [
    run("c", { 1.4: "failed" }, true),
    run("b", { 1.1: "pending" }),
    run("a", { 1.1: "failed", 1.2: "failed", 1.3: "blocked" }),
  ];
  expect(Object.fromEntries(findFailures(runs))).toEqual({
    1.2: { run: "a", status: "failed" },
    1.3: { run: "a", status: "blocked" },
  });
});

it("offers no run when all that is left is on hold, and no button for the choice of an initiative", () => {
  const stories = [
    { id: "1.1", status: "done" },
    { id: "1.2", status: "backlog" },
  ];
  const nextStep = { action: "build", phase: "implementation" };
  expect(wayOn({ nextStep, stories, leftOut: [] })).toBe("run");
  expect(wayOn({ nextStep, stories, leftOut: [{ id: "1.2" }] })).toBe("stories");
  expect(wayOn({ nextStep: { action: "fix", phase: null }, stories: [] })).toBeUndefined();
});
