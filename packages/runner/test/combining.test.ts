// The rules for two changes to one file, with real parsers and no git.
import { settleText } from "@bmad/git";
import { loadParser } from "@bmad/syntax";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findClash, inspectKept } from "../src/combining/inspect.js";
import { lockfileCommand, lostUpgrades } from "../src/combining/lockfiles.js";
import { findTakenNumbers } from "../src/combining/numbers.js";

const parse = await loadParser(["a.py", "a.js", "a.tsx", "a.go", "a.java"]);

/** Each side puts its text where `base` has `§`. */
function inspect(path, base, ours, theirs) {
  const [was, mine, other] = ["", ours, theirs].map((text) => base.replace("§", text));
  const sides = { path, base: was, ours: mine, theirs: other };
  const { type, reason } = inspectKept(parse, sides, settleText(sides));
  return reason ?? type;
}

const PYTHON = "def total(n):\n    n += 1\n§";
const COMPOSE = "services:\n  web:\n    image: web\n§";
const def = (name, value) => `\n\ndef ${name}():\n    return ${value}\n`;
const spec = (name) => `  test("${name}", () => {\n    const result = ${name}();\n  });\n`;

describe("two additions at one place", () => {
  test.each([
    ["a.py", PYTHON, def("fee", 1), def("tax", 2)],
    ["a.py", "class A:\n    x = 1\n§", "    def a(self):\n        y = 1\n", "    def b(self):\n        y = 2\n"],
    ["a.py", "import os\n§\nx = 1\n", "from m import a, b\n", "from m import a, c\n"],
    ["a.js", 'describe("a", () => {\n§});\n', spec("fee"), spec("tax")],
    ["a.js", "export default {\n  a: 1,\n§};\n", "  b: 2,\n", "  c() {},\n"],
    ["a.tsx", 'import a from "a";\n§', 'export * from "./b";\n', "export const C = () => <p />;\n"],
    ["a.go", "package a\n§", "func (A) Fee() {}\n", "func (B) Fee() {}\n"],
    ["a.java", "class A {\n§}\n", "  void fee(int a) {}\n", "  void fee(String a) {}\n"],
    ["a.yaml", COMPOSE, "  db:\n    image: db\n", "  mail:\n    image: mail\n"],
    ["a.toml", "[a]\nx = 1\n§", "y = 1\n", "[b]\ny = 2\n"],
    ["a.json", '{"a": 1§}', ', "b": [1]', ', "c": [2]'],
    [".env.example", "A=1\n§", "B=1\n", "C=1\n"],
    [".gitignore", "a\n§", "b\n", "c\n"],
    ["CHANGELOG.md", "# News\n§", "- b\n", "- c\n"],
  ])("are independent in %s: %j", (...sides) => expect(inspect(...sides)).toBe("independent"));

  test.each([
    ["a.js", "const app = make();\n§", "app.use(auth);\n", "app.use(admin);\n"],
    ["a.js", "const routes = [\n  'home',\n§];\n", "  'a',\n", "  'b',\n"],
    ["a.js", "§run();\n", 'import "./a.css";\n', 'import "./b.css";\n'],
    ["a.py", PYTHON, "    n *= 2\n", "    n -= 3\n"],
    ["a.py", "app = A()\n§", `@app.get("/{id}")${def("a", 1).slice(1)}`, `@app.get("/new")${def("b", 2).slice(1)}`],
    ["a.tsx", "const a = (\n  <nav>\n§  </nav>\n);\n", "    <A />\n", "    <B />\n"],
    ["a.yaml", "steps:\n  - run: a\n§", "  - run: b\n", "  - run: c\n"],
    ["a.yaml", "run: |\n  a\n§", "  b\n", "  c\n"],
    ["a.json", '{"plugins": ["a"§]}', ', "b"', ', "c"'],
    [".gitignore", "a\n§", "*.log\n", "!keep.log\n"],
    ["a.css", "a {}\n§", "b {}\n", "c {}\n"],
  ])("need a reviewer in %s: %j", (...sides) => expect(inspect(...sides)).toBe("ordered"));

  test.each([
    ["a.py", PYTHON, def("fee", 1), def("fee", 2), "`fee` is declared twice"],
    ["a.py", "import os\n§", "from a import fee\n", "from b import fee\n", "`fee` is declared twice"],
    ["a.py", PYTHON, def("fee", 1), "    n *= 2\n", "inside the other's"],
    ["a.py", "§def a():\n    pass\n", "@cached\n", "def b():\n    return 1\n", "inside the other's"],
    ["a.js", "export default {\n§};\n", "  fee: 1,\n", "  fee: 2,\n", "`fee` is declared twice"],
    ["a.js", "make();\n§", 'app.get("/fee", a);\n', "app.get('/fee', b);\n", "`app.get(/fee)` is declared twice"],
    ["a.js", "switch (a) {\n§}\n", "case 1: a();\n", "case 1: b();\n", "`case 1` is declared twice"],
    ["a.yaml", "a: 1\n§", "fee: 1\n", "fee: 2\n", "keys must be unique"],
    ["a.yaml", COMPOSE, "  db:\n    image: db\n", "    ports: [80]\n", "`services.web.ports` is lost"],
    ["a.yaml", "- name: a\n§", "- name: b\n", "  port: 80\n", "is lost or under another key"],
    ["a.toml", "[a]\nx = 1\n§", "[b]\nx = 2\n", "y = 1\n", "`a.y` is lost"],
    [".env.example", "A=1\n§", "FEE=1\n", "FEE=2\n", "`FEE` is declared twice"],
    ["requirements.txt", "a==1\n§", "b==1\n", "b>=2\n", "`b` is declared twice"],
  ])("clash in %s: %j %j %j", (path, base, ours, theirs, reason) => {
    expect(inspect(path, base, ours, theirs)).toContain(reason);
  });

  test("clash if and only if they share a name", async () => {
    const names = fc.uniqueArray(fc.constantFrom("a", "b", "c", "d", "e"), { minLength: 1, maxLength: 3 });
    const formats = fc.constantFrom(
      ["a.py", PYTHON, def],
      ["a.js", "start();\n§", (name, value) => `function ${name}() {\n  const x = ${value};\n}\n`],
      ["a.yaml", COMPOSE, (name, value) => `  ${name}:\n    image: ${value}\n`],
    );
    await fc.assert(
      fc.property(formats, names, names, ([path, base, write], ours, theirs) => {
        const [mine, other] = [ours, theirs].map((side, value) => side.map((name) => write(name, value)).join(""));
        expect(inspect(path, base, mine, other) === "independent").toBe(!ours.some((name) => theirs.includes(name)));
      }),
    );
  });
});

