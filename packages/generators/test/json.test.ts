import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { project } from "./project.js";

const flag = { at: ["env", "FLAG"], value: "1" };
const hook = (timeout) => ({
  at: ["hooks", "Stop"],
  value: { command: "ours.mjs", timeout },
  append: true,
  marker: "ours.mjs",
});
const settings = (...entries) => [{ kind: "json", path: "s.json", entries }];

const shape = fc.record(
  {
    other: fc.jsonValue({ maxDepth: 2 }),
    env: fc.record({ FLAG: fc.constantFrom("1", "0"), MINE: fc.string() }, { requiredKeys: [] }),
    hooks: fc.record({ Stop: fc.array(fc.record({ command: fc.string() }), { maxLength: 2 }) }, { requiredKeys: [] }),
  },
  { requiredKeys: [] },
);
const styled = fc
  .tuple(
    shape,
    fc.constantFrom(0, 2, 4, "\t"),
    fc.constantFrom("\n", "\r\n"),
    fc.constantFrom("", "\uFEFF"),
    fc.constantFrom("", "\n"),
    fc.constantFrom("{}", "{ }", "{\n}"),
  )
  .map(([value, indent, eol, bom, end, empty]) =>
    (bom + JSON.stringify(value, null, indent).replace(/\{\}(?=,?$)/gm, empty) + end).replaceAll("\n", eol),
  );

describe("keys in a JSON file", () => {
  test("are added beside the user's, and taken out byte for byte", async () => {
    await fc.assert(
      fc.asyncProperty(styled, async (mine) => {
        const p = project({ "s.json": mine });
        const before = JSON.parse(mine.trim());
        await p.generate(settings(flag, hook(1)));
        await p.generate(settings(flag, hook(2)));
        expect(JSON.parse(p.read("s.json").trim())).toEqual({
          ...before,
          env: { FLAG: "1", ...before.env },
          hooks: { Stop: [...(before.hooks?.Stop ?? []), hook(2).value] },
        });
        expect((await p.generate(settings(flag, hook(2)))).done).toEqual([]);
        await p.remove();
        expect(p.files()).toEqual({ "s.json": mine });
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  test.each([[{ keep: "" }], [{ "s.json": "" }], [{ "s.json": " \n" }]])("start from %j", async (files) => {
    const p = project(files);
    await p.generate(settings(flag, hook(1)));
    expect(p.read("s.json")).toBe(
      `${JSON.stringify({ env: { FLAG: "1" }, hooks: { Stop: [hook(1).value] } }, null, 2)}\n`,
    );
    await p.remove();
    expect(p.files()).toEqual(files);
  });

  test("are found again after another program rewrites the file and adds its own", async () => {
    const p = project();
    await p.generate(settings(flag, hook(1)));
    p.write({ "s.json": '{"hooks":{"Stop":[{"timeout":1,"command":"ours.mjs"},"mine"]},"env":{"FLAG":"1"}}' });
    expect((await p.generate(settings(flag, hook(1)))).done).toEqual([]);
    await p.remove();
    expect(p.read("s.json")).toBe('{"hooks":{"Stop":["mine"]}}');
  });

  test("that the user edited are kept, reported and not added twice", async () => {
    const p = project();
    await p.generate(settings(flag, hook(1)));
    const edited = p.read("s.json").replace('"1"', '"0"').replace('"timeout": 1', '"timeout": 9');
    p.write({ "s.json": edited });
    for (const { diagnostics } of [await p.generate(settings(flag, hook(2))), await p.remove()]) {
      expect(diagnostics.map(({ code, line }) => [code, line])).toEqual([
        ["edit-kept", 3],
        ["edit-kept", 7],
      ]);
    }
    expect(p.read("s.json")).toBe(edited);
  });

  test.each([
    ['{\n  "a": 1,\n}', 3],
    ["{\n  // note\n}", 2],
    ["[]", 1],
    ['{\n"hooks": []}', 2],
    ['{"hooks": {\n\n"Stop": {}}}', 3],
    ["[".repeat(100_000), 1],
  ])("leave a broken file alone (%#)", async (text, line) => {
    const p = project({ "s.json": text });
    expect((await p.generate(settings(flag, hook(1)))).diagnostics).toMatchObject([
      { code: "invalid-json", severity: "error", file: "s.json", line },
    ]);
    expect(p.read("s.json")).toBe(text);
  });
});
