import { execSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { executorOn } from "./executor.js";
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

const developerCalls = (calls) => calls.filter((call) => call.startsWith("developer")).length;
/** An agent whose developer runs a script, and whose reviewer approves. `briefs` has what each was told. */
function scripted(scriptFor) {
  const briefs = { developer: [], reviewer: [] };
  function agent(call) {
    briefs[call.role].push(call.brief);
    if (call.role === "reviewer") return APPROVE;
    execSync(scriptFor(call), { cwd: call.cwd });
    return undefined;
  }
  return { agent, briefs };
}

test("additions whose order may matter go to the reviewer and not the developer, and the report lists them", async () => {
  const { agent, briefs } = scripted(({ story }) => `echo "use(${story});" >> app.js; echo "${story}" >> NEWS.md`);
  const { git, commit, calls, run, report } = await project(THREE, agent, { ...REVIEWED, maxAttempts: 1 });
  commit({ "app.js": "use(0);\n", "NEWS.md": "News\n" });
  const { status, branch } = await run();
  expect([status, developerCalls(calls), briefs.reviewer.length]).toEqual(["done", 3, 5]);
  expect(git("show", `${branch}:app.js`).split("\n")).toHaveLength(4);
  expect(briefs.reviewer.at(-1)).toMatch(/^ use\(1\.\d\);\n\+use/m);
  expect(briefs.reviewer.at(-1)).not.toContain("NEWS.md\n");
  expect(await report()).toMatch(/## Conflicts settled by rule\n[^#]*NEWS.md: both[^#]*app.js: both additions kept/);
});

test("a name or a migration's number that is taken twice goes back until it is not", async () => {
  const { agent, briefs } = scripted(({ story, attempt }) => {
    const add = story === "1.1" ? `cat fees.py - > new` : `cat - fees.py > new`;
    return [
      `echo "def fee(): return ${story}" | ${add}; mv new fees.py; touch migrations/0002_part${story.at(-1)}.py`,
      "true",
      `sed s/"fee(): return ${story}/tax(): return 2"/ fees.py > new; mv new fees.py`,
      `mv migrations/0002_part${story.at(-1)}.py migrations/0003_part.py`,
    ][attempt - 1];
  });
  const { commit, filesOn, run } = await project(TWO, agent, { maxAttempts: 3 });
  commit({ "fees.py": "a = 1\nb = 2\n", "migrations/0001_start.py": "" });
  const { status, branch } = await run();
  expect([status, filesOn(branch).filter((path) => path.includes("0002")).length]).toEqual(["done", 1]);
  expect(briefs.developer.find((brief) => brief.startsWith("# Story 1.1"))).toMatch(/alongside\n\n- Story 1.2/);
  expect(briefs.developer.slice(2).map((brief) => [brief.includes("`fee` is"), brief.includes("that number")])).toEqual(
    [
      [true, true],
      [true, true],
      [false, true],
    ],
  );
});

test("a generated file is written again with no agent, even where both sides wrote it alike", async () => {
  const generate = {
    "gen/": "ls parts > gen/list; ls parts | grep -c . > gen/count; touch stray",
    size: "ls parts | grep -c . > size",
  };
  const { agent } = scripted(({ story }) => `touch parts/${story}; ${Object.values(generate).join("; ")}; rm stray`);
  const { git, commit, calls, filesOn, run } = await project(THREE, agent, { ...REVIEWED, generate });
  commit({ "parts/0": "", "gen/list": "0\n", "gen/count": "1\n", size: "1\n" });
  const { branch } = await run();
  const shown = git("show", `${branch}:gen/list`, `${branch}:gen/count`, `${branch}:size`);
  expect([calls.length, shown, filesOn(branch).includes("stray")]).toEqual([6, "0\n1.1\n1.2\n1.3\n4\n4", false]);
});

test("a lockfile keeps an upgrade of either side, or else conflicts, as does a file whose generator fails", async () => {
  const lock = (...pins) =>
    pins.map((pin) => pin.replace(/(.+) (.+)/, '[[package]]\nname = "$1"\nversion = "$2"\n')).join("");
  const box = await executorOn({ "Cargo.lock": lock("z 1", "a 1"), made: "0" });
  const tool = `#!/bin/sh\ngrep -q '"b"' Cargo.lock || printf '${lock("b 1")}' >> Cargo.lock\n`;
  execSync("mkdir bin", { cwd: box.base });
  writeFileSync(join(box.base, "bin/cargo"), tool, { mode: 0o755 });
  const base = box.head();
  const [adds, upgrades, alsoUpgrades] = [
    ["z 1", "a 1", "b 1"],
    ["z 1", "a 2"],
    ["z 2", "a 1", "b 1"],
  ].map((pins, index) => {
    box.git("checkout", "--detach", base);
    box.commit({ "Cargo.lock": lock(...pins), ...(index > 0 && { made: String(index) }) });
    return box.head();
  });
  for (const sides of [
    [adds, upgrades],
    [upgrades, adds],
  ]) {
    const { tree, conflicts } = await box.combine(...sides);
    expect([conflicts, `${box.git("show", `${tree}:Cargo.lock`)}\n`]).toEqual([[], lock("z 1", "a 2", "b 1")]);
  }
  expect((await box.combine(upgrades, alsoUpgrades, { generate: { made: "false" } })).clashes).toEqual([
    { path: "Cargo.lock", reason: expect.stringContaining("keep the upgrades to a@2, z@2") },
    { path: "made", reason: "write it again with `false`" },
  ]);
});
