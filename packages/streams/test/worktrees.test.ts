import { chmodSync, existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openGit } from "@bmad/git";
import { expect, it } from "vitest";
import {
  addWorktree,
  createStream,
  findProject,
  registerProject,
  removeWorktree,
  streamAt,
  switchStream,
} from "../src/index.js";
import { commit, git, prd, shop, write } from "./fixture.js";

it("makes a branch and a worktree beside the repository, records the base, and leaves the checkout clean", async () => {
  const { create, root, base, studio } = await shop({ "docs/prd.md": prd("FR1: A shopper can pay.") });
  const stream = await create("cart");
  expect(stream).toMatchObject({
    branch: "stream/cart",
    worktree: join(base, "code/bmad-wt-cart"),
    trunk: { branch: "main" },
  });
  expect(stream.pending).toBeUndefined();
  expect(git(stream.worktree, "branch", "--show-current")).toBe("stream/cart");
  expect(git(root, "status", "--porcelain")).toBe("");
  expect(Object.keys(await studio.streams.base(stream))).toEqual(["FR1"]);
  expect((await streamAt(studio, stream.worktree))?.name).toBe("cart");
  expect(await streamAt(studio, root)).toBeUndefined();
  expect((await findProject(studio, openGit(stream.worktree, process.env)))?.name).toBe("shop");
  await expect(create("cart")).rejects.toMatchObject({ code: "stream-exists" });
  write(stream.folder, { "stream.json": "{" });
  await expect(streamAt(studio, stream.worktree)).rejects.toMatchObject({ code: "store-corrupt" });
});

it.each(["stream", "stream/cart", "stream/cart/old"])(
  "refuses when the branch %s exists, and leaves nothing",
  async (branch) => {
    const { create, root, base, studio, branches } = await shop();
    git(root, "branch", branch);
    await expect(create("cart")).rejects.toMatchObject({ code: "branch-exists" });
    expect(branches()).toEqual(["main", branch]);
    expect(readdirSync(join(base, "code"))).toEqual(["shop"]);
    expect(readdirSync(join(studio.root, "projects"))).toEqual(["shop"]);
  },
);

it("refuses a folder that a sibling repository's worktree has", async () => {
  const { create, base, studio, branches } = await shop();
  write(base, { "code/bmad-wt-cart/theirs.txt": "theirs" });
  await expect(create("cart")).rejects.toMatchObject({ code: "worktree-path-taken" });
  expect(branches()).toEqual(["main"]);
  expect((await studio.streams.list()).streams).toEqual([]);
});

it("takes everything back when git fails half way", async () => {
  const { create, root, base, studio, branches } = await shop();
  write(root, { ".git/hooks/post-checkout": "#!/bin/sh\nexit 1\n" });
  chmodSync(join(root, ".git/hooks/post-checkout"), 0o755);
  await expect(create("cart")).rejects.toMatchObject({ code: "git-failed" });
  expect(branches()).toEqual(["main"]);
  expect(readdirSync(join(base, "code"))).toEqual(["shop"]);
  expect(readdirSync(join(studio.root, "projects"))).toEqual(["shop"]);
});

it("works without git, but for worktrees", async () => {
  const { workspace, root } = await shop();
  const without = { ...workspace, git: openGit(root, { PATH: root }) };
  const { stream, diagnostics } = await createStream(without, { name: "cart" });
  expect(stream).toMatchObject({ branch: null, worktree: null });
  expect(diagnostics).toMatchObject([{ code: "no-git", message: expect.stringContaining("not installed") }]);
  await expect(addWorktree(without, "cart")).rejects.toMatchObject({ code: "no-git" });
  await expect(createStream(without, { name: "other", worktree: true })).rejects.toMatchObject({ code: "no-git" });
});

it("adds, removes and adds a worktree again, keeping the branch's commits", async () => {
  const { create, workspace, studio } = await shop();
  await studio.settings.update({ createWorktree: false });
  await create("cart");
  await expect(switchStream(workspace, "cart")).rejects.toMatchObject({ code: "no-worktree" });
  const { worktree } = await addWorktree(workspace, "cart");
  write(worktree, { "cart.js": "new" });
  await expect(removeWorktree(workspace, "cart")).rejects.toMatchObject({ code: "worktree-dirty" });
  commit(worktree, {});
  expect(await removeWorktree(workspace, "cart")).toMatchObject({ worktree: null, branch: "stream/cart" });
  expect(existsSync(worktree)).toBe(false);
  await addWorktree(workspace, "cart");
  rmSync(worktree, { recursive: true });
  await addWorktree(workspace, "cart");
  expect(existsSync(join(await switchStream(workspace, "cart"), "cart.js"))).toBe(true);
});

it.each([
  ["alone", "code/shop", "code/store", "code/store", "code/bmad-wt-cart"],
  ["with its worktrees", "code", "work", "work/shop", "work/bmad-wt-cart"],
])("links the worktrees again when the repository moves %s", async (_how, from, to, root, worktree) => {
  const { create, base, studio } = await shop();
  const stream = await create("cart");
  renameSync(join(base, from), join(base, to));
  expect(await registerProject(studio, openGit(join(base, root), process.env))).toMatchObject({
    name: "shop",
    repoPath: join(base, root),
  });
  expect((await studio.streams.get(stream)).worktree).toBe(join(base, worktree));
  expect(git(join(base, worktree), "branch", "--show-current")).toBe("stream/cart");
});

it.each([false, true])("finishes a creation that was cut short (worktree begun: %s)", async (begun) => {
  const { create, studio, root, base } = await shop();
  await studio.streams.create({ project: "shop", name: "cart", pending: { action: "create", branch: "stream/cart" } });
  git(root, "branch", "stream/cart");
  if (begun) {
    git(
      root,
      "worktree",
      "add",
      "--no-checkout",
      "--lock",
      "--reason=initializing",
      join(base, "code/bmad-wt-cart"),
      "stream/cart",
    );
  }
  const stream = await create("cart");
  expect(git(stream.worktree, "status", "--porcelain", "--branch")).toBe("## stream/cart");
  expect(stream.pending).toBeUndefined();
});
