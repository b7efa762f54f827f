import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openGit } from "@bmad/git";
import { expect, it } from "vitest";
import { createStream, findCollisions, findStreamAt, getStream, moveProject, registerProject } from "../src/index.js";
import { commit, git, shop, write } from "./fixture.js";

const gitIn = (folder: string) => openGit(folder, process.env);

it.each([
  ["alone", "code/shop", "code/copy", "code/copy", "code/bmad-wt-cart"],
  ["with its worktrees", "code", "work", "work/shop", "work/bmad-wt-cart"],
])("takes the worktrees along to a repository that was copied %s", async (_how, from, to, copy, worktree) => {
  const { create, base, studio } = await shop();
  const stream = await create("cart");
  cpSync(join(base, from), join(base, to), { recursive: true });
  await moveProject(studio, gitIn(join(base, copy)), "shop");
  expect((await studio.streams.get(stream)).worktree).toBe(join(base, worktree));
  commit(join(base, worktree), { "cart.js": "cart" });
  rmSync(join(base, from), { recursive: true });
  expect(git(join(base, copy), "show", "stream/cart:cart.js")).toBe("cart");
});

it("refuses a copy that lacks a stream's commits, a clone, another repository and a plain folder", async () => {
  const { create, base, root, studio } = await shop();
  const { worktree } = await create("cart");
  cpSync(root, join(base, "copy"), { recursive: true });
  commit(worktree, { "cart.js": "cart" });
  git(base, "clone", root, "clone");
  git(base, "init", "other");
  commit(join(base, "other"), { "other.js": "" });
  write(base, { "plain/a.txt": "" });
  const refusals = {
    copy: "stream-left-behind",
    clone: "stream-left-behind",
    other: "not-this-project",
    plain: "not-this-project",
  };
  for (const [folder, code] of Object.entries(refusals)) {
    await expect(moveProject(studio, gitIn(join(base, folder)), "shop")).rejects.toMatchObject({ code });
  }
  expect((await studio.projects.get("shop")).repoPath).toBe(root);
});

it.each(["before", "after"])("brings back the streams of a project that was removed %s it moved", async (when) => {
  const { create, base, root, studio } = await shop();
  const { worktree } = await create("cart");
  if (when === "before") await studio.projects.remove("shop");
  renameSync(root, join(base, "store"));
  if (when === "after") await studio.projects.remove("shop");
  expect((await registerProject(studio, gitIn(join(base, "store")))).name).toBe("shop");
  expect(git(worktree, "branch", "--show-current")).toBe("stream/cart");
});

it("follows a worktree that git has moved", async () => {
  const { create, base, root, studio, workspace } = await shop();
  git(root, "worktree", "move", (await create("cart")).worktree, join(base, "here"));
  expect((await getStream(workspace, "cart")).worktree).toBe(join(base, "here"));
  git(root, "worktree", "move", join(base, "here"), join(base, "there"));
  expect((await findStreamAt(studio, gitIn(join(base, "there"))))?.name).toBe("cart");
});

it("lets repositories side by side have a stream of one name", async () => {
  const { create, base, studio } = await shop();
  await create("cart");
  git(base, "clone", "code/shop", "code/blog");
  const blog = gitIn(join(base, "code/blog"));
  const workspace = { studio, git: blog, project: await registerProject(studio, blog) };
  const { stream } = await createStream(workspace, { name: "cart" });
  expect(stream.worktree).toBe(join(base, "code/bmad-wt-blog-cart"));
});

it("keeps the marker out of a repository that is made later, and still follows it", async () => {
  const { base, studio } = await shop();
  write(base, { "notes/a.txt": "" });
  await registerProject(studio, gitIn(join(base, "notes")));
  renameSync(join(base, "notes"), join(base, "diary"));
  git(base, "init", "diary");
  expect(git(join(base, "diary"), "status", "--porcelain")).toBe("?? a.txt");
  expect((await registerProject(studio, gitIn(join(base, "diary")))).name).toBe("notes");
});

it("counts no collision with a stream that was squashed into the trunk", async () => {
  const { create, root, workspace } = await shop();
  commit((await create("cart")).worktree, { "app.js": "cart" });
  commit((await create("search")).worktree, { "app.js": "search" });
  git(root, "merge", "--squash", "stream/cart");
  for (const later of [{}, { "app.js": "later" }]) {
    commit(root, later);
    expect(await findCollisions(workspace)).toMatchObject({ conflicts: [], trunk: [{ stream: "search" }] });
  }
});
