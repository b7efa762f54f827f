import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./project.js";

const THREE = { 1.1: [], 1.2: [], 1.3: [] };
const TWO = { 1.1: [], 1.2: [] };
const REVIEWED = { team: ["developer", "reviewer"], requireReview: true };
const APPROVE = { answer: { verdict: "approve", findings: [] } };

test("added lines and a manifest's different keys are merged with no agent", async () => {
  const adds = ({ cwd, story }) => {
    appendFileSync(join(cwd, "routes"), `route ${story}\n`);
    const dependencies = { a: "1", [`b${story}`]: "1" };
    writeFileSync(join(cwd, "package.json"), `${JSON.stringify({ dependencies }, null, 2)}\n`);
  };
  const { git, commit, calls, run } = await project(THREE, adds);
  commit({ routes: "route home\n", "package.json": '{\n  "dependencies": {\n    "a": "1"\n  }\n}\n' });
  const { status, branch } = await run();
  expect([status, calls.length]).toEqual(["done", 3]);
  expect(git("show", `${branch}:routes`).split("\n").toSorted()).toEqual([
    "route 1.1",
    "route 1.2",
    "route 1.3",
    "route home",
  ]);
  expect(Object.keys(JSON.parse(git("show", `${branch}:package.json`)).dependencies)).toHaveLength(4);
});

test("the user's merge driver and the lockfile's own tool settle their files", async () => {
  const edits = ({ cwd, story }) => {
    for (const name of ["count", "Cargo.lock"]) writeFileSync(join(cwd, name), story);
  };
  const { base, git, commit, calls, run } = await project(TWO, edits);
  writeFileSync(join(base, "cargo"), "#!/bin/sh\necho 1.? > Cargo.lock\n", { mode: 0o755 });
  commit({ count: "0", "Cargo.lock": "", ".gitattributes": "count merge=both\n" });
  git("config", "merge.both.driver", "echo both > %A");
  const { branch } = await run({ env: { PATH: `${base}:${process.env.PATH}` } });
  expect([calls.length, git("show", `${branch}:count`), git("show", `${branch}:Cargo.lock`)]).toEqual([
    2,
    "both",
    "1.1 1.2",
  ]);
});

test("a conflict costs no attempt, is not lost twice, and only its resolution is reviewed again", async () => {
  const briefs = [];
  const agent = ({ cwd, story, role, attempt, brief }) => {
    if (role === "reviewer") return briefs.push({ attempt, brief }) && APPROVE;
    const names = attempt === 1 ? [story] : readFileSync(join(cwd, "shared"), "utf8").match(/^[\d. ]+$/gm);
    writeFileSync(join(cwd, "shared"), `${names.join(" ")}\n`);
  };
  const { git, commit, calls, run } = await project(THREE, agent, { ...REVIEWED, maxAttempts: 1 });
  commit({ shared: "none\n" });
  const { status, branch } = await run();
  expect([status, git("show", `${branch}:shared`).split(" ").toSorted()]).toEqual(["done", ["1.1", "1.2", "1.3"]]);
  expect(calls.filter((call) => call.startsWith("developer"))).toHaveLength(5);
  const { brief } = briefs.find(({ attempt }) => attempt === 2);
  expect([brief.includes("-<<<<<<<"), brief.includes("+It is all there")]).toEqual([true, false]);
});

test.each([
  ["-diff", "", "left conflict markers in data"],
  ["binary", "", "left conflict markers in data"],
  ["binary", "\0", "only one side of the conflict in data"],
])("a conflict that is left in a file marked %s is refused", async (attribute, byte, reason) => {
  const agent = ({ cwd, story, attempt }) => {
    if (attempt === 1) writeFileSync(join(cwd, "data"), `${byte}${story}\n`);
  };
  const { commit, run } = await project(TWO, agent, { maxAttempts: 1 });
  commit({ data: `${byte}none\n`, ".gitattributes": `data ${attribute}\n` });
  const { stories, reason: why } = await run();
  expect([stories.map(({ status }) => status).toSorted(), why]).toEqual([
    ["done", "failed"],
    expect.stringContaining(reason),
  ]);
});

test("two stories that fail together are shown as failing, and never as passed", async () => {
  const { report, run } = await project(TWO, undefined, { maxAttempts: 1, test: "! ls 1.1 1.2" });
  const { tasks } = await run();
  expect(tasks.find(({ state }) => state === "failed").tests.passed).toBe(false);
  expect(await report()).toMatch(/\| failed \| none \| failed: /);
});
