import { describe, expect, it } from "vitest";
import { judgeFacts, judgeProof } from "../src/index.js";
import { changeOf, measure, reported } from "./bench.js";

const OLD_TEST = 'import { a } from "../a.js";\n\ntest("old", () => {\n  assert.equal(a(), 1);\n});\n';
const NEW_TEST = '\ntest("new", () => {\n  assert.equal(a(2), 2);\n});\n';
const OLD_CODE = "export const a = () => 1;\n";
const CODE = [OLD_CODE, `${OLD_CODE}export function b(x) {\n  if (x > 1) throw new Error("big");\n  return 2;\n}\n`];
const added = changeOf({ "a.js": CODE, "test/b.test.js": [undefined, NEW_TEST] });
const WRONG = "AssertionError: 3 !== 2";
const suites = { base: reported({ old: "passed" }), head: reported({ old: "passed", new: "passed" }) };
const names = ({ runs }) => runs.map(({ name }) => name);

describe("a failure without the code", () => {
  it.each([
    [WRONG, "assertion"],
    ["assert 1 == 2", "assertion"],
    ["Failed: DID NOT RAISE", "assertion"],
    ["AttributeError: 'NoneType' object has no attribute 'strip'", "crash"],
    ["TypeError: lib.b is not a function", undefined],
    ["TypeError: f() got an unexpected keyword argument 'x'", undefined],
    ["AssertionError: expected 'undefined' to be 'function'", undefined],
    ["AssertionError: assert False where False = hasattr(lib, 'b')", undefined],
    ["KeyError: 'big'", undefined],
    ["Error: not implemented", undefined],
  ])("%s shows %s", (message, shown) => {
    const { facts } = measure(added, { ...suites, before: reported({ new: message }) });
    expect(facts.tests).toEqual([{ id: "new", before: "failed", after: "passed", shown }]);
  });

  it("shows nothing, whatever its words, if the test uses a name that is new", () => {
    const change = changeOf({
      "a.js": CODE,
      "b.test.js": [undefined, NEW_TEST.replace("a(2), 2", '"b" in lib, true')],
    });
    const { facts } = measure(change, { ...suites, before: reported({ new: WRONG }) });
    expect(judgeFacts(facts).verdict).toBe("unproven");
  });

  it.each([
    ["a().text.trim()", "crash"],
    ["a().big.trim()", undefined],
  ])("in the test itself, at %s, shows %s", (line, shown) => {
    const failure =
      "<failure>TypeError: Cannot read properties of undefined\n  at T (file:///w/b.test.js:1:9)</failure>";
    const reports = [`<testsuite><testcase classname="test" name="new">${failure}</testcase></testsuite>`];
    const change = changeOf({ "a.js": CODE, "b.test.js": [undefined, line] });
    const { facts } = measure(change, { ...suites, before: { exitCode: 1, output: "", reports } });
    expect(facts.tests[0].shown).toBe(shown);
  });

  it("shows nothing if the test only reads the source", () => {
    const change = changeOf({ "a.js": CODE, "b.test.js": [undefined, 'assert.match(readFileSync("a.js"), /b/)'] });
    const { facts } = measure(change, { ...suites, before: reported({ new: WRONG }) });
    expect(judgeFacts(facts).verdict).toBe("unproven");
  });
});

