import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { devNull } from "node:os";
import { test } from "node:test";

const fairshare = (...args) => spawnSync(process.execPath, ["src/cli.js", ...args], { encoding: "utf8" });

test("prints the payments for a trip", () => {
  assert.equal(fairshare("trip.txt").stdout, "Chloe pays Ana 36.58\nBen pays Ana 21.08\n");
});

test("says so when there is nothing to settle", () => {
  assert.equal(fairshare(devNull).stdout, "Nobody owes anything\n");
});

test("says what is wrong and exits with 1", () => {
  for (const [args, reason] of [
    [[], /^Usage:/],
    [["missing.txt"], /missing\.txt/],
    [["package.json"], /^Line 1:/],
  ]) {
    const { status, stderr } = fairshare(...args);
    assert.equal(status, 1);
    assert.match(stderr, reason);
  }
});
