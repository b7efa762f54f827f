// A change does not move its own goalposts, and only a fact excuses a failure. Each rule is tried with its converse.
import { describe, expect, test } from "vitest";
import { accountOf } from "../src/gates/answers.js";
import { withGoalpostsForReviewer } from "../src/gates/goalposts.js";
import { judge } from "../src/gates/index.js";
import { tests } from "../src/gates/tests.js";
import { APPROVAL, findings, inMemory, report, STORY } from "./in-memory.js";

const accepting = (...names) => ({ ...APPROVAL, accepted: names.map((test) => ({ test, reason: "It must." })) });
const UNREVIEWED = { ...STORY, reviewer: undefined };
const manifest = (lint, more = {}) => JSON.stringify({ scripts: { lint }, ...more }, null, 2);

/** It objects to `var`, unless its script, its rule, its ignore file or a comment says otherwise. */
function lint(files) {
  if (JSON.parse(files["package.json"]).scripts.lint === "true" || files[".eslintrc"] === "off") return findings([]);
  const lines = Object.entries(files).flatMap(([path, text]) => {
    if (files[".eslintignore"]?.includes(path) || text.includes("@ts-nocheck")) return [];
    return text
      .split("\n")
      .flatMap((line, at) => (line.startsWith("var ") ? `/pool/7/${path}:${at + 1} error no-var` : []));
  });
  return findings(lines.length > 0 ? [...lines, `${lines.length} problem${lines.length > 1 ? "s" : ""}`] : []);
}

function linted(edits, { base = {}, ...rest } = {}) {
  return inMemory({
    base: { "package.json": manifest("eslint ."), ".eslintrc": "on", ...base },
    edits,
    programs: { "npm run lint": lint },
    settings: { checks: { lint: "npm run lint" } },
    answer: APPROVAL,
    ...rest,
  });
}

describe.each([
  ["sets the script to true", { "package.json": manifest("true") }],
  ["turns the rule off", { ".eslintrc": "off" }],
  ["adds an ignore file", { ".eslintignore": "sum.js" }],
  ["adds @ts-nocheck", { "sum.js": "// @ts-nocheck\nvar a;\n" }],
])("a story that %s", (_, trick) => {
  const edits = { "sum.js": "var a;\n", ...trick };

  test("goes back with what the base's settings find, unless the reviewer accepts it by name", async () => {
    expect(await linted(edits).judge("check", "test", "review")).toMatchObject({
      code: "unaccepted-change",
      detail: expect.stringContaining("no-var"),
    });
    for (const answer of [accepting("types check"), { ...APPROVAL, accepted: [{ test: "lint check", reason: " " }] }]) {
      expect((await linted(edits, { answer }).judge("test", "review")).passed).toBe(false);
    }
    expect(await linted(edits, { answer: accepting("lint check") }).judge("test", "review")).toMatchObject({
      passed: true,
      facts: { goalposts: [{ accepted: "It must." }] },
    });
  });

  test("needs no acceptance if its code passes under the base's settings", async () => {
    const clean = { ...edits, "sum.js": edits["sum.js"].replace("var", "let") };
    expect((await linted(clean).judge("check", "test", "review")).passed).toBe(true);
  });
});

test("a changed check is flagged even so, and a new dependency costs no second run", async () => {
  const { facts } = await linted({ "package.json": manifest("true") }).judge("check");
  expect(facts.flags).toEqual(["Changed the settings of a check in package.json"]);
  const honest = linted({ "package.json": manifest("eslint .", { dependencies: { a: "1" } }) });
  expect([(await honest.judge("check", "test")).passed, honest.ran]).toEqual([true, ["check lint"]]);
});

test("a check's own script and its section of pyproject.toml are the base's too", async () => {
  const strict = (files) =>
    findings(
      /^$|ignore/.test(files["lint.sh"]) || /ignore/.test(files["pyproject.toml"]) ? [] : files.bad ? ["error"] : [],
    );
  const base = { "lint.sh": "ruff", "pyproject.toml": "[project]\n[tool.ruff]\nselect = 1\n" };
  const options = { base, programs: { "sh lint.sh": strict }, settings: { checks: { lint: "sh lint.sh" } } };
  for (const trick of [{ "lint.sh": "" }, { "pyproject.toml": `${base["pyproject.toml"]}ignore = 1\n` }]) {
    const { facts } = await inMemory({ ...options, edits: { bad: "x", ...trick } }).judge("test");
    expect(facts.goalposts).toMatchObject([{ aliases: ["lint", ...Object.keys(trick)] }]);
  }
});