describe("mutants", () => {
  const before = reported({ "./test/b.test.js": "test failed" });

  it("stop at the first that is killed, and touch only new lines", () => {
    const measured = measure(added, { ...suites, before, mutants: reported({ new: WRONG }) });
    expect(names(measured)).toEqual(["probes", "before", "mutants-1"]);
    expect(measured.runs[1]).toMatchObject({ files: ["test/b.test.js"], overlay: { fromBase: ["a.js"] } });
    expect(measured.runs[2].overlay.write["a.js"]).toContain(OLD_CODE);
    expect(measured.runs.map(({ trial }) => trial)).toEqual([true, true, true]);
    expect(judgeFacts(measured.facts).verdict).toBe("proven");
  });

  it("are tried although an assertion failed on the old code", () => {
    const { facts } = measure(added, { ...suites, before: reported({ new: WRONG }) });
    expect(facts.tests[0].shown).toBe("assertion");
    expect(judgeFacts(facts).missing).toEqual([expect.stringContaining("a.js (line 3): no assertion failed with")]);
  });

  it("are not killed by a crash, and are bounded", () => {
    const files = Array.from({ length: 12 }, (_, at) => [`a${at}.js`, [undefined, `f(${at});\n`.repeat(9)]]);
    const change = changeOf({ ...Object.fromEntries(files), "b.test.js": [undefined, NEW_TEST] });
    const { facts, runs } = measure(change, { ...suites, before, mutants: reported({ new: "TypeError: x" }) });
    expect(runs).toHaveLength(12);
    // The bound lets all mutants of three files be tried, and each of those stops the tests.
    expect(facts.unreached).toHaveLength(9);
    expect(judgeFacts(facts).missing[0]).toContain("checks no result");
  });

  it.each([
    ["all crash", "TypeError: x", NEW_TEST, "proven"],
    ["all crash, but the test asserts nothing", "TypeError: x", NEW_TEST.replace("assert.equal", "f"), "unproven"],
    ["survive", "passed", NEW_TEST, "unproven"],
  ])("that %s", (_, outcome, test, verdict) => {
    const change = changeOf({ "a.js": [undefined, "start();\n"], "b.test.js": [undefined, test] });
    const { facts } = measure(change, { ...suites, before, mutants: reported({ new: outcome }) });
    expect(judgeFacts(facts).verdict).toBe(verdict);
  });

  it("go on for a criterion whose tests have killed none yet", () => {
    const head = reported({ old: "passed", new: "passed", throws: "passed", hollow: "passed" });
    const criteria = ["new", "throws", "hollow"].map((name, at) => ({ id: `AC${at + 1}`, text: name, tests: [name] }));
    const given = {
      ...suites,
      head,
      before,
      "mutants-1": reported({ new: WRONG, throws: "passed", hollow: "passed" }),
      "cited-mutants-1": reported({ new: "passed", throws: "RangeError: another", hollow: "passed" }),
    };
    const { proof } = judgeProof(measure(added, given, { criteria }).facts, criteria, { criteria });
    expect(proof.criteria.map(({ tests }) => tests)).toEqual([["new"], ["throws"], []]);
    expect(proof.missing).toEqual([expect.stringMatching(/^No test shows AC3 \(hollow\)\. "hollow" checks no result/)]);
  });

  it("of several files share a run, and each test meets one", () => {
    const code = (name) => [undefined, `export const ${name} = () => "${name}";\n`];
    const change = changeOf({ "a.js": code("a"), "b.js": code("b"), "c.test.js": [undefined, 'import "./a.js";'] });
    const head = reported({ old: "passed", "of a": "passed", "of b": "passed" });
    const hits = (ids, title) => ids.map((id) => `${id}\t./c.test.js\t${title}\t\n`).join("");
    const probes = { ...head, reports: [...head.reports, hits([2, 3], "of a") + hits([6, 7], "of b")] };
    const mutants = reported({ "of a": WRONG, "of b": "passed" });
    const { facts, runs } = measure(change, { ...suites, head, probes, mutants });
    expect(runs.map(({ name, overlay }) => [name, Object.keys(overlay.write)])).toEqual([
      ["probes", ["a.js", "b.js"]],
      ["mutants-1", ["a.js", "b.js"]],
    ]);
    expect(facts.unreached.map(({ id }) => id)).toEqual(["b.js"]);
  });
});

it("credits no test that fails only when it is run alone", () => {
  const failing = reported({ new: WRONG });
  const { facts } = measure(added, { ...suites, probes: failing, old: suites.base, before: failing, mutants: failing });
  expect(judgeFacts(facts).missing[0]).toContain('"new" fails when the change\'s test files are run alone');
});

