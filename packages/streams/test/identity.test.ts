import { mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openGit } from "@bmad/git";
import { expect, it } from "vitest";
import { archiveStream, findProject, moveProject, registerProject, restoreStream } from "../src/index.js";
import { collectGarbage, commit, git, shop, write } from "./fixture.js";

const gitIn = (folder: string) => openGit(folder, process.env);

async function withCart() {
  const project = await shop();
  const { studio, base } = project;
  await project.create("cart", false);
  return {
    ...project,
    add: async (folder: string, name?: string) => (await registerProject(studio, gitIn(folder), name)).name,
    streamsOf: async (name: string) => {
      const { streams, diagnostics } = await studio.streams.list({ project: name });
      return [...streams.map((stream) => stream.name), ...diagnostics];
    },
    unrelatedAt: (folder: string) => {
      git(base, "init", folder);
      commit(folder, { "other.js": "" });
      return folder;
    },
  };
}

it.each([
  ["under another name", false, "store"],
  ["after a move", true, undefined],
  ["after a move, under another name", true, "store"],
])("brings back the streams of a removed project that is added %s", async (_how, moves, name) => {
  const { studio, root, base, add, streamsOf } = await withCart();
  await studio.projects.remove("shop");
  if (moves) renameSync(root, join(base, "moved"));
  expect(await add(moves ? join(base, "moved") : root, name)).toBe(name ?? "shop");
  expect(await streamsOf(name ?? "shop")).toEqual(["cart"]);
});

it.each([
  ["a removed project's path", true, true, undefined],
  ["a removed project's path and name", true, true, "shop"],
  ["a registered project's path", false, true, undefined],
  ["a missing project's name", false, false, "shop"],
])("takes an unrelated repository with %s for a new project", async (_what, isRemoved, isAtPath, name) => {
  const { studio, root, base, add, streamsOf, unrelatedAt } = await withCart();
  if (isRemoved) await studio.projects.remove("shop");
  renameSync(root, join(base, "moved"));
  const other = unrelatedAt(isAtPath ? root : join(base, "other"));
  expect(await findProject(studio, gitIn(other))).toBeUndefined();
  expect(await add(other, name)).toBe(name ?? "shop-2");
  expect(await streamsOf(name ?? "shop-2")).toEqual([]);
  expect(await streamsOf(await add(join(base, "moved")))).toEqual(["cart"]);
});

it("gives no streams to a clone of a project that is still there, nor to another folder of its repository", async () => {
  const { studio, root, base, add, streamsOf } = await withCart();
  await studio.projects.remove("shop");
  git(base, "clone", root, "clone");
  expect(await streamsOf(await add(join(base, "clone")))).toEqual([]);
  renameSync(root, join(base, "moved"));
  mkdirSync(join(base, "moved/docs"));
  expect(await streamsOf(await add(join(base, "moved/docs")))).toEqual([]);
});

it("knows a project whose history was rewritten", async () => {
  const { root, add } = await withCart();
  git(root, "commit", "--amend", "--message", "Another first commit");
  collectGarbage(root);
  expect(await add(root)).toBe("shop");
});

it("renames a project, but not to another's name", async () => {
  const { studio, root, base, add, streamsOf, unrelatedAt } = await withCart();
  await add(unrelatedAt(join(base, "blog")));
  await expect(studio.projects.rename("shop", "blog")).rejects.toMatchObject({ code: "project-exists" });
  await studio.projects.rename("shop", "store");
  expect([await add(root), await streamsOf("store"), await streamsOf("shop")]).toEqual(["store", ["cart"], []]);
});

it("reports a damaged stream under its own project alone", async () => {
  const { studio, base, add, streamsOf, unrelatedAt } = await withCart();
  await add(unrelatedAt(join(base, "blog")));
  write(studio.root, { "projects/shop-cart/stream.json": "{" });
  expect([await streamsOf("shop"), await streamsOf("blog")]).toMatchObject([[{ code: "store-corrupt" }], []]);
});

it("keeps the record of commits that a clone lacks, once the original is gone", async () => {
  const { studio, root, base, create, workspace } = await shop();
  commit((await create("cart")).worktree, { "cart.js": "cart" });
  const { lastCommit } = (await archiveStream(workspace, "cart", { outcome: "abandoned", unmerged: "delete" })).stream;
  git(base, "clone", "--no-local", root, "clone");
  rmSync(root, { recursive: true });
  const clone = gitIn(join(base, "clone"));
  await expect(moveProject(studio, clone, "shop")).rejects.toMatchObject({ code: "stream-left-behind" });
  expect(
    await restoreStream({ studio, git: clone, project: await registerProject(studio, clone) }, "cart"),
  ).toMatchObject({
    stream: { branch: null, lastCommit },
    diagnostics: [{ code: "commits-gone" }],
  });
});
