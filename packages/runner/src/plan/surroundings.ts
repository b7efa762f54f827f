// What a brief says of the place in which an agent works.
import { listSome } from "@bmad/core";
import type { Settings } from "../engine/spec.js";

const NAMED_TESTS = 10;

/** A sentence or two for each thing that an agent could not find out cheaply by itself. */
export function describeSurroundings({ failingTests = [], baseline }: Settings): string[] {
  const missing = baseline?.missingVariables ?? [];
  return [
    failingTests.length > 0 &&
      `These tests failed before your work, and need not pass: ${listSome(failingTests, NAMED_TESTS)}.`,
    missing.length > 0 && `No value is set for ${listSome(missing, 12)}, so no test may need one.`,
  ].filter((line) => line !== false);
}
