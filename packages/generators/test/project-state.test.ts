import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { updateProjectState } from "../src/index.js";

describe("updateProjectState", () => {
  test("changes its values and no other byte", () => {
    const text =
      "\uFEFF# Ours\r\nname:   old # note\r\nowner:\r\n    - Kim\r\nphase:\r\ndone:\r\n  - a\r\n  - b\r\nlast: x";
    expect(updateProjectState(text, { name: "new", phase: "design", done: ["1.1"], skipped: undefined, runs: 2 })).toBe(
      '\uFEFF# Ours\r\nname: new # note\r\nowner:\r\n    - Kim\r\nphase: design\r\ndone: ["1.1"]\r\nlast: x\r\nruns: 2\r\n',
    );
  });

  test("keeps any name as text", async () => {
    const name = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.constantFrom('a: "b" $& 日本', "true", "1.10", "a\nb", "---", "\u0001 x"),
    );
    await fc.assert(
      fc.property(name, name, (first, second) => {
        const text = updateProjectState(updateProjectState(undefined, { name: first, phase: null }), {
          name: second,
          phase: "design",
        });
        expect(parse(text)).toEqual({ version: 1, name: second, phase: "design" });
      }),
      { seed: 3 },
    );
  });

  test.each(["a: [", "- a\n", "version: 2\n"])("refuses %j", (text) => {
    expect(() => updateProjectState(text, { name: "a", phase: null })).toThrow(/^project\.yaml /);
  });
});
