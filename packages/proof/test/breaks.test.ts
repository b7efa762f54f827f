import { Script } from "node:vm";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { planBreaks } from "../src/breaks/breaks.js";
import { mask } from "../src/source/mask.js";

const breaksOf = (path, after) =>
  planBreaks([{ path, change: "added", after }], "").map(({ title, files }) => [title, files()[path]]);

const SCRIPT = `"use strict";
// return 1; if (this) is a comment
const half = (n) => n / 2;
function describe(list, { unit = "kg" } = {}) {
  if (!Array.isArray(list)) throw new TypeError(\`not a list: \${list}\`);
  const found = list
    .filter((item) => /^[a-z"/]+$/.test(item.name))
    .map(({ name }) => name);
  found.sort();
  return {
    "names": found,
    total: found.length > 1
      ? half(found.length) + unit
      : "none",
  };
}
JSON.stringify(describe([{ name: "b" }, { name: "a" }]))`;

it.each([SCRIPT, SCRIPT.replaceAll("\n", "\r\n")])("makes code that is different and still loads (%#)", (text) => {
  const breaks = breaksOf("a.js", text);
  expect(new Set(breaks.map(([title]) => title.split(" at ")[0])).size).toBe(8);
  for (const [title, broken] of breaks) {
    expect(broken, title).not.toBe(text);
    expect(broken).toContain("// return 1; if (this) is a comment");
    expect(() => new Script(broken), title).not.toThrow();
  }
});

it("gives another value of the same type", () => {
  const [[, broken]] = breaksOf(
    "a.js",
    'function f() {\n  return { n: 1, s: "a", b: true, l: [] };\n}\nJSON.stringify(f())',
  );
  expect(JSON.parse(new Script(broken).runInNewContext())).toEqual({ n: 2, s: "a~", b: false, l: [0] });
});

it("leaves Python's docstrings and imports alone", () => {
  const text =
    'from a import b\ndef f(x):\n    """Doc: return 1"""\n    if x and b:\n        raise Bad(\n            "no") from None\n';
  const broken = Object.fromEntries(breaksOf("a.py", text).map(([title, code]) => [title, code.split('1"""\n')[1]]));
  expect(broken).toEqual({
    "no error raised at a.py:5": "    if x and b:\n        pass\n",
    "a flipped condition at a.py:4": expect.stringContaining("if not (x and b):"),
    "another text at a.py:6": expect.stringContaining('"no~"'),
    "another operator at a.py:4": expect.stringContaining("x or b"),
  });
});

it("keeps every offset, and plans for any text", async () => {
  const piece = fc.constantFrom(..."\"'`/\\*#\n(){}[] =x1".split(""), "return ", "if ", '"""', "=> ", "😀");
  const languages = fc.constantFrom(["a.ts", "typescript"], ["a.py", "python"], ["a.rs", "go-like"]);
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 60 }), languages, (pieces, [path, language]) => {
      const text = pieces.join("");
      expect(mask(text, language)).toHaveLength(text.length);
      for (const [, broken] of breaksOf(path, text)) expect(broken).not.toBe(text);
    }),
  );
});
