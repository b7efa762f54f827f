// Proof lasts only while it is true.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { checkPlan, tracePlan } from "@bmad/gates";
import { expect, test } from "vitest";
import { project } from "./shell-project.js";

const NODE_TEST = `${process.execPath} --test --test-reporter=junit --test-reporter-destination="$BMAD_JUNIT"`;

const AGENT = String.raw`
code() { echo "exports.$1 = (a) => { return a * $2; };" > $1.js; }
check() { printf 'const assert = require("node:assert");\nconst { test } = require("node:test");\nconst { %s } = require("./%s.js");\ntest("%s works", () => {\n  %s\n});\n' $2 $2 $2 "$3" > $1; }
build() { code $1 $2; check $1.test.js $1 "assert.equal($1(1), $2);"; }
case "$WHO" in
  developer:1.1:1) build double 2;;
  developer:1.2:1) build triple 3; check double.test.js double "";;
  developer:1.2:2) rm double.test.js; check twice.test.js double "assert.strictEqual(double(4), 8);";;
  developer:1.3:1) build tenfold 10; rm twice.test.js;;
  reviewer:1.1:*) own=double;;
  reviewer:1.2:*) own=triple;;
  reviewer:1.3:*) own=tenfold; accepted='{"test":"double works","reason":"Nobody doubles."}';;
esac
[ -z "$own" ] || answer '{"verdict":"approve","criteria":[{"id":"AC1","tests":["'$own' works"]}],"accepted":['"$accepted"']}'
exit`;

test("a story may rewrite and move an earlier story's test, but not empty it; and once it is gone, so is the proof", async () => {
  const box = project({
    stories: { 1.1: [], 1.2: ["1.1"], 1.3: ["1.2"] },
    agent: AGENT,
    settings: { requireProof: true, test: NODE_TEST, testFiles: `${NODE_TEST} "$@"` },
  });
  const proofs = async () => tracePlan(await box.plan()).stories.map(({ proof }) => proof);
  const lost = async () =>
    checkPlan(await box.plan()).flatMap(({ code, message }) => (code === "lost-proof" ? message : []));

  const first = await box.run({ stories: ["1.1", "1.2"], merge: true });
  expect(first.tasks.map(({ setbacks }) => setbacks.map(({ reason }) => reason))).toEqual([
    [],
    [expect.stringMatching(/double works" no longer notices.*story 1.1 would no longer be proven/)],
  ]);
  expect([await proofs(), await lost()]).toEqual([["proven", "proven", undefined], []]);
  expect(Object.values((await box.plan()).evidence["1.1"].files.tests)).toEqual([
    { file: "twice.test.js", name: "double works" },
  ]);

  await box.run({ merge: true });
  expect(await proofs()).toEqual(["unproven", "proven", "proven"]);
  expect(tracePlan(await box.plan()).stories[0].criteria).toMatchObject([{ tests: [] }]);
  expect(await lost()).toEqual([expect.stringMatching(/1.1 is no longer proven.*no longer runs, since story-1.3/)]);

  box.write({ "test/moved.js": box.read("triple.test.js") });
  rmSync(join(box.root, "triple.test.js"));
  expect(await proofs()).toEqual(["unproven", "proven", "proven"]);
  rmSync(join(box.root, "test/moved.js"));
  expect(await proofs()).toEqual(["unproven", "unproven", "proven"]);
}, 240_000);
