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
    const { facts } = measure(added, { ...suites, before: reported({ new: message }), break: suites.head });
    expect(facts.tests).toEqual([{ id: "new", before: "failed", after: "passed", shown }]);
  });

  it("shows nothing, whatever its words, if the test uses a name that is new", () => {
    const change = changeOf({
      "a.js": CODE,
      "b.test.js": [undefined, NEW_TEST.replace("a(2), 2", '"b" in lib, true')],
    });
    const { facts } = measure(change, { ...suites, before: reported({ new: WRONG }), break: suites.head });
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
    const { facts } = measure(change, { ...suites, before: { exitCode: 1, output: "", reports }, break: suites.head });
    expect(facts.tests[0].shown).toBe(shown);
  });

  it("shows nothing if the test only reads the source", () => {
    const change = changeOf({ "a.js": CODE, "b.test.js": [undefined, 'assert.match(readFileSync("a.js"), /b/)'] });
    const { facts } = measure(change, { ...suites, before: reported({ new: WRONG }), break: suites.head });
    expect(judgeFacts(facts).verdict).toBe("unproven");
  });
});

describe("breaks", () => {
  const before = reported({ "/tmp/checkout/test/b.test.js": "test failed" });

  it("stop at the first that is caught, and touch only new lines", () => {
    const measured = measure(added, { ...suites, before, break: reported({ new: WRONG }) });
    expect(names(measured)).toEqual(["before", "break-0"]);
    expect(measured.runs[0]).toMatchObject({ files: ["test/b.test.js"], overlay: { fromBase: ["a.js"] } });
    expect(measured.runs[1].overlay.write["a.js"].startsWith(OLD_CODE)).toBe(true);
    expect(judgeFacts(measured.facts).verdict).toBe("proven");
  });

  it("are not caught by a crash, and are bounded", () => {
    const change = changeOf({ "a.js": [undefined, "f(1);\n".repeat(50)], "b.test.js": [undefined, NEW_TEST] });
    const { facts, runs } = measure(change, { ...suites, before, break: reported({ new: "TypeError: x" }) });
    expect(runs).toHaveLength(11);
    expect(judgeFacts(facts).missing).toEqual([expect.stringContaining("another constant at a.js:1 and 49 more")]);
  });

  it("go on for a criterion whose tests have shown nothing yet", () => {
    const head = reported({ old: "passed", new: "passed", throws: "passed", hollow: "passed" });
    const criteria = ["new", "throws", "hollow"].map((name, index) => ({
      id: `AC${index + 1}`,
      text: name,
      tests: [name],
    }));
    const given = {
      ...suites,
      head,
      before,
      "break-0": reported({ new: WRONG, throws: "passed", hollow: "passed" }),
      "break-1": reported({ new: "passed", throws: "RangeError: another", hollow: "passed" }),
      break: head,
    };
    const { proof } = judgeProof(measure(added, given, { criteria }).facts, criteria, { criteria });
    expect(proof.criteria.map(({ tests }) => tests)).toEqual([["new"], ["throws"], []]);
    expect(proof.missing).toEqual([expect.stringMatching(/^No test shows AC3 \(hollow\)\. "hollow" checks no result/)]);
  });
});

describe("old tests", () => {
  const given = { ...suites, before: reported({ old: "passed", new: WRONG }), old: reported({ old: WRONG }) };
  const edited = (text) => measure(changeOf({ "a.js": CODE, "test/a.test.js": [OLD_TEST, text] }), given);

  it.each([OLD_TEST + NEW_TEST, (OLD_TEST.replace("{ a }", "{\n  a,\n  b,\n}") + NEW_TEST).replaceAll("\n", "\r\n")])(
    "are not run again where whole tests were only added (%#)",
    (text) => expect(names(edited(text))).toEqual(["before"]),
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
    expect(runs.slice(0, 2).map(({ overlay }) => overlay.write["src/lib.rs"])).toEqual([
      file("old", "b"),
      file("new", "a"),
    ]);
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

it("judges whole files by exit code, and only once they catch a break", () => {
  const exit = (exitCode, output = "") => ({ exitCode, output, reports: [] });
  const given = { base: exit(0), head: exit(0), before: exit(1, WRONG) };
  expect(measure(added, { ...given, break: exit(1, WRONG) }).facts).toMatchObject({
    basis: "exit-code",
    tests: [{ id: "test/b.test.js", shown: "break" }],
  });
  expect(judgeFacts(measure(added, { ...given, break: exit(0) }).facts).verdict).toBe("unproven");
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
  const given = {
    ...suites,
    before: { exitCode: 1, output: "", reports: [] },
    "before-suite": reported({ new: WRONG }),
  };
  expect(judgeFacts(measure(added, given).facts).verdict).toBe("proven");
});
