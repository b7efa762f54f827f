import * as fc from "fast-check";
import { expect, test } from "vitest";
import { commandWords } from "../src/index.js";

test.each([
  ["(cd api && sh run.sh)", "run.sh"],
  ['sh "my tests/run.sh"', "my tests/run.sh"],
  ["sh my\\ tests/run.sh", "my tests/run.sh"],
  ["jest --config='test settings.js'", "test settings.js"],
  [`sh -c 'node "a b.js";node c.js'`, "a b.js"],
  ["# It isn't quick\nnode ${FLAGS check.js>log", "check.js"],
])("%s names %s", (command, word) => expect(commandWords(command)).toContain(word));

test("words that stand apart are not joined", () => {
  expect(commandWords("sh my tests/run.sh | tee log")).toEqual(["sh", "my", "tests/run.sh", "tee", "log"]);
});

test("any text has words, and none is empty", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."a \n'\"\\${}#;&|()=*".split("")) });
  await fc.assert(fc.property(text, (command) => !commandWords(command).includes("")));
});
