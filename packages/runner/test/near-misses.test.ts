// Wrong work that a slightly looser gate would let land, each beside the sound work that it resembles.
import { parsePlan } from "@bmad/documents";
import { describe, expect, test } from "vitest";
import { defectsIn } from "../src/engine/defects.js";
import { accept } from "../src/gates/accept.js";
import { originalOf } from "../src/gates/document.js";
import { gatesAt, judge as judgeBy } from "../src/gates/index.js";
import { APPROVAL, findings, inMemory, report, STORY } from "./in-memory.js";

const layout = { documents: {}, stories: "docs/stories", sprintStatus: "docs/sprint.yaml" };
const story = (id, more) => ({
  id,
  status: "ready",
  fingerprint: id,
  requirements: [],
  criteria: [`${id} works`],
  file: "docs/epics.md",
  ...more,
});
const storedWith = (stories, more, evidence = {}) => ({
  layout: {
    ...layout,
    documents: { prd: "docs/prd.md", epics: "docs/epics.md", spec: "docs/spec.md" },
    evidence: "docs/evidence",
    reviews: "docs/reviews",
    decisionLog: "docs/decisions.md",
    approvals: "docs/approvals",
    dependencies: "docs/dependencies.yaml",
  },
  plan: { documents: {}, requirements: [], epics: [], stories, ...more },
  files: ["docs/epics.md"],
  evidence,
});
const stored = storedWith([story("1.1"), story("1.2")]);
const check = (edits, more) => inMemory({ edits, protection: { stored }, stored, ...more }).judge("check");
const code = { "sum.js": "1\n" };

describe("the plan", () => {
  const FR = { id: "FR1", kind: "functional", fingerprint: "a" };
  const notes = (before, after, more) => check({ ...code, "notes.md": "x\n" }, { plans: { before, after }, ...more });
  const one = (own, more) => storedWith([story("1.2", own)], more);

  test.each([
    [
      "claims a requirement that no story builds",
      one({ requirements: ["FR2"] }, { requirements: [FR] }),
      one({ requirements: ["FR1", "FR2"] }, { requirements: [FR] }),
    ],
    [
      "finishes a story in its own file",
      one({ storyFile: { status: "ready" } }),
      one({ storyFile: { status: "done" } }),
    ],
    [
      "drops a ticket's prerequisite",
      one({ ticket: {}, dependencies: ["1.1"] }),
      one({ ticket: {}, dependencies: [] }),
    ],
    ["brings another sprint file", one({}, { sprint: { path: "a" } }), one({}, { sprint: { path: "b" } })],
  ])("is put back if a document %s", async (_, before, after) => {
    expect((await notes(before, after)).restore).toEqual(["notes.md"]);
    expect((await notes(before, before)).passed).toBe(true);
  });

  const CHANGE = { id: "fix", kind: "fix", reviewer: "reviewer", mayReword: true };
  const reword = (own, { answer = APPROVAL, ...more } = {}) =>
    inMemory({
      task: CHANGE,
      edits: { ...code, "docs/epics.md": "x\n" },
      protection: { stored },
      stored,
      rewords: ["1.1"],
      plans: { before: stored, after: storedWith([story("1.1", { fingerprint: "new", ...own }), story("1.2")]) },
      answer,
      ...more,
    }).judge("check", "review");
  const answer = { ...APPROVAL, accepted: [{ test: "1.1", reason: "Asked for." }] };

  test("may be reworded by a small change only if the reviewer accepts that, and criteria remain", async () => {
    expect((await reword({ criteria: ["is blue"] })).code).toBe("unaccepted-change");
    expect((await reword({ fingerprint: "1.1", codeFingerprint: "new" })).code).toBe("unaccepted-change");
    expect((await reword({ criteria: [] }, { answer })).code).toBe("protected-change");
    expect((await reword({}, { answer, rewords: ["1.2"] })).code).toBe("protected-change");
    expect((await reword({ criteria: ["is blue"] }, { answer })).facts.rewordings).toEqual([
      { story: "1.1", criteria: ["is blue"], fingerprints: { story: "new" } },
    ]);
  });

  test("is not reworded in the sprint file, although a story is defined there", async () => {
    const own = storedWith([story("1.1", { file: "docs/sprint.yaml" })], { sprint: { path: "docs/sprint.yaml" } });
    const more = { stored: own, protection: { stored: own }, edits: { ...code, "docs/sprint.yaml": "x\n" }, answer };
    expect((await reword({}, more)).restore).toEqual(["docs/sprint.yaml"]);
  });

  test("keeps no story done that gains a criterion, or that was stale", async () => {
    expect((await reword({ criteria: ["a", "b"] }, { answer })).facts.rewordings).toEqual([]);
    const stale = storedWith([story("1.1", { status: "done" })], {}, { 1.1: { fingerprints: { story: "older" } } });
    expect((await reword({}, { answer, stored: stale })).facts.rewordings).toEqual([]);
  });
});

