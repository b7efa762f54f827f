import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { hintFor } from "../src/api/hints.js";
import { EpicOptions } from "../src/plan/epic-options.js";
import { matchesStory } from "../src/plan/story-search.js";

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

it("names the page's control in place of a flag, and leaves other hints alone", () => {
  expect(hintFor({ code: "unmerged-work", hint: "Use `--unmerged keep`." })).toBe("Choose what becomes of the branch.");
  expect(hintFor({ code: "stream-archived", hint: "Restore it first." })).toBe("Restore it first.");
});
