import { Script } from "node:vm";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { changedCode } from "../src/code/changed-code.js";
import { guardsOf } from "../src/code/guards.js";
import { unusedExports } from "../src/code/unused-exports.js";
import { withMutants, withProbes } from "../src/instrument/instrument.js";
import { scheduleRun } from "../src/mutants/schedule.js";
import { loadedByName } from "../src/source/loaded.js";
import { changeOf, parse } from "./bench.js";

const codeOf = (files) => changedCode(changeOf(files).files, parse);
const fileOf = (path, text, before) => codeOf({ [path]: [before, text] })[0];
const mutate = (file, ...sites) => withMutants(file, Object.fromEntries(sites.map(({ id }) => [id, [""]])));

const SCRIPT = `"use strict";
// return 1; if (this) is a comment
const half = (n) => n / 2;
function describe(list, { unit = "kg" } = {}) {
  if (!Array.isArray(list)) throw new TypeError(\`not a list: \${list}\`);
  const found = list
    .filter((item) => /^[a-z"/]+$/.test(item.name))
    .map(({ name }) => name)
  found.sort()
  found.length > 5 ? found.pop() : found.push(unit)
  return { "names": found, total: found.length > 1 ? half(found.length) + unit : "😀" };
}
var result = JSON.stringify(describe([{ name: "b" }, { name: "a" }]))`;

const SOURCES = {
  "a.js": SCRIPT,
  "a.tsx": `"use client";
import { x } from "./x";
type Size = "s" | 1;
export const List = memo(function List({ items }: { items: string[] }) {
  const [open, setOpen] = useState<boolean>(false);
  return <ul className="a" onClick={() => setOpen(!open)}>{open ? <li>Open now</li> : items.length}</ul>;
});
app.get("/rooms", async (request, reply) => reply.send(await load(request)));
class A extends B { constructor() { super(); this.a = 1; } get b() { return css\`a\`; } }
`,
  "a.py": `"""Doc"""
from __future__ import annotations
LIMIT = 3
class Fees:
    @cached
    def late(self, days: Literal["a"] = 1):
        """Doc: return 1"""
        if days > LIMIT and not self.free:
            raise Bad(
                "no") from None
        for day in range(days): self.add(day)
        return days * 2, f"{days!r:>3}" "x"
def one():
    r"""Doc"""
    return match(r"a|" r"b", r'c')
`,
  "a.go": `package a
import "fmt"
func (f Fees) Late(days int) (int, error) {
\tif days > 3 { return 0, fmt.Errorf("no") }
\tf.add(days)
\treturn days * 2, nil
}
`,
  "a.rs": `pub fn late(days: u32) -> u32 {
    if days > 3 { return 0; }
    add(days);
    days * 2
}
`,
  "A.java": `class A extends B {
  A() { super(1); start(); }
  int late(int days) { if (days > 3) throw new Bad("no"); add(days); return days * 2; }
}
`,
  "A.cs": `class A {
  int Late(int days) { if (days > 3) throw new Bad("no"); Add(days); return days * 2; }
  bool Free() => true;
}
`,
};

it.each([
  ["a.js", "half,describe", "argument assignment call condition literal operator pattern return throw"],
  ["a.tsx", "List,get /rooms,constructor,b", "argument assignment call condition literal return"],
  ["a.py", "late,one", "argument assignment call condition literal operator pattern return throw"],
  ["a.go", "Late", "call condition literal operator return"],
  ["a.rs", "late", "call condition literal operator return"],
  ["A.java", "A,late", "call condition literal operator return throw"],
  ["A.cs", "Late,Free", "call condition literal operator return throw"],
])("finds the functions of %s, and makes copies that parse", (path, functions, mutators) => {
  for (const text of [SOURCES[path], SOURCES[path].replaceAll("\n", "\r\n")]) {
    const file = fileOf(path, text);
    expect(file.functions.map(({ name }) => name).join()).toBe(functions);
    expect([...new Set(file.sites.map(({ mutator }) => mutator))].sort().join(" ")).toBe(mutators);
    for (const copy of [withProbes(file), ...file.sites.map((site) => mutate(file, site))]) {
      expect(parse(path, copy).errorLines, copy).toEqual([]);
      expect(copy).not.toBe(text);
    }
  }
});

const resultOf = (text) => {
  const context = {};
  new Script(text).runInNewContext(context);
  return JSON.parse(context.result);
};

it("leaves the result as it is until a switch is on", () => {
  const file = fileOf("a.js", SCRIPT);
  const off = withMutants(file, Object.fromEntries(file.sites.map(({ id }) => [id, ["another test"]])));
  expect([resultOf(withProbes(file)), resultOf(off)]).toEqual([resultOf(SCRIPT), resultOf(SCRIPT)]);
});

it("gives another value of the same type", () => {
  const file = fileOf(
    "a.js",
    'const f = () => ({ n: -2, s: "ab", b: true, l: [] });\nvar result = JSON.stringify(f())',
  );
  const site = file.sites.find(({ mutator }) => mutator === "return");
  expect(resultOf(mutate(file, site))).toEqual({ n: 0, s: "a~b", b: false, l: [0] });
});

it("mutates a module with a very long line, and a language with no grammar", () => {
  expect(fileOf("a.js", `const a = "${"x".repeat(3000)}";\nconst f = () => a;\n`).sites.length).toBeGreaterThan(1);
  const ruby = fileOf("a.rb", "# 1\ndef f(x)\n  x + 2\nend\n");
  expect(ruby.sites.map((site) => mutate(ruby, site).split("\n")[2])).toEqual(["  x + 3", "  x - 2"]);
});

