// Probes and switches under real test runners.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { judgeFacts } from "../../packages/proof/src/index.js";
import { changeOf, measureWith } from "../../packages/proof/test/bench.js";

const VITEST = resolve(import.meta.dirname, "../../node_modules/vitest/vitest.mjs");
const COMMANDS = {
  node: `"${process.execPath}" --test --test-reporter=junit --test-reporter-destination="$BMAD_JUNIT" "$@"`,
  vitest: `"${process.execPath}" "${VITEST}" run --globals --reporter=junit --outputFile="$BMAD_JUNIT" "$@"`,
  pytest: '/usr/bin/python3 -B -m pytest -q -p no:cacheprovider --junitxml="$BMAD_JUNIT" "$@"',
};

/** `files` gives each path its text before and after. */
function prove(runner, files, { confined = true } = {}) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "proof-")));
  onTestFinished(() => rmSync(top, { recursive: true }));
  const changed = Object.fromEntries(Object.entries(files).filter(([, [before, after]]) => before !== after));
  const change = { ...changeOf(changed), confined };
  const { facts, runs } = measureWith(change, ({ commit, overlay, files: args = [] }, name) => {
    const cwd = join(top, name);
    mkdirSync(cwd);
    for (const [path, [before, after]] of Object.entries(files)) {
      const isOld = commit === "base" || (overlay && [...overlay.fromBase, ...overlay.remove].includes(path));
      const text = overlay?.write[path] ?? (isOld ? before : after);
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      if (text !== undefined) writeFileSync(join(cwd, path), text);
    }
    const env = { PATH: process.env.PATH, BMAD_JUNIT: `${cwd}.xml` };
    const { status, stdout } = spawnSync("sh", ["-c", COMMANDS[runner], "sh", ...args], { cwd, env, encoding: "utf8" });
    const reports = [`${cwd}.xml`, `${cwd}.xml.hits`].filter(existsSync).map((path) => readFileSync(path, "utf8"));
    return { exitCode: status, output: stdout, reports: reports.map((text) => text.replaceAll(cwd, ".")) };
  });
  return { ...judgeFacts(facts), facts, runs: runs.map(({ name }) => name), ids: facts.unreached.map(({ id }) => id) };
}

const added = (text) => [undefined, text];
const nodeTest = (body, name = "new") =>
  `const test = require("node:test"), assert = require("node:assert"), fs = require("fs");\ntest("${name}", () => {\n  ${body}\n});\n`;
const LIB = "exports.one = () => 1;\n";

it("checks three layers in one run under Vitest, and names what only a mock stands for", () => {
  const { ids, runs, facts } = prove("vitest", {
    "src/fixtures/price.ts": added("export const price = (nights: number): number => nights * 40;\n"),
    "src/quote.ts": added(
      'import { price } from "./fixtures/price";\nexport function quote(n: number) {\n  return { total: price(n) };\n}\n',
    ),
    "src/route.ts": added(
      'import { quote } from "./quote";\nimport { save } from "./db";\nexport async function post(n: number) {\n  await save(n);\n  return { status: 201, ...quote(n) };\n}\n',
    ),
    "src/db.ts": added('export async function save(n: number) {\n  throw new Error("no database");\n}\n'),
    "route.test.ts": added(`import { post } from "./src/route";
vi.mock("./src/db", () => ({ save: async () => {} }));
for (const n of [1, 2, 3]) it(\`quotes \${n}\`, async () => expect(await post(n)).toEqual({ status: 201, total: n * 40 }));\n`),
  });
  expect([ids, runs]).toEqual([["src/db.ts#save"], ["probes", "mutants-1"]]);
  expect(facts.tests.map(({ shown }) => shown)).toEqual(["mutant", "mutant", "mutant"]);
});

it("checks two modules in one run under pytest, and counts a function that an old test runs", () => {
  const old = "from shop import name\n\ndef test_name():\n    assert name() == 'A'\n";
  const { verdict, runs } = prove("pytest", {
    "shop.py": ["def name():\n    return 'A'\n", "def name():\n    return 'a'.upper()\n"],
    "fees.py": added(
      '"""Fees."""\ndef late(days):\n    if days < 0:\n        raise ValueError("early") from None\n    return days * 2\n',
    ),
    "test_old.py": [old, old],
    "test_fees.py": added(`import pytest
from fees import late

class TestLate:
    @pytest.mark.parametrize("days", [1, 2])
    def test_doubles(self, days):
        assert late(days) == days * 2

def test_early():
    with pytest.raises(ValueError):
        late(-1)
`),
  });
  expect([verdict, runs]).toEqual(["proven", ["probes", "old-probes-suite", "mutants-1-suite"]]);
});

