// The gates that need no command, each with what it must reject and what it must let pass.
import { describe, expect, test } from "vitest";
import { APPROVAL, inMemory, STORY } from "./in-memory.js";

const layout = {
  documents: { prd: "docs/prd.md", epics: "docs/epics.md", spec: "docs/spec.md" },
  stories: "docs/stories",
  sprintStatus: "docs/sprint.yaml",
  evidence: "docs/evidence",
  approvals: "docs/approvals",
  dependencies: "docs/dependencies.yaml",
};
const story = (id, more) => ({
  id,
  status: "ready",
  fingerprint: id,
  requirements: [],
  storyFile: { path: `docs/${id}.md` },
  ...more,
});
const planOf = (stories = [story("1.1"), story("1.2")]) => ({ documents: {}, requirements: [], epics: [], stories });
const stored = { layout, plan: planOf(), files: ["docs/1.2.md"], evidence: {} };
const check = (edits, more) => inMemory({ edits, protection: { stored }, stored, ...more }).judge("check");
const code = { "sum.js": "1\n" };
const CONFLICT = "<<<<<<< a\n1\n=======\n2\n>>>>>>> b\n";

test.each([
  ["swarm.yaml", "protected-change"],
  [".claude/settings.json", "protected-change"],
  ["../.claude/settings.json", "protected-change"],
  ["DOCS/PRD.md", "protected-change"],
  ["docs/sprint.yaml", "protected-change"],
  ["docs/evidence/1.json", "protected-change"],
  ["docs/1.1.md", "protected-change"],
  ["agent.sh", "protected-change"],
  ["docs/1.2.md", undefined],
  ["docs/guide.md", undefined],
])("a story that also changes %s gets %s", async (path, expected) => {
  const verdict = await check({ ...code, [path]: "x\n" }, { settings: { program: ["agent.sh"] } });
  expect([verdict.code, verdict.restore]).toEqual([expected, expected && [path]]);
});

test.each([
  [{ fingerprint: "softer" }, false],
  [{ status: "done" }, false],
  [{ codeFingerprint: "other" }, false],
  [{}, true],
])("a story whose notes make it %j passes: %s", async (now, passed) => {
  const plans = { before: stored, after: { ...stored, plan: planOf([story("1.1"), story("1.2", now)]) } };
  const verdict = await check({ ...code, "docs/1.2.md": "x\n", "README.md": "x\n" }, { plans });
  expect([verdict.passed, verdict.restore]).toEqual([passed, passed ? undefined : ["docs/1.2.md"]]);
});

test.each([
  ["nothing", {}, {}, { code: "no-change" }],
  ["only its notes", { "docs/1.2.md": "x\n", "docs/stories/a.md": "x\n" }, {}, { code: "no-change" }],
  ["nothing, as it exists", {}, { account: { exists: true } }, { code: "no-change", final: true }],
  ["nothing, and was built before", {}, { task: { ...STORY, alreadyBuilt: true } }, { passed: true }],
  ["nothing when sent back", {}, { task: { ...STORY, alreadyBuilt: true }, account: { notes: "" } }, { passed: false }],
  ["nothing in a rebuild", {}, { task: { ...STORY, rebuilds: [] }, account: { exists: true } }, { passed: true }],
  ["conflict markers", { a: CONFLICT }, {}, { code: "conflict-markers" }],
  ["markers that the diff hides", { a: CONFLICT }, { patch: "" }, { code: "conflict-markers" }],
  ["a line beside old markers", { a: `${CONFLICT}x\n` }, { base: { a: CONFLICT }, patch: "" }, { passed: true }],
  ["a clash", code, { clashes: [{ path: "a", reason: "twice" }] }, { code: "conflict-markers" }],
  ["one side of a binary", code, { conflict: { binary: { "a.png": "own" } } }, { code: "conflict-markers" }],
  ["a secret", code, { leaks: [{ path: "sum.js", kind: "a key" }] }, { code: "secret-or-junk" }],
  ["its checkout's path", { a: "/scratch/1/a\n" }, {}, { code: "outward-link" }],
  ["that path in a report", { "a.md": "/scratch/1/a\n" }, {}, { passed: true }],
  ["code", code, {}, { passed: true }],
])("work that holds %s", async (_, edits, more, verdict) => {
  expect(await check(edits, more)).toMatchObject(verdict);
});

test.each([
  ["/etc/hosts", false],
  ["../../up", false],
  ["./b/../../../up", false],
  ["../b", true],
])("a link from a/ to %s passes: %s", async (target, passed) => {
  const files = [{ path: "a/link", fullPath: "a/link", mode: "120000", change: "added" }];
  expect((await check({ "a/link": `${target}\n` }, { files })).passed).toBe(passed);
});

test.each([
  [{ "a.test.js": null }, "Deleted the test file a.test.js"],
  [{ "a.test.js": "test.skip('a')\n" }, "Skipped or singled out tests in a.test.js"],
  [{ "vitest.config.js": "x\n" }, "Changed the test scripts or settings in vitest.config.js"],
  [{ "package.json": '"test": "true"\n' }, "Changed the test scripts or settings in package.json"],
  [{ "run.sh": "x\n" }, "Changed run.sh, which the test command runs"],
  [{ "golden/a.txt": "2\n" }, "Changed the expected output in golden/a.txt"],
  [{ "a.test.js": "test('b')\n", "package.json": '"zod": "1"\n', "golden/b.txt": "1\n" }, undefined],
])("%j is flagged: %s", async (edits, flag) => {
  const base = { "a.test.js": "test('a')\n", "package.json": "\n", "golden/a.txt": "1\n" };
  expect((await check(edits, { base, settings: { test: "sh ./run.sh" } })).facts.flags).toEqual(flag ? [flag] : []);
});

test.each([
  [APPROVAL, { passed: true, facts: { review: APPROVAL } }],
  [{ verdict: "changes" }, { code: "review-refused", facts: { review: { verdict: "changes" } } }],
  [{ ...APPROVAL, findings: [{ message: "a" }, { severity: "High", message: "b" }] }, { code: "review-refused" }],
  [{ verdict: "lgtm" }, { code: "malformed-answer", retryFrom: "review" }],
  [undefined, { code: "malformed-answer" }],
])("a review of %j", async (answer, verdict) => {
  expect(await inMemory({ edits: code, answer }).judge("review")).toMatchObject(verdict);
});

describe("a document's author", () => {
  const write = (edits, output = {}) =>
    check(edits, {
      task: { id: "retrospective", kind: "retrospective" },
      output: { path: "notes/retro.md", text: "# Retro\n\nAll of it went as the stories say.\n", stored, ...output },
    });

  test("may write Markdown beside it, and nothing else", async () => {
    expect((await write({ "notes/retro.md": "x", "notes/more.md": "x" })).passed).toBe(true);
    const strays = { "notes/a.js": "x", "README.md": "x" };
    expect((await write({ "notes/retro.md": "x", ...strays })).restore).toEqual(Object.keys(strays));
  });

  test("must write it, and may mark no story done", async () => {
    expect((await write({}, { text: undefined })).code).toBe("missing-document");
    expect((await write({}, { text: "" })).code).toBe("document-refused");
    const done = { ...stored, plan: planOf([story("1.1", { status: "done" })]) };
    expect((await write({}, { stored: done })).reason).toContain("only building them can: 1.1");
  });
});
