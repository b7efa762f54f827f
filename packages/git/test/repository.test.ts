import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  branchTip,
  changedFiles,
  describeObjects,
  findRepository,
  holdsChanges,
  listWorktrees,
  moveBranch,
  openGit,
  readBlobs,
  resolveCommit,
  treeFileSystem,
  trialMerge,
  uncommittedPaths,
} from "../src/index.js";

async function repository(files = { "a.txt": "one\n" }) {
  const base = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "git-")));
  onTestFinished(() => fs.rmSync(base, { recursive: true }));
  const root = join(base, "my repo");
  fs.mkdirSync(root);
  const git = openGit(root, process.env);
  function write(more) {
    for (const [path, text] of Object.entries(more)) {
      fs.mkdirSync(dirname(join(root, path)), { recursive: true });
      if (text === null) fs.rmSync(join(root, path));
      else fs.writeFileSync(join(root, path), text);
    }
  }
  /** On top of `parent`, if that is given. */
  async function commit(more, parent) {
    if (parent) await git.run(["switch", "--detach", parent]);
    write(more);
    await git.run(["add", "--all"]);
    await git.run(["commit", "--message=Change"]);
    return git.run(["rev-parse", "HEAD"]);
  }
  await git.run(["init", "--initial-branch=main"]);
  return { base, root, git, write, commit, first: await commit(files) };
}

test("finds the repository from a subfolder, even inside another repository's hook", async () => {
  const { base, root } = await repository({ "app/a.txt": "" });
  const git = openGit(join(root, "app"), { ...process.env, GIT_DIR: join(base, "elsewhere") });
  expect(await findRepository(git)).toEqual({ root, prefix: "app/", commonDir: join(root, ".git") });
  expect(await findRepository(git.at(base, { GIT_CEILING_DIRECTORIES: dirname(base) }))).toBeUndefined();
});

test("says so when git is missing, and never takes a ref for a flag", async () => {
  const { git, root } = await repository();
  await expect(openGit(root, { PATH: root }).run(["status"])).rejects.toMatchObject({ code: "git-unavailable" });
  expect(await resolveCommit(git, "--all")).toBeUndefined();
});

test("moves a branch only from where it is expected", async () => {
  const { git, commit, first } = await repository();
  const second = await commit({ "b.txt": "" });
  await moveBranch(git, "work", first, undefined);
  await expect(moveBranch(git, "work", second, undefined)).rejects.toMatchObject({ code: "git-failed" });
  await expect(moveBranch(git, "work", first, second)).rejects.toMatchObject({ code: "git-failed" });
  await moveBranch(git, "work", second, first);
  expect(await branchTip(git, "work")).toBe(second);
});

test("names odd paths as they are, and both ends of a rename", async () => {
  const { git, write, commit, first } = await repository();
  const odd = 'a "b"\n日本.txt';
  write({ [odd]: "one\n" });
  expect(await uncommittedPaths(git)).toEqual([odd]);
  expect(await changedFiles(git, first, await commit({ "a.txt": null }))).toEqual([
    { path: odd, change: "added" },
    { path: "a.txt", change: "deleted" },
  ]);
});

test("reads a commit as a file system, whatever the checkout holds", async () => {
  const { git, root, write, commit } = await repository({ "docs/prd.md": "committed", "docs/empty.md": "" });
  fs.symlinkSync("docs", join(root, "plan"));
  fs.symlinkSync("loop", join(root, "loop"));
  const tree = await treeFileSystem(git, await commit({}), "/p");
  write({ "docs/prd.md": "edited" });
  const texts = await Promise.all(["/p/plan/prd.md", "/p/docs/empty.md"].map((path) => tree.readFile(path)));
  expect(texts.map(String)).toEqual(["committed", ""]);
  expect((await tree.readdir("/p/docs")).map(({ name }) => name)).toEqual(["empty.md", "prd.md"]);
  for (const path of ["/p/loop", "/p/none", "/etc"]) {
    await expect(tree.stat(path)).rejects.toMatchObject({ code: "ENOENT" });
  }
});

test("a trial merge touches nothing", async () => {
  const { git, commit, first } = await repository();
  const ours = await commit({ "a.txt": "ours\n" });
  const theirs = await commit({ "a.txt": "theirs\n" }, first);
  expect((await trialMerge(git, ours, theirs)).conflicts).toEqual(["a.txt"]);
  expect(await listWorktrees(git)).toHaveLength(1);
  expect(await uncommittedPaths(git)).toEqual([]);
});

test("recognises a squash merge after later edits, but not a near copy", async () => {
  const { git, commit, first } = await repository();
  const work = await commit({ "a.txt": "two words\n" });
  await commit({ "a.txt": "two words\n", "b.txt": "" }, first);
  expect(await holdsChanges(git, await commit({ "a.txt": "three\n" }), work)).toBe(true);
  expect(await holdsChanges(git, await commit({ "a.txt": "two  words\n" }, first), work)).toBe(false);
});

test("an old git is refused, and is never taken to say that work is not merged", async () => {
  const { base, git, commit, first } = await repository();
  const [work, trunk] = [await commit({ "a.txt": "two\n" }), await commit({ "b.txt": "" }, first)];
  const script = `#!/bin/sh
case $1 in version) echo "git version 2.9.5" ;; merge-tree) exit 129 ;; *) PATH=$REAL_PATH exec git "$@" ;; esac`;
  fs.writeFileSync(join(base, "git"), script, { mode: 0o755 });
  const old = git.at(git.cwd, { PATH: base, REAL_PATH: process.env.PATH });
  const refusal = { code: "git-too-old", message: expect.stringContaining("this is 2.9") };
  await expect(holdsChanges(old, trunk, work)).rejects.toMatchObject(refusal);
  expect(await holdsChanges(git, trunk, work)).toBe(false);
});

test("answers about objects stay in step, whatever their size and their names", async () => {
  const large = "blob 1\n".repeat(100_000);
  const { git } = await repository({ large, empty: "", "a\nb": "two lines", "sub/file": "" });
  const names = ["large", "gone\nblob 3\n", "empty", "sub", "gone", "a\nb"].map((path) => `HEAD:${path}`);
  const [blobs, objects] = await Promise.all([readBlobs(git, names), describeObjects(git, names)]);
  expect(blobs.map((blob) => blob?.toString())).toEqual([large, undefined, "", undefined, undefined, "two lines"]);
  expect(objects.map((object) => object?.type)).toEqual(["blob", undefined, "blob", "tree", undefined, "blob"]);
});

test("objects are read as they are now, also after git has failed", async () => {
  const { git, commit } = await repository();
  const read = async () => (await readBlobs(git, ["main:a.txt"]))[0].toString();
  expect(await read()).toBe("one\n");
  await commit({ "a.txt": "two\n" });
  await git.run(["gc", "--quiet"]);
  expect(await read()).toBe("two\n");
  await expect(readBlobs(git, ["main:../outside"])).rejects.toMatchObject({ code: "git-failed" });
  expect(await read()).toBe("two\n");
  await expect(readBlobs(git.at("/no/such/folder"), ["HEAD"])).rejects.toMatchObject({ code: "git-unavailable" });
});