it.each([
  ["a comment", [LIB, `${LIB}// TODO: doubles\n`]],
  ["a file that does not parse", added("exports.doubles = (n => {{ n +\n")],
])("does not prove %s, with a test that looks for its text", (_, lib) => {
  const test = nodeTest(
    'const path = ["lib", "js"].join(".");\n  assert.match(fs.existsSync(path) ? `${fs.readFileSync(path)}` : "", /doubles/);',
  );
  const { verdict, facts } = prove("node", { "lib.js": lib, "new.test.js": added(test) });
  expect([verdict, facts.tests.map(({ shown }) => shown)]).toEqual(["unproven", [undefined]]);
});

const serverOf = (body) =>
  added(`const http = require("http");
const server = http.createServer((q, reply) => reply.end(${body})).listen(0, "127.0.0.1", () => console.log(server.address().port));\n`);
const requesting = (check) =>
  added(
    nodeTest(`const child = require("child_process").spawn(process.execPath, ["server.js"]);
  try {
    const port = await new Promise((done, fail) => child.on("exit", fail).stdout.once("data", done));
    const reply = await fetch(\`http://127.0.0.1:\${Number(port)}\`);
    ${check}
  } finally {
    child.kill();
  }`).replace("() => {", "async () => {"),
  );

it.each([
  ['require("./wish.js")', 'assert.equal(await reply.text(), "Hello");', "proven"],
  ['require("./wish.js")', "assert.equal(reply.status, 200);", "unproven"],
  ['Buffer.from(require("./wish.js"))', 'assert.equal(await reply.text(), "Hello");', "proven"],
])("judges a server that a test starts, and that answers %s, by %s", (body, check, verdict) => {
  const wish = 'module.exports = "Hello";\n';
  const files = { "wish.js": [wish, wish], "server.js": serverOf(body), "new.test.js": requesting(check) };
  expect(prove("node", files).verdict).toBe(verdict);
});

it("notices a Python pattern of which the tests try only the last choice", () => {
  const before = "import re\ndef ends(text):\n    return bool(re.fullmatch(END, text))\n";
  const { ids, verdict } = prove("pytest", {
    "words.py": [before, `${before}END = r"END( IF| LOOP| WHILE| FOR)"\n`],
    "test_words.py": added('from words import ends\ndef test_for():\n    assert ends("END FOR")\n'),
  });
  expect([ids, verdict]).toEqual([[], "proven"]);
});

it.each([
  ['assert.deepEqual(["", "Milk"].map(title), [false, true]);', "proven"],
  ['assert.equal(title("Milk"), true);', "unproven"],
])("judges a schema's lower limit by %s", (check, verdict) => {
  const lib = "const min = (least) => (text) => text.length >= least;\n";
  const test = nodeTest(`const { title } = require("./lib.js");\n  ${check}`);
  const files = { "lib.js": [lib, `${lib}exports.title = min(1);\n`], "new.test.js": added(test) };
  expect(prove("node", files).verdict).toBe(verdict);
});

it.each([
  ['assert.equal(isValid(amount, "12"), true);', "proven"],
  ["assert.equal(amount.length, 2);", "unproven"],
])("judges a schema's pattern by %s", (check, verdict) => {
  const lib = "exports.isValid = ([pattern], text) => pattern.test(text);\n";
  const test = nodeTest(`const { isValid } = require("./lib.js"), { amount } = require("./schema.js");\n  ${check}`);
  const schema = added('const rule = (...parts) => parts;\nexports.amount = rule(/^\\d+$/, "Digits only");\n');
  const files = {
    "lib.js": [lib, lib],
    "schema.js": [schema[1].split("\n")[0], schema[1]],
    "new.test.js": added(test),
  };
  expect(prove("node", files).verdict).toBe(verdict);
});

it.each([
  ["exports.uno = exports.one;", "assert.equal(lib.uno(), 1);", "proven"],
  ["exports.uno = exports.one;", "assert.ok(lib.uno);", "unproven"],
  ["exports.uno = () => {};", "assert.equal(lib.uno(), undefined);", "unproven"],
])("judges %s, which has no mutant, by %s", (code, check, verdict) => {
  const test = nodeTest(`const lib = require("./lib.js");\n  ${check}`);
  expect(prove("node", { "lib.js": [LIB, `${LIB}${code}\n`], "new.test.js": added(test) }).verdict).toBe(verdict);
});

it.each([
  ["a new function", undefined],
  ["an old function", 'exports.clean = (dir) => {\n  require("fs").rmSync(dir, { recursive: true });\n};\n'],
])("with no sandbox, proves a guard in %s and never runs without it", (_, before) => {
  const folder = mkdtempSync(join(tmpdir(), "kept-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const after = `const isInside = (dir) => dir.startsWith(process.cwd());
exports.clean = (dir) => {
  if (!isInside(dir)) throw new Error("outside");
  require("fs").rmSync(dir, { recursive: true });
};\n`;
  const test = nodeTest(`assert.throws(() => require("./lib.js").clean(${JSON.stringify(folder)}), /outside/);`);
  const { verdict } = prove("node", { "lib.js": [before, after], "new.test.js": added(test) }, { confined: false });
  expect([verdict, existsSync(folder)]).toEqual(["proven", true]);
});