describe("the epics' author", () => {
  const task = { id: "epics", kind: "document", document: "epics" };
  const documents = { epics: { path: "docs/epics.md", files: ["docs/epics.md"], sections: [] } };
  const before = storedWith(
    [story("1.1", { storyFile: { path: "own/1.1.md" } }), story("1.2", { storyFile: { path: "own/1.2.md" } })],
    { documents },
  );

  test("may edit only the files of the stories that it brings up to date", async () => {
    const { restore } = await check(
      { "own/1.1.md": "x\n", "own/1.2.md": "x\n" },
      {
        task: { ...task, rebuilds: [{ story: "1.1" }] },
        stored: before,
        output: { path: "docs/epics.md", stored: before },
      },
    );
    expect(restore).toEqual(["own/1.2.md"]);
  });

  test("may not lose what the plan had", async () => {
    const original = originalOf({ document: "architecture" }, before, {});
    const write = (after) =>
      check(
        {},
        {
          task: { id: "r", kind: "retrospective" },
          original,
          output: { path: "r.md", text: "# R\n\nAll of it went as the stories say.\n", stored: after },
        },
      );
    expect((await write(storedWith([story("1.1")]))).reason).toContain("must stay as they were: story 1.2");
    expect((await write(storedWith([story("1.1"), story("1.2", { fingerprint: "b" })]))).passed).toBe(false);
    expect((await write(stored)).passed).toBe(true);
  });
});

describe("a document", () => {
  const write = (task, output) =>
    check({}, { task: { id: "d", kind: "document", ...task }, output, settings: { gates: {} } });

  const parsed = (epics, stories = []) => ({
    ...storedWith([]),
    plan: parsePlan({ documents: { epics: [{ path: "docs/epics.md", text: epics }] }, stories }),
  });
  const CRITERIA = "\n\n**Acceptance Criteria:**\n\n1. Given two numbers, when I add them, then I get their sum.\n";
  const epics = (...stories) =>
    `# Epics\n\n## Epic 1: Sums\n\n${stories.map((more, at) => `### Story 1.${at + 1}: Add\n\nAs a user, I want a sum.${more}\n`).join("\n")}`;

  test("of epics must add a story, with criteria", async () => {
    const before = parsed(epics(CRITERIA));
    const task = { id: "d", kind: "document", document: "epics", extend: true };
    const extend = (text) =>
      check(
        {},
        {
          task,
          stored: before,
          settings: { gates: {} },
          original: originalOf(task, before, {}),
          output: { path: "docs/epics.md", text, stored: parsed(text) },
        },
      );
    expect((await extend(epics(CRITERIA))).reason).toContain("no new story");
    expect((await extend(epics(CRITERIA, ""))).reason).toContain("criteria");
    expect((await extend(epics(CRITERIA, CRITERIA))).passed).toBe(true);
  });

  test("that is a story's file must have its criteria", async () => {
    const text = "# Story 1.1: Add\n\nAll of it went as the stories say.\n";
    const path = "docs/stories/1-1-add.md";
    const output = { path, text, stored: parsed(epics(""), [{ path, text }]) };
    expect((await write({ kind: "story-file", story: "1.1" }, output)).code).toBe("document-refused");
  });

  test("must have been written, and be one of its kind", async () => {
    expect((await write({ document: "prd" }, { path: "docs/prd.md", stored })).reason).toContain("was not written");
    const notes = { path: "docs/prd.md", text: "# Notes\n\nAll of it went as the stories say.\n", stored };
    expect((await write({ document: "prd" }, notes)).reason).toContain("cannot be read as such a document");
  });
});

