// One set-up serves many jobs, and none of them can tell that another was there.
import { execSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { executorOn } from "./executor.js";

const FILES = { ".gitignore": "node_modules\nbuild\n.env\n", "package-lock.json": "one", "src/a": "a" };
const INSTALL = [
  "ls . src > /dev/null",
  "mkdir -p node_modules/a node_modules/b",
  "cat package-l''ock.json > node_modules/a/index",
  "echo b > node_modules/b/index",
  "ln -s a node_modules/link",
].join("; ");
const DESCRIBE =
  "find . -name .git -prune -o -type f -exec cksum {} + -o -print | sort; ls -lR src node_modules | cut -c1-10; git status --short";

test("each job starts clean, whatever the one before it did", async () => {
  const box = await executorOn(FILES, { setup: `${INSTALL}; mkdir -p build/out` });
  box.git("update-index", "--add", "--cacheinfo", `160000,${box.head()},module`);
  box.git("commit", "--message=Add a submodule");
  const clean = (await box.command(DESCRIBE)).output;
  for (const mess of [
    "echo compiled > build/out/a.js",
    "cp -p node_modules/a/index old; printf two > node_modules/a/index; touch -r old node_modules/a/index",
    "cd node_modules; mv a c; mv b a; mv c b",
    "mkdir node_modules/.cache; rm node_modules/link; chmod 700 node_modules/b/index",
    "rm -r node_modules/a; ln -s ../src node_modules/a",
    "chmod 500 node_modules/a",
    "rm -r node_modules build src",
    "printf b > src/a; touch module/file; rm .git; git init -q",
  ]) {
    await box.agent(mess);
    expect([mess, (await box.command(DESCRIBE)).output]).toEqual([mess, clean]);
  }
  expect(box.setups()).toBe(1);
});

test("jobs that start together share one set-up, and no write of one reaches another", async () => {
  const box = await executorOn(FILES, { setup: INSTALL });
  const script = (name) =>
    `echo ${name} > node_modules/a/index; touch "$BASE/${name}"; until ls "$BASE"/x "$BASE"/y "$BASE"/z > /dev/null 2>&1; do sleep 0.05; done; cat node_modules/a/index`;
  const results = await Promise.all(["x", "y", "z"].map((name) => box.command(script(name))));
  expect([results.map(({ output }) => output.trim()), box.setups()]).toEqual([["x", "y", "z"], 1]);
});

test("an install runs once for each lockfile, and not in a second run", async () => {
  const box = await executorOn(FILES, { setup: INSTALL });
  const installed = async (commit) => (await box.command("cat node_modules/a/index", { commit })).output;
  const first = box.head();
  expect(await installed(first)).toBe("one");
  box.commit({ "src/new": "", "new/file": "" });
  expect([await installed(box.head()), box.setups()]).toEqual(["one", 1]);
  box.commit({ "package-lock.json": "two" });
  expect([await installed(box.head()), await installed(first), box.setups()]).toEqual(["two", "one", 2]);
  await box.reopen();
  expect(readdirSync(box.repo.scratch)).toEqual([]);
  expect([await installed(box.head()), await installed(first), box.setups()]).toEqual(["two", "one", 2]);
});

test("a set-up that writes down the names of files runs again for a new one", async () => {
  const box = await executorOn(FILES, { setup: `${INSTALL}; mkdir build; ls src > build/list` });
  await box.command("true");
  box.commit({ "src/b": "" });
  expect((await box.command("cat build/list")).output).toBe("a\nb\n");
});

describe("a later run sets up again", () => {
  test.each([
    ["if a program on PATH has changed", (box) => box.write({ "../bin/node": "" })],
    ["if a copied file has", (box) => box.write({ ".env": "REGISTRY=other" })],
    ["if the saved files were deleted", (box) => execSync(`rm -r ${box.repo.scratch}.setups/*/files`)],
  ])("%s", async (_, change) => {
    const box = await executorOn(FILES, { setup: INSTALL, copy: [".env"] });
    box.write({ ".env": "REGISTRY=one" });
    await box.command("true");
    await box.reopen();
    change(box);
    expect([(await box.command("cat node_modules/a/index")).output, box.setups()]).toEqual(["one", 2]);
  });

  test("if its first command fails, but not if a later one does", async () => {
    const box = await executorOn(FILES, { setup: `${INSTALL}; cp "$BASE/system" node_modules/` });
    const matches = () => box.command('cmp "$BASE/system" node_modules/system');
    box.write({ "../system": "old" });
    await matches();
    await box.reopen();
    box.write({ "../system": "upgraded" });
    expect([(await matches()).exitCode, box.setups()]).toEqual([0, 2]);
    await box.reopen();
    expect([(await matches()).exitCode, (await box.command("false")).exitCode, box.setups()]).toEqual([0, 1, 2]);
  });
});

test.each([[".env"], ["build"]])("no copy of %s outlasts the run", async (path) => {
  const box = await executorOn(FILES, { setup: INSTALL, copy: [path] });
  box.write({ ".env": "KEY=mine", "build/key": "KEY=mine" });
  await box.command(`rm -r ${path}`);
  expect((await box.command(`grep -rq mine ${path}`)).exitCode).toBe(0);
  await box.reopen();
  await expect.poll(() => execSync("grep -rl KEY=mine scratch || true", { cwd: box.base }).toString()).toBe("");
});

describe("what names its own checkout", () => {
  const together = (box, command) => {
    const meet = 'touch "$BASE/at-$BMAD_SLOT"; until ls "$BASE"/at-0 "$BASE"/at-1 >/dev/null 2>&1; do sleep 0.05; done';
    return Promise.all([0, 1].map(async () => (await box.command(`${meet}; ${command}`)).exitCode));
  };

  test("is rewritten in a script or a link, as those of a virtual environment are", async () => {
    const setup = `mkdir build; echo "echo $PWD/src" > build/run; chmod +x build/run; ln -s "$PWD/src" build/link; printf '\\0%s' "$PWD" > build/a.pyc`;
    const box = await executorOn(FILES, { setup });
    const isOwn = '[ "$(build/run)" = "$PWD/src" ] && [ "$(readlink build/link)" = "$PWD/src" ]';
    expect([await together(box, isOwn), box.setups()]).toEqual([[0, 0], 1]);
  });

  test("is made in each checkout if it is compiled", async () => {
    const box = await executorOn(FILES, { setup: `mkdir build; printf '\\0%s' "$PWD" > build/program` });
    const isOwn = 'grep -q "$PWD" build/program';
    expect([await together(box, isOwn), box.setups()]).toEqual([[0, 0], 2]);
    expect([(await box.command(isOwn)).exitCode, box.setups()]).toEqual([0, 2]);
  });

  test("includes a submodule that the set-up fetched", async () => {
    const allowed = "git -c protocol.file.allow=always submodule";
    const box = await executorOn(FILES, { setup: `${allowed} -q update --init` });
    execSync(`git clone -q . ../library; ${allowed} -q add "$PWD/../library" library`, { cwd: box.root });
    box.commit();
    const isOwn = '[ -e library/src/a ] && [ "$(git -C library rev-parse --show-toplevel)" = "$PWD/library" ]';
    expect([await together(box, isOwn), box.setups()]).toEqual([[0, 0], 1]);
  });
});

describe("an agent's work", () => {
  const changed = (box, { work }) => box.git("diff", "--name-only", work.base, work.commit).split("\n");

  test("includes a file in a folder that the set-up left empty, and what is left out is named", async () => {
    const setup = `${INSTALL}; mkdir migrations logs; touch logs/a.log`;
    const box = await executorOn({ ...FILES, ".gitignore": `${FILES[".gitignore"]}*.log` }, { setup, copy: [".env"] });
    box.write({ ".env": "A=1" });
    expect((await box.agent("touch new; mkdir node_modules/.vite")).leftOut).toBeUndefined();
    const result = await box.agent(
      "touch migrations/1.sql logs/index.js; echo B=2 >> .env; mkdir build; touch build/tool node_modules/b/index",
    );
    expect(changed(box, result)).toEqual(["logs/index.js", "migrations/1.sql"]);
    expect(result.leftOut).toEqual([".env", "build/", "node_modules/b/index"]);
  });

  test.each([["rm .git"], ["rm .git; git init; git add .; git commit -m Scaffold"]])(
    "is kept after `%s`",
    async (script) => {
      const box = await executorOn(FILES);
      expect(changed(box, await box.agent(`touch before; ${script}; touch after`))).toEqual(["after", "before"]);
      expect((await box.agent("git log --format=%H")).message.trim()).toBe(box.head());
    },
  );

  test("leaves no secret and no large file among the user's objects", async () => {
    const key = ["ghp", "Zq8xK2mW9vB4nR7tY1uP5sD3fG6hJ0aLcE2i"].join("_");
    const box = await executorOn({ ...FILES, "data.csv": "1,2\n".repeat(1_300_000) }, { copy: [".env"] });
    box.write({ ".env": "NAME=copied-in" });
    const { work } = await box.agent(
      // In two parts, since a whole key would be redacted from the brief.
      `echo ${key.slice(0, 9)}""${key.slice(9)} | tee src/key >> data.csv; head -c 6000000 /dev/zero > large; echo kept > src/b; git add -f .env`,
    );
    expect(box.git("show", `${work.commit}:src/b`)).toBe("kept");
    expect(box.git("diff", work.base, work.commit, "data.csv")).toContain("+[removed by bmad-swarm");
    const all = execSync("git cat-file --batch-all-objects --batch", { cwd: box.root, maxBuffer: 1e8 });
    expect([key, "copied-in", "blob 6000000"].filter((text) => all.includes(text))).toEqual([]);
    box.git("fsck", "--connectivity-only", work.commit);
  });
});
