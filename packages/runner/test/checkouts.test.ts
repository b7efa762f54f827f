// What agents and tests are given to work in, and what is taken from there.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { project } from "./project.js";

const shell =
  (script) =>
  ({ cwd }) =>
    void execSync(script, { cwd, stdio: "ignore" });
const ONCE = { maxAttempts: 1 };

test.each([
  ["relative", () => "../packages/lib"],
  ["absolute", (root) => join(root, "packages/lib")],
])(
  "a copied %s link into the checkout leads to the story's own code, and no write reaches the user's",
  async (_, target) => {
    const settings = { ...ONCE, copy: ["node_modules"], test: "grep -q good node_modules/lib/code" };
    const { root, commit, run } = await project({ 1.1: [] }, shell("echo bad > node_modules/lib/code"), settings);
    commit({ "packages/lib/code": "good", ".gitignore": "node_modules" });
    mkdirSync(join(root, "node_modules"));
    symlinkSync(target(root), join(root, "node_modules/lib"));
    writeFileSync(join(root, "packages/lib/code"), "good, and mine");
    expect((await run()).reason).toContain("The tests failed");
    expect(readFileSync(join(root, "packages/lib/code"), "utf8")).toBe("good, and mine");
  },
);

describe("tests that run another copy of the code", () => {
  const files = { "src/total.sh": "total=1\n", "test/total.sh": '. "${SHOP:-src}/total.sh"\n[ $total = 1 ]\n' };

  test("are refused before anything is spent", async () => {
    const { base, commit, calls, run } = await project({ 1.1: [] }, undefined, {
      test: 'SHOP="$ELSEWHERE" sh test/total.sh',
    });
    commit(files);
    await expect(run({ env: { ELSEWHERE: join(base, "project/src") } })).rejects.toMatchObject({
      code: "tests-run-other-code",
      message: expect.stringContaining("src/total.sh"),
    });
    expect(calls).toEqual([]);
  });

  test("are refused if the command goes to the user's checkout", async () => {
    const settings = {};
    const { root, commit, run } = await project({ 1.1: [] }, undefined, settings);
    settings.test = `cd ${root} && sh test/total.sh`;
    commit(files);
    await expect(run()).rejects.toMatchObject({ code: "tests-run-other-code" });
  });

  test.each([
    ["sh test/total.sh", []],
    ["true", [expect.stringContaining("will not notice")]],
  ])("are not confused with `%s`", async (command, expected) => {
    const { commit, run } = await project({ 1.1: [] }, undefined, { test: command });
    commit(files);
    const notices = [];
    expect((await run({ onNotice: (text) => notices.push(text) })).status).toBe("done");
    expect(notices.slice(1)).toEqual(expected);
  });
});

test("the whole commit is tested, although the user's checkout is sparse", async () => {
  const settings = { ...ONCE, test: "[ ! -e other/test.sh ] || sh other/test.sh" };
  const { git, commit, run } = await project({ 1.1: [] }, shell("touch broken"), settings);
  commit({ "other/test.sh": "[ ! -e broken ]" });
  git("sparse-checkout", "set", "docs");
  expect((await run()).reason).toContain("The tests failed");
});

test("what was copied in or set up is never work, whatever becomes of .gitignore", async () => {
  const agent = shell("echo other > .gitignore; git add --force .");
  const settings = { copy: [".env"], setup: "mkdir modules; touch modules/a" };
  const { root, git, commit, filesOn, run } = await project({ 1.1: [] }, agent, settings);
  commit({ ".gitignore": ".env\nmodules\n" });
  writeFileSync(join(root, ".env"), "KEY=mine");
  const { branch } = await run();
  expect(filesOn(branch).filter((path) => !path.startsWith("docs/"))).toEqual([".gitignore", "1.1"]);
  expect(git("log", "--patch", branch)).not.toContain("KEY=mine");
});

test("a file that the set-up made is work once the story fills it in", async () => {
  const settings = { setup: "echo {} > config.json; touch unused", test: "[ ! -e 1.1 ] || grep -q port config.json" };
  const { git, filesOn, run } = await project({ 1.1: [], 1.2: ["1.1"] }, shell("echo port > config.json"), settings);
  const { status, branch } = await run();
  expect([status, git("show", `${branch}:config.json`)]).toEqual(["done", "port"]);
  expect(filesOn(branch)).not.toContain("unused");
});

test("nothing that an agent does with git changes the user's repository", async () => {
  const script = [
    "git config user.name Agent; git config core.hooksPath /nowhere",
    "touch a; git add a; git stash; git tag agent; git branch agent; git branch -D mine; git tag -d v1",
    "git commit --allow-empty -m Agent; git update-ref refs/heads/main HEAD; git push origin HEAD:refs/heads/agent",
    "git reflog expire --expire=now --all; git gc --prune=now; git describe --always",
  ].join("; ");
  const { root, git, run } = await project({ 1.1: [] }, shell(script));
  git("branch", "mine");
  git("tag", "v1");
  git("remote", "add", "origin", root);
  const repository = () => [
    git("for-each-ref", "refs/heads/[am]*", "refs/tags", "refs/stash"),
    git("config", "--local", "--list"),
  ];
  const before = repository();
  expect((await run()).status).toBe("done");
  expect(repository()).toEqual(before);
  git("fsck");
});

