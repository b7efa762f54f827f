import { expect, it } from "vitest";
import { plainLine } from "../src/index.js";

it.each([
  [" a\n b ", "a b"],
  ["abcd", "abcd"],
  ["abcde", "abc…"],
  ["😀😀😀😀", "😀😀😀😀"],
  ["😀😀😀😀😀😀", "😀😀😀…"],
])("shortens %j to %j", (text, expected) => {
  expect(plainLine(text, 4)).toBe(expected);
});

it("shortens a tool's output of many megabytes", () => {
  expect(plainLine(`✓${"a".repeat(20_000_000)}`, 4)).toBe("✓aa…");
});
