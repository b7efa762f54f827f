import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { shellWord } from "../src/render/shell-word.js";

test("a shell reads each word of a printed command back as it was", () => {
  const words = ['a: "b" $& 日本', "it's", "$(echo no)", "`echo no`", "*", "~", "two\nlines", "", "plain/path.md"];
  const printed = execFileSync("sh", ["-c", `printf '%s\\0' ${words.map(shellWord).join(" ")}`], { encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(words);
});