it("counts no function that was only formatted, commented or moved", () => {
  const before = "function a() { return 'x' }\nfunction b() { one(); two(); }\nfunction c() { return 3; }\n";
  const after = '// Why\nfunction a() {\n  return "x";\n}\nfunction b() { one(); }\n';
  const code = codeOf({ "a.js": [before, after], "c.js": [undefined, "function c() { return 3; }\n"] });
  expect(code.flatMap(({ functions }) => functions.map(({ name }) => name))).toEqual(["b"]);
});

it("instruments any text, and keeps what parses parsing", async () => {
  const lines = fc.subarray(SCRIPT.split("\n"), { minLength: 1 });
  await fc.assert(
    fc.property(lines, (some) => {
      const file = fileOf("a.js", some.join("\n"));
      const copies = [withProbes(file), mutate(file, ...file.sites)];
      if (file.errorLine === undefined) expect(copies.flatMap((copy) => parse("a.js", copy).errorLines)).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

it("never gives one test two mutants, and serves every goal that it can", async () => {
  const scope = fc.constantFrom("", "a\t", "a\tx\t", "a\ty\t", "b\t", "b\tx\t");
  const mutants = fc.array(fc.record({ scope, cost: fc.nat(5), title: fc.string() }), { maxLength: 6 });
  const clash = (a, b) => a.scope.startsWith(b.scope) || b.scope.startsWith(a.scope);
  await fc.assert(
    fc.property(fc.array(mutants, { maxLength: 4 }), mutants, (goals, extra) => {
      const chosen = scheduleRun(
        goals.map((each) => ({ mutants: each, limit: 2 })),
        extra,
        [],
      );
      expect(chosen.filter((a) => chosen.some((b) => a !== b && clash(a, b)))).toEqual([]);
      expect(goals.filter((goal) => goal.length > 0 && !goal.some((a) => chosen.some((b) => clash(a, b))))).toEqual([]);
    }),
  );
});

it("names the new exports that no product code imports", () => {
  const code = codeOf({
    "src/Cancel.tsx": [undefined, "export function Cancel() { return <b />; }\nexport const Ok = () => <i />;\n"],
    "src/App.tsx": ["", 'import { Ok } from "./Cancel";\n// Cancel\nrender(<Ok />);\n'],
    "app/rooms/page.tsx": [undefined, "export default function Page() { return <p />; }\n"],
  });
  expect(unusedExports(code).map(({ id }) => id)).toEqual(["src/Cancel.tsx#Cancel"]);
});

describe("with no sandbox", () => {
  const OLD = "export function clean(dir) {\n  remove(dir);\n}\n";

  it("only a result that decides nothing is mutated", () => {
    const code = codeOf({
      "a.js": [
        undefined,
        `const ROOT = "/project";
const isInside = (dir) => dir.startsWith(ROOT);
export function clean(dir) {
  const ok = isInside(dir);
  if (!ok) throw new Error("outside");
  remove(dir, 1);
  return { removed: dir };
}`,
      ],
    });
    const harmless = code[0].sites.filter((site) => guardsOf(code).isHarmless(code[0], site));
    expect(harmless.map(({ mutator, line }) => [mutator, line])).toEqual([["return", 7]]);
  });

  it.each([
    ["a guard", OLD, OLD.replace("  remove", "  if (isOutside(dir)) return;\n  remove"), true],
    ["a call to one", OLD, OLD.replace("  remove", "  mustBeInside(dir);\n  remove"), true],
    ["a cleaned name", "const at = (name) => name;\n", 'const at = (name) => name.replace(/\\.\\./g, "");\n', true],
    ["a stricter one", `const MAX = 9;\nif (n > MAX) stop();\n`, `const MAX = 1;\nif (n > MAX) stop();\n`, true],
    ["a new function with one", OLD, `${OLD}function f(x) {\n  if (x) throw new Error();\n}\n`, false],
    ["another result", "const price = () => 1;\n", "const price = () => 2;\n", false],
  ])("old code that lacks %s is told apart", (_, before, after, isUnsafe) => {
    expect(guardsOf(codeOf({ "a.js": [before, after] })).areAddedToOldCode).toBe(isUnsafe);
  });
});

it.each([
  ["t.ts", 'import { total } from "shop";\ntotal();', ["shop/src/index.ts"]],
  ["t.ts", 'import { Total } from "shop";\nconst a: Total = 1;', []],
  ["t.ts", 'import { total } from "shop";\nvi.mock("shop");\ntotal();', []],
  ["t.ts", 'import { total } from "./shop/src/index";\ntotal();', []],
  ["t.py", "import json\nfrom shop import total", ["src/shop/__init__.py"]],
  ["t.py", "if TYPE_CHECKING:\n    from shop import Total", []],
  ["t.sh", '. "$SHOP/total.sh"', ["src/total.sh"]],
  ["t.sh", '# taken from total.sh\necho "use total.sh"', []],
])("knows what %s loads by name: %s", (path, text, loaded) => {
  const paths = ["shop/src/index.ts", "src/shop/__init__.py", "src/shop/json.py", "src/total.sh"];
  expect(loadedByName(path, text, { paths, packages: new Map([["shop", "shop"]]) }, parse)).toEqual(loaded);
});