test.each([
  ["an absolute link", "ln -s /etc/hostname out"],
  ["a link that climbs out", "mkdir a; ln -s ../../elsewhere a/out"],
  ["the path of its own folder", 'echo "$PWD/lib" > out'],
])("a story may not commit %s", async (_, script) => {
  const { run } = await project({ 1.1: [] }, shell(script), ONCE);
  expect((await run()).reason).toMatch(/points out of the repository: (a\/)?out/);
});

test("a link that stays inside is work", async () => {
  const { root, run } = await project({ 1.1: [] }, shell("mkdir a; ln -s ../docs a/in"));
  await run({ merge: true });
  expect(readlinkSync(join(root, "a/in"))).toBe("../docs");
});

test.each([["--depth=1"], ["--filter=blob:none"]])(
  "stories are built side by side in a clone made with %s",
  async (flag) => {
    const { base, root, git, commit, filesOn, run } = await project({ 1.1: [], 1.2: [] }, shell("git log --patch"));
    commit({ old: "one" });
    commit({ old: "two" });
    git("config", "uploadpack.allowFilter", "true");
    execSync(`mv project origin; git clone -q ${flag} file://${base}/origin project`, { cwd: base });
    const { status, branch } = await run();
    expect([status, existsSync(join(root, "old"))]).toEqual(["done", true]);
    expect(filesOn(branch)).toEqual(expect.arrayContaining(["1.1", "1.2"]));
  },
);

test("an agent's change to the user's checkout is told of", async () => {
  const stray = () => {
    commit({ mine: "" });
    writeFileSync(join(root, "docs/stray.md"), "");
  };
  const { root, commit, report, run } = await project({ 1.1: [] }, stray);
  expect((await run()).warnings).toEqual([expect.stringMatching(/checkout changed.*HEAD moved.*docs\/stray\.md/)]);
  expect(await report()).toContain("docs/stray.md");
});

describe("the set-up", () => {
  const CHAIN = { 1.1: [], 1.2: ["1.1"], 1.3: ["1.2"] };
  const counted = (base) => readFileSync(join(base, "setups"), "utf8").length;
  async function withSetup(agent, setup, test) {
    const settings = { ...ONCE, test };
    const made = await project(CHAIN, agent, settings);
    settings.setup = `printf . >> ${made.base}/setups; mkdir built; ${setup}`;
    made.commit({ ".gitignore": "built", needs: "one", "src/a": "good" });
    return made;
  }

  test("runs once for agents and tests, until a file that it reads changes", async () => {
    const { base, run } = await withSetup(undefined, "cp nee''ds built/", "cmp needs built/needs");
    expect([(await run()).status, counted(base)]).toEqual(["done", 1]);

    const changes = ({ cwd, story }) => {
      if (story === "1.2") writeFileSync(join(cwd, "needs"), "two");
    };
    const changed = await withSetup(changes, "cp nee''ds built/", "cmp needs built/needs");
    expect([(await changed.run()).status, counted(changed.base)]).toEqual(["done", 2]);
  });

  test.each([
    ["changes", "echo bad > src/a"],
    ["adds", "echo bad > src/b"],
  ])("runs again if it builds from sources that a story %s", async (_, script) => {
    const { run } = await withSetup(shell(script), "cat src/* > built/all", "! grep -q bad built/all");
    expect((await run()).reason).toContain("The tests failed");
  });

  test("is all that the tests find, beside the commit", async () => {
    const leaves = ({ cwd }) => {
      rmSync(join(cwd, "built"), { recursive: true });
      execSync("mkdir built; touch built/helper", { cwd });
    };
    const { run } = await withSetup(
      leaves,
      "true",
      "if [ -e 1.1 ]; then test -e built/helper; else touch built/helper; fi",
    );
    expect((await run()).reason).toContain("The tests failed");
  });
});

test("a story that leaves 1,300 files of a tool's goes back, and lands once they are gone", async () => {
  const agent = ({ cwd, attempt, brief }) => {
    if (attempt === 1) return shell("mkdir -p out/a; cd out/a; seq 1300 | xargs touch")({ cwd });
    if (brief.includes("out/a holds 1300 new files")) shell("rm -r out")({ cwd });
  };
  const { calls, filesOn, run } = await project({ 1.1: [] }, agent);
  const { status, branch } = await run();
  expect([status, calls.length, filesOn(branch).filter((path) => path.startsWith("out"))]).toEqual(["done", 2, []]);
});