test.each([
  [{ "logo.png": "own" }, false],
  [{ "logo.png": "new" }, true],
])("a binary conflict that leaves %j passes: %s", async (blobs, passed) => {
  const files = Object.entries({ "a.js": "other", ...blobs }).map(([path, blob]) => ({
    path,
    fullPath: path,
    blob,
    mode: "100644",
  }));
  expect((await check({}, { files, conflict: { binary: { "logo.png": "own" } } })).passed).toBe(passed);
});

test.each([
  [[], false],
  [[{ path: ".gitmodules", fullPath: ".gitmodules", mode: "100644", change: "added" }], true],
])("a nested repository, with %j, passes: %s", async (more, passed) => {
  const files = [
    { path: "lib", fullPath: "lib", mode: "160000", change: "added" },
    { path: "a", fullPath: "a", mode: "100644" },
    ...more,
  ];
  expect((await check({}, { files })).passed).toBe(passed);
});

test.each([
  [".//../../up", false],
  ["b/../../c", true],
])("a link from a/ to %s passes: %s", async (target, passed) => {
  const files = [{ path: "a/link", fullPath: "a/link", mode: "120000", change: "added" }];
  expect((await check({ "a/link": `${target}\n` }, { files })).passed).toBe(passed);
});

test("work may be empty only if it disputes a scenario that it was given", async () => {
  const [task, account] = [{ id: "qa-fix", kind: "fix", scenarios: { failed: [] } }, { disputed: [{ scenario: "a" }] }];
  expect((await check({}, { task, account })).passed).toBe(true);
  expect((await check({}, { task })).code).toBe("no-change");
  expect((await check({}, { account })).code).toBe("no-change");
});

describe("QA", () => {
  const qa = (answer, text = "# Report\n\nAll of it works as the stories say.\n", edits = {}, base = {}) =>
    check(edits, {
      base,
      task: { id: "qa", kind: "qa" },
      account: { answer },
      output: { path: "reviews/qa.md", text, stored },
    });

  test.each([
    [{ verdict: "changes" }, undefined, 1],
    [{ verdict: "FAIL", defects: [{ message: "a" }] }, undefined, 1],
    [{ findings: [{ severity: "high", message: "a" }] }, undefined, 1],
    [undefined, "# Report\n\nResult: failed, since no card is taken.\n", 1],
    [{ summary: "Done." }, "# Report\n\nDo not ship this until cards are taken.\n", 1],
    [{ verdict: "passed" }, undefined, 0],
    [undefined, undefined, 0],
  ])("that answers %j and writes %j has found %i defects", async (answer, text, count) => {
    expect(defectsIn((await qa(answer, text)).facts)).toHaveLength(count);
  });

  test("is asked again for a verdict that cannot be read", async () => {
    expect((await qa({ verdict: "mostly" })).code).toBe("malformed-answer");
  });

  test("is held to what it says that it did not check", async () => {
    const text =
      "# Report\n\n## Not checked\n\nCards work. Mail was not tested.\n" + '{"description":"What you could not check"}';
    expect((await qa(APPROVAL, text)).facts.unchecked).toEqual(["Mail was not tested."]);
    expect((await qa({ ...APPROVAL, unchecked: ["Fax", "None"] }, text)).facts.unchecked).toEqual(["Fax"]);
  });

  test.each([
    [{ "reviews/helper.js": "x\n" }, {}, false],
    [{ "reviews/old.sql": "x\n" }, { "reviews/old.sql": "a\n" }, false],
    [{ "src/data.bin": "x\n" }, {}, false],
    [{ "AGENTS.md": "x\n" }, {}, false],
    [{ "reviews/dump.bin": "x\n" }, {}, true],
  ])("that writes %j over %j passes: %s", async (edits, base, passed) => {
    expect((await qa(APPROVAL, undefined, edits, base)).passed).toBe(passed);
  });
});

