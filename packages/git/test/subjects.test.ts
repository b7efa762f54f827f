import { describe, expect, test } from "vitest";
import { formatSubject, proposeSubjectPattern, withoutReferences } from "../src/index.js";

describe("subjects", () => {
  test.each([
    ["{type}: {title} ({story})", "Pay\nby $& {story}", "feat: Pay by $& {story} (1.2)"],
    ["{title_lower}, #7", "Pay by card", "pay by card, #7"],
    ["{title_lower}", "API keys", "API keys"],
    ["{title}", "Fixes #7", "Fixes #\u200B7"],
  ])("%s shapes %j", (pattern, title, subject) => {
    expect(formatSubject(pattern, { type: "feat", title, story: "1.2" })).toBe(subject);
  });

  test.each([
    "@someone",
    "_@org/team",
    "closes #1",
    "fixes a/b#1",
    "GH-1",
    "!1",
    "https://x.test/a/b/issues/1",
    "[skip ci]",
  ])("%s refers to nothing, and reads the same", (text) => {
    expect(withoutReferences(text).split("\u200B")).toHaveLength(2);
    expect(withoutReferences(text).replace("\u200B", "")).toBe(text);
  });

  test("what is no reference is not changed", () => {
    expect(withoutReferences("C# for a@example.com! [x]")).toBe("C# for a@example.com! [x]");
  });

  test.each([
    [["feat(ui): add a", "fix: mend b", "chore!: drop c", "Start"], "{type}: {title_lower} ({story})"],
    [["feat: Add a", "fix: Mend b", "docs: Say c"], "{type}: {title} ({story})"],
    [["feat: a", "fix: b", "fix: c", "One", "Two", "Three"], undefined],
    [["fix: a"], undefined],
  ])("the history %j proposes %s", (subjects, pattern) => {
    expect(proposeSubjectPattern(subjects)).toBe(pattern);
  });
});