it.each([
  ["its title ends like a new one's", "also new", []],
  ["it has a new one's title, in another group", "group > new", []],
  ["it is the new one", "new", ["new"]],
])("takes an old id for the story's only if %s", (_, id, own) => {
  const suite = reported({ [id]: "passed" });
  const grouped = id.includes(">") ? `describe("other", () => {${NEW_TEST.replaceAll("\n", "\n  ")}\n});` : NEW_TEST;
  const change = changeOf({ "a.js": CODE, "b.test.js": [undefined, grouped] });
  const { facts } = measure(change, { base: suite, head: suite, before: suite });
  expect(facts.tests.map((test) => test.id)).toEqual(own);
});

describe("old tests", () => {
  const given = { ...suites, before: reported({ old: "passed", new: WRONG }), old: reported({ old: WRONG }) };
  const edited = (text) => measure(changeOf({ "a.js": CODE, "test/a.test.js": [OLD_TEST, text] }), given);

  it.each([OLD_TEST + NEW_TEST, (OLD_TEST.replace("{ a }", "{\n  a,\n  b,\n}") + NEW_TEST).replaceAll("\n", "\r\n")])(
    "are not run again where whole tests were only added (%#)",
    (text) => expect(names(edited(text))).not.toContain("old"),
  );

  it.each([
    OLD_TEST.replace("a(), 1", "a(), a()"),
    OLD_TEST.replace("  assert", "  return;\n  assert"),
    OLD_TEST.replace("../a.js", "./fake.js"),
    `${OLD_TEST}assert.equal = () => {};\n`,
    `test("first", () => {\n  assert.equal = () => {};\n});\n${OLD_TEST}`,
    OLD_TEST.replace("  assert", '  test.skip("x", () => {\n  assert').replace("});", "  });\n});"),
  ])("are run on the new code after any other edit (%#)", (text) => {
    expect(edited(text + NEW_TEST).facts.changedTests).toEqual([{ id: "old", after: "failed" }]);
  });

  it("are not held against the change if they fail only once", () => {
    const change = changeOf({ "a.js": CODE, "test/a.test.js": [OLD_TEST, NEW_TEST + OLD_TEST.replace("1", "+1")] });
    expect(measure(change, { ...given, "again-old": suites.base }).facts.changedTests).toEqual([]);
  });

  it("are missed when they no longer run, even if no test file changed", () => {
    const base = reported({ gone: "passed", off: "passed", never: "skipped" });
    const { facts } = measure(changeOf({ "a.js": CODE }), {
      base,
      head: reported({ off: "skipped", never: "skipped" }),
    });
    expect(facts.changedTests).toEqual([
      { id: "gone", after: "absent" },
      { id: "off", after: "skipped" },
    ]);
  });

  it("run with their old settings and the new dependencies", () => {
    const manifest = (test, dependencies) => JSON.stringify({ scripts: { test }, dependencies });
    const change = changeOf({ "package.json": [manifest("node --test"), manifest("node --test a", { x: "1" })] });
    const [run] = measure(change, { ...suites, old: suites.base }).runs;
    expect(JSON.parse(run.overlay.write["package.json"])).toEqual(JSON.parse(manifest("node --test", { x: "1" })));
  });

  it("are kept apart from the code that shares their file", () => {
    const file = (code, tests) => `${code}\n#[cfg(test)]\nmod tests { ${tests} }\n`;
    const { runs } = measure(changeOf({ "src/lib.rs": [file("old", "a"), file("new", "b")] }), given);
    const written = (name) => runs.find((run) => run.name === name).overlay.write["src/lib.rs"];
    expect([written("before-suite"), written("old-suite")]).toEqual([file("old", "b"), file("new", "a")]);
  });

  it.each([
    ["saves 3f2a9c1e-77b0-4c1d-9e55-0a1b2c3d4e5f", "saves 91bb0e2d-1c3f-4a8e-b6d7-aa00ffee1234", []],
    ["saves kqzvx", "saves wpmtr", []],
    ["saves a user", "loads the rooms", ["saves a user"]],
  ])("are known under a random name: %s, %s", (was, now, changed) => {
    const { facts } = measure(changeOf({ "a.js": CODE }), {
      base: reported({ [was]: "passed" }),
      head: reported({ [now]: "passed" }),
    });
    expect(facts.changedTests.map(({ id }) => id)).toEqual(changed);
  });

  it.each([
    ["a(), 1", []],
    ["a(), a()", ["old"]],
  ])("may be retitled only if the body is the same: %s", (assertion, changed) => {
    const text = OLD_TEST.replace('"old"', '"is one"').replace("a(), 1", assertion);
    const head = reported({ "is one": "passed" });
    const change = changeOf({ "a.js": CODE, "test/a.test.js": [OLD_TEST, text] });
    const { facts } = measure(change, { ...suites, head, old: suites.base, before: head });
    expect(facts.changedTests.map(({ id }) => id)).toEqual(changed);
  });

  it.each([
    ["a.js", "lib/b.js", "test/a.test.js", 'import { a } from "../a.js";', 'import { a } from "../lib/b.js";'],
    ["src/a.ts", "src/b.ts", "src/a.test.ts", 'vi.mock("@/a");', 'vi.mock("./b");'],
    ["shop/a.py", "shop/core/b.py", "test_a.py", "from shop.a import f", "from shop.core.b import f"],
    ["a.py", "b.py", "test_a.py", "import a", "import b as a"],
  ])("follow %s to %s", (from, to, test, before, after) => {
    const change = changeOf({ [from]: ["x = 1\n"], [to]: [undefined, "x = 1\n"], [test]: [before, "edited"] });
    const { facts, runs } = measure(change, {
      base: suites.base,
      head: suites.base,
      old: suites.base,
      before: suites.base,
    });
    expect(runs.find(({ name }) => name === "old").overlay.write[test]).toBe(after);
    expect(facts.unreached).toEqual([]);
  });
});