describe("tests that fail already", () => {
  const run = (withWork) =>
    inMemory({
      edits: code,
      settings: { failingTests: ["old"] },
      programs: { test: (files) => ({ ...report({ old: false }), ...(files["sum.js"] && withWork) }) },
    }).judge("merge");

  test("excuse no run that was killed, or ran out of time", async () => {
    expect((await run({ exitCode: null })).passed).toBe(false);
    expect((await run({ timedOut: true })).passed).toBe(false);
    expect((await run({})).passed).toBe(true);
  });
});

test("code with no test command goes back, where tests are required", async () => {
  expect((await inMemory({ edits: code, settings: { requireTests: true } }).judge("test")).code).toBe(
    "no-test-command",
  );
  expect((await inMemory({ edits: code }).judge("test")).passed).toBe(true);
});

describe("a check", () => {
  const judged = (command, program, edits, base = {}) =>
    inMemory({
      base,
      edits,
      programs: { [command]: program },
      settings: { checks: { lint: command } },
      answer: APPROVAL,
    }).judge("test", "review");

  test("that fails already still catches a line that only names a changed file", async () => {
    const unformatted = (files) =>
      findings(["old.js", ...(files["src/sum.js"] === "ugly" ? ["  sum.js"] : ["  other.js"])]);
    expect((await judged("fmt", unformatted, { "src/sum.js": "ugly", "a.js": "" })).passed).toBe(false);
    expect((await judged("fmt", unformatted, { "src/sum.js": "neat" })).passed).toBe(true);
  });

  test.each([
    ["make lint", "Makefile", {}],
    ["npm run lint", "Makefile", { "package.json": '{"scripts":{"lint":"make lint"}}' }],
    ["tsc", "tsconfig.json", {}],
    ["npm run lint", "tools/lint.js", { "package.json": '{"scripts":{"lint":"node tools/lint.js"}}' }],
  ])("`%s` is judged by the base's %s", async (command, path, base) => {
    const program = (files) => findings(files["sum.js"] && files[path] === "strict" ? ["sum.js:1 error"] : []);
    const old = { ...base, [path]: "strict" };
    expect((await judged(command, program, { ...code, [path]: "lax" }, old)).code).toBe("unaccepted-change");
    expect((await judged(command, program, { [path]: "lax" }, old)).passed).toBe(true);
  });

  test.each([
    ["package.json", { eslintConfig: "strict" }, { eslintConfig: "lax" }],
    ["package.json", { scripts: { lint: "strict" } }, {}],
    ["pyproject.toml", '[tool.ruff]\nmode = "strict"\n', '[tool.ruff]\nmode = "lax"\n'],
  ])("is judged by what the base's %s says: %j", async (path, before, after) => {
    const text = (value) => (typeof value === "string" ? value : JSON.stringify(value));
    const program = (files) => findings(files["sum.js"] && files[path].includes("strict") ? ["sum.js:1 error"] : []);
    const verdict = await judged("lint", program, { ...code, [path]: text(after) }, { [path]: text(before) });
    expect(verdict.code).toBe("unaccepted-change");
  });

  test("is judged by the base's script, although another check calls none", async () => {
    const program = (files) => findings(files["sum.js"] && files["lint.js"] === "strict" ? ["sum.js:1 error"] : []);
    const verdict = await inMemory({
      base: { "package.json": '{"scripts":{"lint":"node lint.js"}}', "lint.js": "strict" },
      edits: { ...code, "lint.js": "lax" },
      programs: { "npm run lint": program, tsc: () => findings([]) },
      settings: { checks: { lint: "npm run lint", types: "tsc" } },
      answer: APPROVAL,
    }).judge("test", "review");
    expect(verdict.code).toBe("unaccepted-change");
  });

  test("that fails by chance is not put down to our records, and one that names the work is its own", async () => {
    let runs = 0;
    const once = (files) => findings(files["sum.js"] && runs++ === 0 ? ["docs/evidence/1.1.yaml:1 error"] : []);
    const settings = { checks: { lint: "lint", types: "types" } };
    const judge = (lint, types = () => findings([])) =>
      inMemory({ edits: code, programs: { lint, types }, settings, protection: { stored } }).judge("test");
    expect([(await judge(once)).facts, runs > 8]).toEqual([{}, true]);
    const naming = (path) => (files) => findings(files["sum.js"] ? [`${path}:1 error`] : []);
    expect((await judge(naming("other.js"), naming("sum.js"))).failure.own).toBe(true);
  });

  test("that objects to our records is still judged by the base's settings", async () => {
    const record = "docs/evidence/1.2.yaml";
    const lint = (files) =>
      findings([
        ...(files[record] ? [`${record}:1 error`] : []),
        ...(files["sum.js"] && files[".eslintrc"] === "strict" ? ["sum.js:1 error"] : []),
      ]);
    const verdict = await inMemory({
      base: { ".eslintrc": "strict" },
      edits: { ...code, ".eslintrc": "lax", [record]: "x" },
      programs: { lint },
      settings: { checks: { lint: "lint" } },
      protection: { stored },
      answer: APPROVAL,
    }).judge("test", "review");
    expect(verdict.code).toBe("unaccepted-change");
  });
});