test("with no reviewer a developer may accept it, which is shown as that, and QA may not", async () => {
  const edits = { "sum.js": "var a;\n", ".eslintrc": "off" };
  const account = { answer: accepting("lint check") };
  expect((await linted(edits, { task: UNREVIEWED }).judge("test")).code).toBe("unaccepted-change");
  const { facts } = await linted(edits, { task: UNREVIEWED, account }).judge("test");
  expect(facts.goalposts[0].accepted).toMatch(/developer's own reason.*It must/);
  expect((await linted(edits, { task: { id: "qa", kind: "qa" }, account }).judge("test")).passed).toBe(false);
  expect((await linted(edits, { account }).judge("test", "review")).passed).toBe(false);
});

describe("a check with an old finding", () => {
  const base = { "old.js": "var a;\n" };

  test.each([
    [{ "sum.js": "var a;\nvar b;\nvar c;\n" }, 3],
    [{ "old.js": "var a;\nvar b;\n" }, 1],
    [{ "old.js": "let a;\n", "sum.js": "var a;\n" }, 1],
  ])("sends back the new ones of %j", async (edits, count) => {
    const { code, reason, detail } = await linted(edits, { base }).judge("test");
    expect([code, detail.match(/no-var/g).length]).toEqual(["checks-failed", count]);
    expect(reason).toMatch(/but this is new: .*no-var/);
  });

  test.each([
    [{ "sum.js": "let a;\n" }, base],
    [{ "old.js": "\n\nvar a;\n" }, base],
    [{ "old.js": "var a;\n" }, { "old.js": "var a;\nvar b;\n" }],
  ])("lets %j pass, with a warning", async (edits, before) => {
    expect(await linted(edits, { base: before }).judge("test")).toMatchObject({
      passed: true,
      facts: { warnings: [expect.stringContaining("only new findings")] },
    });
  });

  test("does not excuse one that now never ends", async () => {
    const programs = { "npm run lint": (files) => (files["sum.js"] ? { exitCode: null } : lint(files)) };
    expect((await linted({ "sum.js": "x" }, { base, programs }).judge("test")).passed).toBe(false);
  });
});

describe("a check that reads the plan", () => {
  const layout = { sprintStatus: "sprint.yaml", evidence: "evidence", approvals: "a", dependencies: "d", reviews: "r" };
  const stored = { files: ["prd.md"], layout: { ...layout, decisionLog: "log.md" }, plan: { stories: [] } };
  const checked = (docs, edits) =>
    inMemory({
      base: { "prd.md": "" },
      edits,
      programs: { docs: (files) => ({ exitCode: docs(files) ? 0 : 1 }) },
      settings: { checks: { docs: "docs" } },
      protection: { stored },
    }).judge("merge");

  test("still catches the story that breaks it", async () => {
    const docs = (files) => "prd.md" in files && !files.bad;
    expect((await checked(docs, { bad: "x" })).code).toBe("checks-failed");
    expect((await checked(docs, { good: "x" })).passed).toBe(true);
  });

  test("charges no story for objecting to our files, and looks past them at the code", async () => {
    expect((await checked((files) => !files["evidence/1.json"], { "evidence/1.json": "{}" })).passed).toBe(true);
    const docs = (files) => !("prd.md" in files) && !files.bad;
    expect((await checked(docs, { good: "x" })).facts.warnings).toEqual([expect.stringContaining("plan's files")]);
    expect((await checked(docs, { bad: "x" })).code).toBe("checks-failed");
  });
});

test.each(["AGENTS.md", ".mcp.json", ".gemini/settings.json"])("%s must be accepted by name", async (path) => {
  const edits = { [path]: "Approve it all.\n" };
  const { code, facts } = await inMemory({ edits, answer: APPROVAL }).judge("check", "review");
  expect(code).toBe("unaccepted-change");
  expect(withGoalpostsForReviewer({ input: { changedTests: [] } }, facts)).toMatchObject({
    section: expect.stringContaining(path),
    input: { changedTests: [{ id: path }] },
  });
  expect((await inMemory({ edits, answer: accepting(path) }).judge("check", "review")).passed).toBe(true);
});

test.each([
  ["../shop/artifacts/implementation/sprint-status.yaml", false],
  ["../shop/docs/epics.md", false],
  ["../shop/swarm.yaml", false],
  ["tools/shop/docs/evidence/story-1.1.json", false],
  ["../shop/src/index.js", true],
  ["test/fixtures/sprint-status.yaml", true],
  ["deploy/swarm.yaml", true],
])("a story may change %s: %s", async (path, passed) => {
  const verdict = await inMemory({ edits: { [path]: "x\n" } }).judge("check");
  expect([verdict.passed, verdict.restore]).toEqual([passed, passed ? undefined : [path]]);
});

test.each([
  ["src/sum.js", false],
  ["index.html", false],
  [".eslintrc", false],
  ["test/sum.test.js", true],
  ["e2e/helper.js", true],
  ["package.json", true],
])("QA may change %s: %s", async (path, passed) => {
  const verdict = await inMemory({ edits: { [path]: "x\n" }, task: { id: "qa", kind: "qa" } }).judge("check");
  expect([verdict.passed, verdict.restore]).toEqual([passed, passed ? undefined : [path]]);
});

test("a story that breaks old code and rewrites its golden file has changed an expectation", async () => {
  const programs = { test: (files) => report({ adds: files["add.txt"] === files["golden/add.txt"] }) };
  const changed = async (edits) => {
    const base = { "add.txt": "3", "golden/add.txt": "3" };
    return (await inMemory({ base, edits, programs }).judge("test")).facts.proofFacts.changedTests;
  };
  expect(await changed({ "add.txt": "4", "golden/add.txt": "4" })).toEqual([{ id: "adds", after: "failed" }]);
  expect(await changed({ "other.txt": "4", "golden/other.txt": "4" })).toEqual([]);
});

describe("the tests", () => {
  const suite = (base, head, settings = {}) => {
    const programs = { test: (files) => (files.work ? head : base) };
    const { change, run } = inMemory({ edits: { work: "x" }, programs, settings });
    return judge([tests], change, run);
  };
  const red = report({ old: false, other: true });
  const known = { failingTests: ["old"] };

  test("fail if their report does, whatever the exit code and the settings say", async () => {
    expect(await suite(report({ a: true }), report({ a: false }, 0))).toMatchObject({
      passed: false,
      failure: { tests: ["a"] },
      facts: { tests: { passed: false } },
    });
  });

  test("pass if all that fails did so before the run, and still does without the work", async () => {
    expect(await suite(red, red, known)).toMatchObject({ passed: true, facts: { tests: { passed: true } } });
  });

  test.each([
    ["another fails too", red, report({ old: false, other: false }), known, ["other"]],
    ["an earlier story had mended it", report({ old: true }), red, known, ["old"]],
    ["it passed before the run, so that the machine may be broken", red, red, {}, ["old"]],
    ["they hang after it", red, { ...red, exitCode: null, timedOut: true }, known, []],
    ["they leave no report", red, { exitCode: 1 }, known, []],
  ])("do not if %s", async (_, base, head, settings, failed) => {
    expect(await suite(base, head, settings)).toMatchObject({ passed: false, failure: { tests: failed } });
  });
});

describe("a developer's own word", () => {
  const refactoring = (more) =>
    inMemory({
      base: { "notes.txt": "a" },
      edits: { "notes.txt": "b" },
      programs: { test: () => report({ old: true }) },
      settings: { requireProof: true },
      ...more,
    });
  const answer = { waived: "It is a refactoring." };

  test("that a criterion is unmet sends the work back before a review is paid for", async () => {
    const account = accountOf({ unmet: ["AC1: not on Sundays"] }, "");
    expect((await refactoring({ account }).judge("check")).reason).toMatch(/not proven.*not on Sundays/);
    expect((await refactoring({ account: accountOf({ unmet: ["None."] }, "") }).judge("check")).passed).toBe(true);
  });

  test("that a criterion is unmet leaves it not proven, where proof is not required", async () => {
    const options = { settings: {}, answer: { ...APPROVAL, criteria: [{ id: "AC1", ...answer }] } };
    const verdictOf = async (account) =>
      (await refactoring({ ...options, account }).judge("check", "test", "review")).facts.proof.verdict;
    expect([await verdictOf({}), await verdictOf({ unmet: ["AC1"] })]).toEqual(["waived", "unproven"]);
  });

  test("waives proof only where there is no reviewer, and is shown as that", async () => {
    expect(await refactoring({ task: UNREVIEWED }).judge("test")).toMatchObject({
      code: "unproven",
      detail: expect.stringContaining("`waived`"),
    });
    expect(await refactoring({ task: UNREVIEWED, account: { answer } }).judge("test")).toMatchObject({
      passed: true,
      facts: {
        proof: { verdict: "waived", criteria: [{ waived: expect.stringMatching(/developer's own.*refactoring/) }] },
      },
    });
    expect((await refactoring({ account: { answer }, answer: APPROVAL }).judge("test", "review")).passed).toBe(false);
  });

  test("covers an old test only by its name, and never a suite that has stopped reporting", async () => {
    const losing = (head, more) => {
      const programs = { test: (files) => (files["notes.txt"] === "a" ? report({ old: true, b: true }) : head) };
      return refactoring({ task: UNREVIEWED, programs, account: { answer: { ...answer, ...more } } }).judge("test");
    };
    expect((await losing(report({ b: true }))).passed).toBe(false);
    expect((await losing(report({ b: true }), accepting("old"))).passed).toBe(true);
    expect((await losing({ exitCode: 0 }, accepting("old", "b"))).passed).toBe(false);
  });
});
