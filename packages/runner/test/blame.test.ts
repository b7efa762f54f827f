// A story is charged only for its own failures.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./project.js";

test("a test that fails by chance costs no agent, and is in the report", async () => {
  const settings = { maxAttempts: 1 };
  const { base, calls, report, run } = await project({ 1.1: [] }, undefined, settings);
  settings.test = `[ ! -e 1.1 ] || [ -e ${base}/failed ] || { touch ${base}/failed; false; }`;
  expect([(await run()).status, calls.length]).toEqual(["done", 1]);
  expect(await report()).toMatch(/Flaky tests failed once[^]*Tests run again after a failure/);
});

test("a story that makes the tests fail three runs in four goes back", async () => {
  const settings = { maxAttempts: 1 };
  const { base, run } = await project({ 1.1: [] }, undefined, settings);
  settings.test = `[ ! -e 1.1 ] || { echo >> ${base}/tries; [ $(($(wc -l < ${base}/tries) % 4)) = 0 ]; }`;
  expect(await run()).toMatchObject({ status: "failed", reason: expect.stringContaining("fail some of the time") });
});

test("a check that fails by chance costs no agent, and is called so", async () => {
  const settings = { maxAttempts: 1 };
  const { base, run } = await project({ 1.1: [] }, undefined, settings);
  settings.checks = { lint: `[ ! -e 1.1 ] || [ -e ${base}/failed ] || { touch ${base}/failed; false; }` };
  expect(await run()).toMatchObject({ status: "done", flaky: { times: 1, tests: ["the lint check"] } });
});

test("if the test tool goes, the run stops and fails no story, and resume goes on", async () => {
  const settings = { maxAttempts: 1 };
  const loseTool = ({ story }) => {
    if (story === "1.1") rmSync(join(base, "tool"));
  };
  const { base, calls, run, resume } = await project({ 1.1: [], 1.2: ["1.1"] }, loseTool, settings);
  const install = () => writeFileSync(join(base, "tool"), "", { mode: 0o755 });
  settings.test = join(base, "tool");
  install();
  expect(await run()).toMatchObject({
    status: "failed",
    reason: expect.stringMatching(/no story is charged[^]*not found/),
    stories: [{ status: "pending" }, { status: "pending" }],
  });
  install();
  expect([(await resume()).status, calls]).toEqual(["done", ["developer:1.1", "developer:1.2"]]);
});

test.each([
  [{ message: "This is already implemented in src/pay.js." }, 1],
  [{ answer: { exists: true } }, 1],
  [{ message: "All done." }, 3],
])("an agent that changes nothing and says %j is called %i times, and is never done", async (result, count) => {
  const { calls, run } = await project({ 1.1: [] }, () => result, { maxAttempts: 3 });
  const { status, reason } = await run();
  expect([status, calls.length, reason.includes("run --story 1.1 --built")]).toEqual(["failed", count, count === 1]);
});

test("with --built, a story is tested as it is, with no developer", async () => {
  const { calls, run } = await project({ 1.1: [] });
  const { tasks } = await run({ asked: { stories: ["1.1"], built: true } });
  expect([tasks, calls]).toMatchObject([[{ state: "done", tests: { passed: true } }], []]);
});
