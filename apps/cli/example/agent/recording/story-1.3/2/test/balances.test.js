import assert from "node:assert/strict";
import { test } from "node:test";
import { balancesOf } from "../src/balances.js";

test("credits the payer and charges each share", () => {
  const balances = balancesOf([{ payer: "Ana", cents: 1000, people: ["Ana", "Ben"] }]);
  assert.deepEqual(Object.fromEntries(balances), { Ana: 500, Ben: -500 });
});

test("adds up to zero when shares are uneven", () => {
  const balances = balancesOf([
    { payer: "Ana", cents: 100, people: ["Ana", "Ben", "Chloe"] },
    { payer: "Ben", cents: 5, people: ["Ana", "Chloe"] },
  ]);
  assert.deepEqual(Object.fromEntries(balances), { Ana: 63, Ben: -28, Chloe: -35 });
});
