import { expect, test } from "vitest";
import { remedyFor } from "../src/driver/baseline/remedies.js";

test.each([
  ["/bin/sh: 1: pnpm: not found", true, "Install pnpm,"],
  ["/bin/sh: yarn: command not found", true, "Install yarn,"],
  ["/bin/sh: 1: vitest: not found", false, "If it fails only in a fresh checkout"],
  ["npm error 404 left-pad: not found", true, "If it fails only in a fresh checkout"],
])("a command that prints `%s`", (output, inSetup, remedy) => {
  expect(remedyFor({ output, reports: [], inSetup })).toContain(remedy);
});
