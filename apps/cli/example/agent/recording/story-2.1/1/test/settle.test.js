import assert from "node:assert/strict";
import { test } from "node:test";
import { settle } from "../src/settle.js";

const paymentsFor = (balances) => settle(new Map(Object.entries(balances)));

test("takes the largest debt first", () => {
  assert.deepEqual(paymentsFor({ Ana: 700, Ben: -200, Chloe: -500 }), [
    { from: "Chloe", to: "Ana", cents: 500 },
    { from: "Ben", to: "Ana", cents: 200 },
  ]);
});

test("divides one debt between creditors", () => {
  assert.deepEqual(paymentsFor({ Ana: 100, Ben: 300, Chloe: -400 }), [
    { from: "Chloe", to: "Ben", cents: 300 },
    { from: "Chloe", to: "Ana", cents: 100 },
  ]);
});

test("has no payments when everyone is even", () => {
  assert.deepEqual(paymentsFor({ Ana: 0, Ben: 0 }), []);
});