it.each([
  [{ exitCode: 0, output: "", reports: [] }, "now reports none"],
  [reported({ old: "passed", new: WRONG }, 0), "exits with 0, but these tests fail: new"],
  [{ exitCode: 0, output: "", reports: ["{"] }, "cannot be read"],
])("lets no reviewer excuse a suite that only seems to pass (%#)", (head, words) => {
  const { facts } = measure(added, { ...suites, head });
  const { proof } = judgeProof(facts, [{ id: "AC1", text: "x" }], { criteria: [{ id: "AC1", waived: "fine" }] });
  expect(proof).toMatchObject({ verdict: "unproven", missing: [expect.stringContaining(words)] });
});

it("judges whole files by exit code, and only once they kill a mutant", () => {
  const exit = (exitCode, output = "") => ({ exitCode, output, reports: [] });
  const given = { base: exit(0), head: exit(0), before: exit(1, WRONG) };
  expect(measure(added, { ...given, mutants: exit(1, WRONG) }).facts).toMatchObject({
    basis: "exit-code",
    tests: [{ id: "test/b.test.js", shown: "mutant" }],
  });
  expect(judgeFacts(measure(added, { ...given, mutants: exit(0) }).facts).verdict).toBe("unproven");
});

it("takes no credit for a test that was failing on the base", () => {
  const { facts } = measure(changeOf({ "a.js": CODE }), { base: reported({ old: WRONG }), head: suites.base });
  expect(judgeFacts(facts).verdict).toBe("unproven");
});

it("credits the files together with a hang that the change ends", () => {
  const { facts } = measure(added, { ...suites, before: { exitCode: null, timedOut: true, output: "", reports: [] } });
  expect(facts.tests.map(({ id, shown }) => [id, shown])).toEqual([
    ["new", undefined],
    ["test/b.test.js", "timeout"],
  ]);
});

it("falls back on the whole suite where the chosen files give no report", () => {
  const nothing = { exitCode: 1, output: "", reports: [] };
  const failing = reported({ new: WRONG });
  const given = { ...suites, probes: nothing, alone: nothing, before: failing, mutants: failing };
  const { facts, runs } = measure(added, given);
  expect(runs.at(-1).files).toBeUndefined();
  expect(judgeFacts(facts).verdict).toBe("proven");
});
