import { expect, test } from "vitest";
import { costOf } from "../src/live/dashboard.js";

test("a total says that it lacks the cost of any run or conversation that reported none", () => {
  const priced = { costUsd: 2, unpriced: [] };
  const chat = (costUsd) => ({ usage: { costUsd, inputTokens: 10, outputTokens: 5 } });
  expect(costOf([priced], [chat(1)])).toEqual({ costUsd: 3, unpriced: false });
  expect(costOf([priced, { costUsd: 0, unpriced: ["codex"] }], [])).toEqual({ costUsd: 2, unpriced: true });
  expect(costOf([], [chat(0)])).toEqual({ costUsd: 0, unpriced: true });
});
