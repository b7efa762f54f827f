import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { settleText } from "../src/index.js";

const settle = (base, ours, theirs, path = "a.js") => settleText({ path, base, ours, theirs });

describe("lines", () => {
  test.each([
    ["at one place", "a\nz\n", "a\nb\nz\n", "a\nc\nz\n", "a\nb\nc\nz\n"],
    ["with CRLF", "a\r\n", "a\r\nb\r\n", "a\r\nc\r\n", "a\r\nb\r\nc\r\n"],
    ["after a last line with no line end", "a", "a\nb", "a\nc", "a\nb\nc"],
    ["to an empty file", "", "b\n", "c\n", "b\nc\n"],
    ["alike, once", "a\n", "a\nb\n", "a\nb\nc\n", "a\nb\nc\n"],
    ["beside a change elsewhere", "v1\n-\na\n", "v2\n-\na\nb\n", "v1\n-\na\nc\n", "v2\n-\na\nb\nc\n"],
  ])("keeps what both added %s", (_, base, ours, theirs, merged) => {
    expect(settle(base, ours, theirs)).toBe(merged);
  });

  test.each([
    ["both changed a line", "a\n", "b\n", "c\n"],
    ["one removed what the other added to", "a\nb\nc\n", "a\n", "a\nb\nx\nc\n"],
    ["both made the file", undefined, "b\n", "c\n"],
    ["it is binary", "a\0\n", "a\0\nb\n", "a\0\nc\n"],
  ])("gives up where %s", (_, base, ours, theirs) => {
    expect(settle(base, ours, theirs)).toBeUndefined();
  });

  test("blocks that share lines with each other and with the file stay whole, ours first", async () => {
    const filler = fc.array(fc.constantFrom("\n", "}\n", "/**\n", "  return;\n"), { maxLength: 4 });
    const block = (name) => fc.tuple(filler, filler).map(([top, end]) => [...top, `${name} {\n`, ...end].join(""));
    await fc.assert(
      fc.property(block("head"), block("a"), block("b"), block("tail"), fc.boolean(), (head, a, b, tail, imports) => {
        const [ourTop, theirTop] = imports ? ["import a\n", "import b\n"] : ["", ""];
        expect(settle(head + tail, ourTop + head + a + tail, theirTop + head + b + tail)).toBe(
          ourTop + theirTop + head + a + b + tail,
        );
      }),
      { numRuns: 1000 },
    );
  });

  test("a side that changed nothing takes the other as it is", async () => {
    const text = fc.array(fc.constantFrom("a\n", "b\n", "}\n", "\n")).map((lines) => lines.join(""));
    await fc.assert(
      fc.property(text, text, (base, changed) => {
        expect([settle(base, base, changed), settle(base, changed, base)]).toEqual([changed, changed]);
      }),
      { numRuns: 300 },
    );
  });
});

describe("JSON", () => {
  const json = (value, indent: string | number = 2) => `${JSON.stringify(value, null, indent)}\n`;
  const merge = (...sides) => settle(json(sides[0]), json(sides[1]), json(sides[2]), "package.json");

  test("dependencies of both sides are kept, sorted and in the file's layout", async () => {
    const owners = fc.dictionary(fc.stringMatching(/^[a-z]{1,4}$/), fc.constantFrom("base", "ours", "theirs", "gone"));
    await fc.assert(
      fc.property(owners, fc.constantFrom(2, 4, "\t"), fc.constantFrom("\n", "\r\n"), (owner, indent, eol) => {
        const manifest = (...sides) => {
          const names = Object.keys(owner).filter((name) => sides.includes(owner[name]));
          const dependencies = Object.fromEntries(names.sort().map((name) => [name, "^1"]));
          return `\uFEFF${json({ name: "x", dependencies }, indent).replaceAll("\n", eol)}`;
        };
        expect(
          settle(manifest("base", "gone"), manifest("base", "gone", "ours"), manifest("base", "theirs"), "p.json"),
        ).toBe(manifest("base", "ours", "theirs"));
      }),
    );
  });

  test("both sides may start the same object, add to a list, and keep an order of their own", () => {
    expect(
      merge(
        { name: "x", files: ["a"] },
        { name: "x", files: ["a", "b"], scripts: { test: "t", build: "b" } },
        { name: "x", bin: "x.js", files: ["a", "c"], scripts: { lint: "l" } },
      ),
    ).toBe(json({ name: "x", bin: "x.js", files: ["a", "b", "c"], scripts: { test: "t", build: "b", lint: "l" } }));
  });

  test("gives up on one key with two values, a removed key that changed, comments and a doubled key", () => {
    expect(merge({}, { a: "1" }, { a: "2" })).toBeUndefined();
    expect(merge({ a: "1" }, {}, { a: "2" })).toBeUndefined();
    expect(settle("{}", '{"a":1}', '{"b":1 /* why */}', "a.json")).toBeUndefined();
    expect(settle("{}", '{"a":1}', '{"b":1,"b":2}', "a.json")).toBeUndefined();
  });
});