describe("a merge that git makes without a conflict", () => {
  /** One side puts its text at `§`, and the other at `¶`. */
  const clash = (path, text, mine, other) => {
    const fill = (first, second) => text.replace("§", first).replace("¶", second);
    return findClash(
      parse,
      { path, base: fill("", ""), ours: fill(mine, ""), theirs: fill("", other) },
      fill(mine, other),
    );
  };

  test.each([
    ["a.py", "§x = 1\n¶", "def fee(): pass\n", "def fee(a): pass\n", "def tax(): pass\n"],
    ["a.yaml", "§x: 1\n¶", "fee: 1\n", "fee: 2\n", "tax: 2\n"],
    ["a.json", '{§"x": 1¶}', '"fee": 1, ', ', "fee": 2', ', "tax": 2'],
  ])("clashes in %s only if a name is taken twice", (path, text, mine, same, other) => {
    expect([typeof clash(path, text, mine, same), clash(path, text, mine, other)]).toEqual(["string", undefined]);
  });

  test.each([
    ["a.py", "§def a(): pass\ndef a(): pass\n¶", "x = 1\n", "y = 1\n"],
    ["a.js", "function a() {\n§f();\n¶}\n", "for (let i = 0; ; ) {}\n", "for (let i = 1; ; ) {}\n"],
    ["a.js", "§f();\n¶", 'await api.get("/a");\n', 'await api.get("/a");\n'],
    ["a.yaml", "old§:\n  x: 1\n¶", "er", "  y: 1\n"],
    ["a.yaml", "a: &a\n  x: 1§\n¶", "0", "b: *a\n"],
    ["chart.yaml", "§{{ if a }}\nb: {{ c }}: d\n¶", "x: 1\n", "y: 1\n"],
  ])("stands in %s: %j", (...sides) => expect(clash(...sides)).toBeUndefined());
});

test.each([
  ["app/migrations/0002_fee.py", "app/migrations/0002_tax.py", true],
  ["db/migration/V2__fee.sql", "db/migration/V02__tax.sql", true],
  ["prisma/migrations/2_fee/migration.sql", "prisma/migrations/2_tax/migration.sql", true],
  ["db/002_fee.sql", "db/002_tax.sql", true],
  ["docs/adr/0005-fee.md", "docs/adr/0005-tax.md", true],
  ["app/migrations/0002_fee.py", "app/migrations/0003_tax.py", false],
  ["a/migrations/0002_fee.py", "b/migrations/0002_tax.py", false],
  ["migrations/2_fee.down.sql", "migrations/2_fee.up.sql", false],
  ["migrations/2027_01_03_1200_fee.php", "migrations/2027_01_03_1201_tax.php", false],
  ["migrations/versions/2ab1_fee.py", "migrations/versions/2cd3_tax.py", false],
  ["stories/1-1-fee.md", "stories/1-1-tax.md", false],
])("%s beside %s takes a number twice: %s", (added, other, isTaken) => {
  expect(findTakenNumbers([added], [other]).length > 0).toBe(isTaken);
});

test.each([
  [
    "package-lock.json",
    (all) =>
      JSON.stringify({
        packages: Object.fromEntries(all.map(([name, version]) => [`node_modules/${name}`, { version }])),
      }),
  ],
  ["composer.lock", (all) => JSON.stringify({ packages: all.map(([name, version]) => ({ name, version })) })],
  [
    "uv.lock",
    (all) => all.map(([name, version]) => `[[package]]\nname = "${name}"\nversion = "${version}"\n`).join(""),
  ],
  ["pnpm-lock.yaml", (all) => `packages:\n${all.map(([name, version]) => `  '${name}@${version}':\n`).join("")}`],
  ["yarn.lock", (all) => all.map(([name, version]) => `"${name}@^1":\n  version "${version}"\n`).join("")],
  ["Gemfile.lock", (all) => all.map(([name, version]) => `    ${name} (${version})\n`).join("")],
])("an upgrade that %s has lost is found", (path, write) => {
  const lock = (...pins) => write(pins.map((pin) => pin.split(" ")));
  const sides = { path, base: lock("@x/a 1.0"), ours: lock("@x/a 1.0", "b 1.0"), theirs: lock("@x/a 1.1") };
  const written = [lock("@x/a 1.0", "b 1.0"), lock("@x/a 1.1", "b 1.2"), lock("b 1.0")];
  expect(written.map((text) => lostUpgrades(sides, text))).toEqual([["@x/a@1.1"], [], []]);
  expect([typeof lockfileCommand(`web/${path}`), lockfileCommand(`my-${path}`)]).toEqual(["string", undefined]);
});
