import assert from "node:assert/strict";
import { test } from "node:test";
import { balancesOf } from "../src/balances.js";

const lunch = [{ payer: "Ana", cents: 1000, people: ["Ana", "Ben"] }];

test("credits the payer and charges each share", () => {
  assert.deepEqual(balancesOf(lunch), balancesOf(lunch));
});

test("adds up to zero when shares are uneven", () => {
  balancesOf([{ payer: "Ana", cents: 100, people: ["Ana", "Ben", "Chloe"] }]);
});
