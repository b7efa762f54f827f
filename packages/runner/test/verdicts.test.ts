import { expect, test } from "vitest";
import { project } from "./shell-project.js";

const DEFECT = `answer '{"verdict":"changes","findings":[{"severity":"high","message":"FR2 takes no card."}]}'`;

test("QA's defects become a fix with a commit of that name, and QA then tests again", async () => {
  const agent = `[ "$BMAD_AGENT" != qa ] || if [ -e src/qa-fix ]; then answer '{"verdict":"pass"}'; else ${DEFECT}; fi`;
  const box = project({ settings: { disabledPhases: [] }, agent });
  const { status, branch } = await box.run();
  expect([status, ...box.calls().slice(2, 6)]).toEqual([
    "done",
    "qa:qa:1",
    "developer:qa-fix:1",
    "reviewer:qa-fix:1",
    "qa:qa:2",
  ]);
  expect(box.brief("developer:qa-fix:1")).toMatch(/FR2 takes no card[^]*FR2: A buyer can pay/);
  expect(box.brief("qa:qa:2")).toContain("FR2 takes no card.");
  expect(box.git("log", "--format=%s", branch, "--", "src/qa-fix")).toBe("Fix the defects that QA found");
  expect(await box.report()).toMatch(/## QA\n[^#]*takes no card[^#]*Passed\./);
});

test("a report that says FAIL and gives no verdict keeps the work from being merged, until it passes", async () => {
  const agent = `[ "$BMAD_AGENT" != qa ] || { printf '# Report\\n\\nFAIL. Do not ship: it takes no card.\\n' > "$BMAD_OUTPUT"; exit; }`;
  const box = project({ settings: { disabledPhases: [] }, agent });
  const failed = await box.run({ merge: true });
  expect(failed).toMatchObject({ status: "failed", merge: null, reason: expect.stringContaining("Do not ship") });
  expect(box.calls().filter((call) => call.startsWith("qa:"))).toHaveLength(2);
  box.setAgent("");
  expect((await box.resume({ retry: true })).status).toBe("done");
  expect(await box.report()).toContain("It gave no verdict.");
});

test("a story whose run ended before its QA gets it in the next run", async () => {
  const agent = '[ "$BMAD_STORY" != 1.2 ] || exit 1';
  const box = project({ stories: { 1.1: [], 1.2: [] }, settings: { disabledPhases: [], maxAttempts: 1 }, agent });
  const acceptance = async () => (await box.plan()).evidence["1.1"].acceptance.verdict;
  box.git("merge", (await box.run()).branch);
  expect(await acceptance()).toBe("due");
  const before = box.calls().length;
  expect((await box.run({ stories: ["1.1"], merge: true })).status).toBe("done");
  expect([box.calls().slice(before), await acceptance()]).toEqual([["qa:qa:1"], "not-run"]);
});

test("each agent hears only what is meant for it, and the report has the developer's admission", async () => {
  const box = project({
    agent: `case "$WHO" in
      developer:1.1:1) touch broken; echo "Amounts are in cents."; exit;;
      developer:1.1:2) rm broken; answer '{"summary":"Mended.","unmet":["AC1: not on Sundays"]}';; esac`,
  });
  const { branch } = await box.run();
  expect(box.brief("reviewer:1.1:2")).toContain("Not met: AC1: not on Sundays");
  expect(box.brief("reviewer:1.1:2")).not.toContain("the widget is broken");
  expect(box.git("show", `${branch}:artifacts/implementation/evidence/story-1.1.json`)).toMatch(/in cents.*Mended/);
  expect(await box.report()).toMatch(/are not met\n\n.*not on Sundays/);
});

test("the final review's findings go to a developer", async () => {
  const box = project({
    settings: { disabledPhases: [] },
    agent: `[ "$WHO" != reviewer:final-review:1 ] || { answer '{"verdict":"changes","findings":[{"message":"No index."}]}'; exit; }`,
  });
  const { status, branch } = await box.run();
  expect([status, box.brief("developer:final-review:2")]).toEqual(["done", expect.stringContaining("No index.")]);
  expect(box.filesOn(branch)).toContain("src/final-review");
});

const scenario = (name, input) =>
  `printf '%s\\n' 'const test = require("node:test"), assert = require("node:assert");' 'test("1.1 AC1 ${name}", () => assert.equal(require("../../lib.js")(${input}), ${input * 2}));' > "$BMAD_SCENARIOS/${name}.test.js"`;
const node = 'node --test --test-reporter=junit --test-reporter-destination="$BMAD_JUNIT"';

test("a library's scenarios are run by its own runner, and land only once they pass", async () => {
  const box = project({
    files: { "test/old.test.js": 'require("node:test")("old", () => {});\n' },
    settings: { disabledPhases: [], test: node, testFiles: `${node} "$@"` },
    agent: `case "$WHO" in
      developer:1.1:1) echo 'module.exports = () => 4;' > lib.js;;
      developer:qa-fix:1) [ ! -e test/scenarios ] || exit 1; echo 'module.exports = (n) => n * 2;' > lib.js;;
      qa:qa:1) ${scenario("three", 3)};;
      qa:qa:2) ${scenario("five", 5)};; esac`,
  });
  const { status, stories, branch, tasks } = await box.run();
  expect([status, stories], JSON.stringify(tasks.flatMap(({ setbacks }) => setbacks))).toMatchObject([
    "done",
    [{ acceptance: "passed" }],
  ]);
  expect(box.brief("developer:qa-fix:1")).toMatch(/1\.1 AC1 fails: Part 1\.1 is there[^]*4 == 6/);
  expect(box.filesOn(branch)).toEqual(
    expect.arrayContaining(["test/scenarios/three.test.js", "test/scenarios/five.test.js"]),
  );
  expect(box.brief("reviewer:final-review:1")).toContain('+test("1.1 AC1 five"');
});

test("a scenario that failed for the settings is run again once they are mended, with no call to QA or a developer", async () => {
  const box = project({
    files: { "test/old.test.js": 'require("node:test")("old", () => {});\n' },
    settings: { disabledPhases: [], test: node, testFiles: `${node} "$@"` },
    agent: `case "$WHO" in
      developer:1.1:1) echo 'module.exports = (n) => n * process.env.FACTOR;' > lib.js;;
      developer:qa-fix:*) answer '{"exists":true}'; exit;;
      qa:qa:1) ${scenario("three", 3)};; esac`,
  });
  expect((await box.run()).status).toBe("failed");
  const paid = box.calls().length;
  box.configure({ env: { FACTOR: "2" } });
  const { status, stories, tasks } = await box.resume({ retry: true });
  expect([status, stories], JSON.stringify(tasks.flatMap(({ setbacks }) => setbacks))).toMatchObject([
    "done",
    [{ acceptance: "passed" }],
  ]);
  expect(box.calls().slice(paid).join()).not.toMatch(/qa/);
});
