import assert from "node:assert/strict";
import { test } from "node:test";
import { formatAmount, parseAmount } from "../src/money.js";

test("reads amounts as cents", () => {
  assert.deepEqual(["12", "12.5", "0.07"].map(parseAmount), [1200, 1250, 7]);
});

test("does not read what is not an amount", () => {
  for (const text of ["", "-1", "1.234", "ten"]) assert.equal(parseAmount(text), undefined);
});

test("prints two decimals", () => {
  assert.equal(formatAmount(1250), "12.50");
});
