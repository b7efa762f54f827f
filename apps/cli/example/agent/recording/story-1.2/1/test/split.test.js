import assert from "node:assert/strict";
import { test } from "node:test";
import { split } from "../src/split.js";

test("splits evenly where it can", () => {
  assert.deepEqual(split(900, 3), [300, 300, 300]);
});

test("gives spare cents to the first shares", () => {
  assert.deepEqual(split(10000, 3), [3334, 3333, 3333]);
});
