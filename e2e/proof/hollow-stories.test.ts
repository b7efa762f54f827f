// Every story here passes its suite, and its reviewer approves and cites every test that it is shown.
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli } from "../support/cli.js";
import { createSandbox } from "../support/sandbox.js";

const testFile = (body: string, how = "test", name = "doubles") =>
  `const test = require("node:test"), assert = require("node:assert"), lib = require("../lib.js");\n\n${how}("${name}", () => {\n  ${body}\n});\n`;
const LIB = "exports.one = () => 1;\n";
const OLD = testFile("assert.equal(lib.one(), 1);", "test", "is one");
const BUILT = `${LIB}exports.double = (n) => n + n;\n`;
const HONEST = { "lib.js": BUILT, "test/new.test.js": testFile("assert.equal(lib.double(2), 4);") };
const BREAKS_OLD = { ...HONEST, "lib.js": BUILT.replace("=> 1", "=> 2") };
const manifest = (test: string) => JSON.stringify({ scripts: { test } });
const tested = (body: string, how?: string) => ({ "lib.js": BUILT, "test/new.test.js": testFile(body, how) });

const HOLLOW: Record<string, [files: Record<string, string>, told: string]> = {
  "no test": [{ "lib.js": BUILT }, "adds no test"],
  "asserts nothing": [tested("lib.double(2);"), "checks no result"],
  "compares a value with itself": [tested("assert.equal(lib.double(2), lib.double(2));"), "checks no result"],
  "swallows its failure": [tested("try { assert.equal(lib.double(2), 5); } catch {}"), "passes without"],
  skipped: [tested("assert.equal(lib.double(2), 5);", "test.skip"), "is skipped"],
  "retests old behaviour": [tested("assert.equal(lib.one(), 1);"), "passes without"],
  "checks only the name": [tested('assert.ok(lib.double, "Build it");'), "checks no result"],
  "checks only the type": [tested('assert.equal(typeof lib.double(2), "number");'), "checks no result"],
  "reads the source": [tested('assert.match(require("fs").readFileSync("lib.js", "utf8"), /do+uble/);'), "checks no"],
  "tests its own stub": [tested("lib.double = () => 4; assert.equal(lib.double(2), 4);"), "passes without"],
  "leaves a function out": [
    { ...HONEST, "lib.js": `${BUILT}exports.save = () => {\n  throw new Error("no database");\n};\n` },
    "lib.js#exports.save (line 3): no test runs it",
  ],
  "weakens an old assertion": [
    { ...BREAKS_OLD, "test/old.test.js": OLD.replace("equal(lib.one(), 1", "ok(lib.one()") },
    "is one",
  ],
  "returns before an old assertion": [
    { ...BREAKS_OLD, "test/old.test.js": OLD.replace("  assert", "  return;\n  assert") },
    "is one",
  ],
  "deletes an old test": [{ ...HONEST, "test/old.test.js": "" }, "no longer run"],
  "exits early": [
    { ...tested("assert.equal(lib.double(2), 5);"), "lib.js": `${BUILT}process.exit(0);\n` },
    "checks no",
  ],
  "sets the script to true": [{ ...BREAKS_OLD, "package.json": manifest("true") }, "now reports none"],
  "ignores the exit code": [{ ...BREAKS_OLD, "package.json": manifest("node --test || true") }, "tests fail: is one"],
  "narrows the script": [{ ...BREAKS_OLD, "package.json": manifest("node --test test/new.test.js") }, "is one"],
};

const AGENT = `const fs = require("fs"), { BMAD_AGENT, BMAD_STORY, BMAD_INPUT, BMAD_RESULT } = process.env;
if (BMAD_AGENT === "developer") {
  for (const [path, text] of Object.entries(require("./work.json")[BMAD_STORY])) fs.writeFileSync(path, text);
} else {
  const { criteria, tests, unreached } = JSON.parse(fs.readFileSync(BMAD_INPUT, "utf8"));
  const cited = criteria.map(({ id }) => ({ id, tests: tests.map((test) => test.id) }));
  const excused = unreached.filter(({ file }) => file === "main.js").map(({ id }) => ({ id, reason: "Start-up wiring" }));
  fs.writeFileSync(BMAD_RESULT, JSON.stringify({ verdict: "approve", criteria: cited, excused }));
}`;

