import { expect, test } from "vitest";
import { mayTakeRound } from "../src/delivery/revise.js";
import { answerToPoint } from "../src/plan/revisions.js";

/** A letter for each round, the last of which is asked about: `p` if a person asked for it, and `b` if a bot or CI did. */
test.each([
  ["bb", true],
  ["bbb", false],
  ["bbp", true],
  ["bbpbb", true],
  ["bbpbbb", false],
  ["pppppppp", true],
  ["ppppppppp", false],
])("with a bound of two, the last round of %s is taken: %s", (letters, isTaken) => {
  const rounds = letters.split("").map((letter) => [{ byPerson: letter === "p" }]);
  const feedback = Object.fromEntries(rounds.slice(0, -1).entries());
  expect(mayTakeRound({ feedback }, rounds.at(-1), 2)).toBe(isTaken);
});

test("each point gets its own line of the developer's summary, or all of it if it has none", () => {
  const notes = "All done.\r\n- **[2]** Kept,\r\nsince a[1] is right.\r\n[1]: Renamed it.";
  expect([0, 1, 2].map((index) => answerToPoint(notes, index))).toEqual([
    "Renamed it.",
    "Kept,\r\nsince a[1] is right.",
    notes,
  ]);
});
