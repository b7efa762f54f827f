import assert from "node:assert/strict";
import { test } from "node:test";
import { parseLedger } from "../src/ledger.js";

test("reads an expense", () => {
  assert.deepEqual(parseLedger("Ana paid 12.50 for Ana, Ben"), [{ payer: "Ana", cents: 1250, people: ["Ana", "Ben"] }]);
});

test("ignores blank lines, comments and Windows line endings", () => {
  assert.deepEqual(parseLedger("# Lunch\r\n\r\nAna paid 3 for Ben\r\n"), [
    { payer: "Ana", cents: 300, people: ["Ben"] },
  ]);
});

test("names the line that it cannot read", () => {
  for (const line of ["Ana paid ten for Ben", "Ana paid 10 for Ben,", "lunch"]) {
    assert.throws(() => parseLedger(`# Lunch\n${line}`), { message: /^Line 2:/ });
  }
});