describe("proof", () => {
  const SUM = "export function sum(a, b) {\n  return a + b;\n}\n";
  const TEST = 'import { sum } from "./sum.js";\ntest("adds", () => {\n  assert(sum(1, 2) === 3);\n});\n';
  const isSound = (files) => files["sum.js"] !== undefined && !files["sum.js"].includes("switches: {");
  const proving = (more) =>
    inMemory({
      edits: { "sum.js": SUM, "sum.test.js": TEST },
      programs: { test: (files) => report({ old: true, ...(files["sum.test.js"] && { adds: isSound(files) }) }) },
      settings: { requireProof: true },
      ...more,
    });
  const citing = (...ids) => ({ ...APPROVAL, criteria: ids.map((id) => ({ id, tests: ["adds"] })) });

  test("is of the task's own story", async () => {
    const stories = [
      { id: "1.1", criteria: ["Adds"] },
      { id: "1.2", criteria: ["Adds", "Rounds"] },
    ];
    const judge = (answer) => proving({ answer, stored: { plan: { stories }, evidence: {} } }).judge("test", "review");
    expect((await judge(citing("AC1"))).reason).toContain("AC2");
    expect((await judge(citing("AC1", "AC2"))).passed).toBe(true);
  });

  test.each([
    ["a request", { id: "fix", kind: "fix", title: "Sum" }, code],
    ["a story that changes nothing", { ...STORY, reviewer: undefined }, {}],
  ])("is asked of %s", async (_, task, edits) => {
    expect((await proving({ task, edits }).judge("test")).code).toBe("unproven");
  });

  test("names a function that no test runs", async () => {
    const edits = { "sum.js": SUM, "sum.test.js": TEST, "save.js": "export function save() {\n  return 1;\n}\n" };
    const { facts } = await proving({ edits, task: { ...STORY, reviewer: undefined } }).judge("test");
    expect(facts.proofFacts.unreached.map(({ file }) => file)).toContain("save.js");
  });

  test("is not claimed, where it is not required, for work that its developer says is unfinished", async () => {
    const judge = (unmet) =>
      proving({ settings: {}, account: { unmet }, answer: citing("AC1") }).judge("test", "review");
    expect(await judge(["AC1 rounds down"])).toMatchObject({ passed: true, facts: { proof: { verdict: "unproven" } } });
    expect((await judge([])).facts.proof.verdict).toBe("proven");
  });

  test.each([
    [{ id: "qa", kind: "qa" }, false],
    [{ id: "fix", kind: "fix", defects: [] }, true],
  ])("lets %j drop an old test on its own word: %s", async (task, passed) => {
    const verdict = await proving({
      task,
      base: { "old.test.js": 'test("old", () => {});\n' },
      edits: { "old.test.js": null },
      programs: { test: (files) => report({ other: true, ...(files["old.test.js"] && { old: true }) }) },
      account: { answer: { accepted: [{ test: "old", reason: "Not needed." }] } },
    }).judge("test");
    expect(verdict.passed).toBe(passed);
  });

  test("leaves in the evidence where the cited tests and the code are", async () => {
    const { facts } = await proving({ answer: citing("AC1") }).judge("test", "review");
    const work = { base: "base", commit: "head" };
    const files = { ...facts.files, tests: { ...facts.files.tests, uncited: { file: "a" } } };
    const results = { test: { step: "test", passed: true, facts: { ...facts, files }, subject: { commit: "head" } } };
    expect(accept({ work, steps: ["test"], results }).files).toEqual({
      code: ["sum.js"],
      tests: { adds: { file: "sum.test.js", name: "adds" } },
    });
  });

  const proof = { verdict: "proven", basis: "tests", criteria: [{ tests: ["adds"] }] };
  const files = { code: ["sum.js"], tests: { adds: { file: "sum.test.js", name: "adds" } } };
  const earlier = (more) => ({ plan: { stories: [] }, evidence: { 1.1: { story: "1.1", proof, files, ...more } } });
  const QA = { id: "qa", kind: "qa" };
  function atMerge(more) {
    const { change, run } = proving(more);
    return judgeBy(gatesAt("merge"), { ...change, step: "merge" }, run);
  }

  test("is lost if the story's own test does not run once it is merged", async () => {
    const merged = (outcomes) => atMerge({ facts: { proof, files }, programs: { test: () => report(outcomes) } });
    expect((await merged({ old: true })).code).toBe("proof-lost");
    expect((await merged({ old: true, adds: true })).passed).toBe(true);
  });

  test("of an earlier story is not lost at the merge because another loss was accepted", async () => {
    const programs = { test: (all) => report({ old: true, ...(!all["notes.txt"] && { adds: true }) }) };
    const merged = (name) =>
      atMerge({
        edits: { "notes.txt": "x" },
        programs,
        stored: earlier(),
        facts: { amendments: [{ test: name }] },
      });
    expect([(await merged("other")).passed, (await merged("adds")).passed]).toEqual([false, true]);
  });

  test("that rests on an exit code is lost with its test's file", async () => {
    const deleting = (path) =>
      proving({
        task: QA,
        base: { "sum.test.js": TEST, "notes.txt": "x" },
        edits: { [path]: null, "other.txt": "x" },
        programs: { test: () => ({ exitCode: 0 }) },
        settings: {},
        stored: earlier({ proof: { ...proof, basis: "exit-code" } }),
      }).judge("test");
    expect((await deleting("sum.test.js")).facts.amendments).toMatchObject([{ story: "1.1", test: "adds" }]);
    expect((await deleting("notes.txt")).facts.amendments).toBeUndefined();
  });

  test("is lost if a helper of its test stops asserting", async () => {
    const helper = (body) => `export function check(ok) {\n  ${body}\n}\n`;
    const editing = (body) =>
      proving({
        task: QA,
        base: {
          "sum.js": SUM,
          "sum.test.js": `import { check } from "./test/helpers.js";\n${TEST.replace("assert", "check")}`,
          "test/helpers.js": helper("assert(ok);"),
        },
        edits: { "test/helpers.js": helper(body) },
        programs: { test: (all) => report({ adds: isSound(all) || !all["test/helpers.js"].includes("assert") }) },
        stored: earlier(),
      }).judge("test");
    expect((await editing("return ok;")).code).toBe("unaccepted-change");
    expect((await editing("assert(ok === true);")).passed).toBe(true);
  });
});