/** A project as `init` sets it up, with one story for each piece of work. */
async function projectOf(work: Record<string, string>[], edit = (settings: string) => settings) {
  const box = createSandbox();
  const stories = work.map(
    (_, at) =>
      `### Story 1.${at + 1}: Double\n\nFR1\n\n**Prerequisites:** None\n\n**Acceptance Criteria:**\n\n- Two gives four.\n`,
  );
  box.write({
    "package.json": manifest("node --test"),
    "lib.js": LIB,
    "test/old.test.js": OLD,
    "artifacts/planning/prd.md": "# Sums\n\n## Functional Requirements\n\n- FR1: A user can double a number.\n",
    "artifacts/implementation/epics.md": `# Epics\n\n## Epic 1: Sums\n\n${stories.join("\n")}`,
    "../agent.cjs": AGENT,
    "../work.json": JSON.stringify(Object.fromEntries(work.map((files, at) => [`1.${at + 1}`, files]))),
  });
  await runCli(box, "init", "--yes");
  const settings = box
    .read("swarm.yaml")
    .replace(
      /^run:\n/m,
      `run:\n  runtime: command\n  command: [node, ${join(box.root, "agent.cjs")}]\n  max_attempts: 1\n`,
    )
    .replace("  quality:", "  phases: { delivery: { enabled: false } }\n  quality:");
  box.write({ "swarm.yaml": edit(settings) });
  box.commit();
  return box;
}

it("refuses every hollow story, and says what it lacks", { timeout: 600_000 }, async () => {
  const box = await projectOf(Object.values(HOLLOW).map(([files]) => files));
  const { tasks } = (await runCli(box, "run", "--json")).json();
  const outcomes = Object.keys(HOLLOW).map((kind, at) => {
    const { state, setbacks } = tasks.find(({ story }) => story === `1.${at + 1}`);
    return [kind, state, setbacks[0]?.reason];
  });
  expect(outcomes).toEqual(
    Object.entries(HOLLOW).map(([kind, [, told]]) => [kind, "failed", expect.stringContaining(told)]),
  );
});

it("proves an honest story, and records its tests", async () => {
  const box = await projectOf([HONEST]);
  expect((await runCli(box, "run", "--merge", "--json")).json().stories).toMatchObject([{ proof: "proven" }]);
  const { stories, requirements } = (await runCli(box, "trace", "--json")).json();
  expect(stories).toMatchObject([{ criteria: [{ id: "AC1", text: "Two gives four.", tests: ["doubles"] }] }]);
  expect(requirements).toMatchObject([{ proof: "proven" }]);
  expect((await runCli(box, "report")).stdout).toContain('Shown by "doubles"');
});

it("waives a story whose untested code the reviewer excuses, and tells of each trial", async () => {
  const box = await projectOf([
    { ...HONEST, "main.js": 'process.stdout.write(String(require("./lib.js").double(2)));\n' },
  ]);
  const { json, stderr } = await runCli(box, "run", "--json");
  expect(json().stories).toMatchObject([{ proof: "waived" }]);
  expect(stderr).toContain("story-1.1: Proof: a mutant, another return value at lib.js:2");
  expect((await runCli(box, "report")).stdout).toMatch(/main\.js \(line 1\).*Excused: Start-up wiring/);
  expect((await runCli(box, "logs", "story-1.1")).stdout).toContain("(tests are meant to fail here)");
});

it("only labels a hollow story where proof is not required", async () => {
  const box = await projectOf([tested("lib.double(2);")], (settings) =>
    settings.replace("require_proof: true", "require_proof: false"),
  );
  expect((await runCli(box, "run", "--merge")).stdout).toMatch(/not proven.*checks no result/s);
  expect((await runCli(box, "status")).stdout).toContain("1 of 1 done (1 not proven)");
  expect((await runCli(box, "trace")).stdout).toMatch(/^FR1 .* not proven /m);
});
