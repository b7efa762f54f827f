import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { archiveStream, findCollisions } from "../src/index.js";
import { commit, git, prd, shop, write } from "./fixture.js";

const TRUNK = [
  "FR1: A shopper can browse.",
  "FR2: A shopper can pay.",
  "FR3: A shopper can return goods.",
  "FR4: A clerk can refund.",
  "FR5: A clerk can restock.",
];

it("names the files that would conflict, not those that both merely change, and touches no checkout", async () => {
  const { create, workspace, root } = await shop();
  const [a, b, c] = [await create("a"), await create("b"), await create("c")];
  commit(a.worktree, { "app.js": "1\ntwo\nthree\n", "naïve name.js": "a" });
  commit(b.worktree, { "app.js": "uno\ntwo\nthree\n", "naïve name.js": "b" });
  commit(c.worktree, { "app.js": "one\ntwo\n3\n" });
  write(a.worktree, { "draft.js": "" });
  expect(await findCollisions(workspace)).toEqual({
    conflicts: [{ streams: ["a", "b"], files: ["app.js", "naïve name.js"], requirements: [] }],
    trunk: [],
    order: ["c", "a", "b"],
    diagnostics: [],
  });
  expect([root, a.worktree].map((folder) => git(folder, "status", "--porcelain"))).toEqual(["", "?? draft.js"]);
});

it("sees a file against a folder, a deletion against an edit, and a conflict with the trunk", async () => {
  const { create, workspace, root } = await shop();
  const [a, b, c] = [await create("a"), await create("b"), await create("c")];
  commit(a.worktree, { lib: "file", "app.js": "edited" });
  commit(b.worktree, { "lib/index.js": "folder", "late.js": "b" });
  rmSync(join(c.worktree, "app.js"));
  commit(c.worktree, {});
  commit(root, { "late.js": "trunk" });
  const { conflicts, trunk, order } = await findCollisions(workspace);
  expect(conflicts).toMatchObject([
    { streams: ["a", "b"], files: ["lib"] },
    { streams: ["a", "c"], files: ["app.js"] },
  ]);
  expect(trunk).toEqual([{ stream: "b", files: ["late.js"], requirements: [] }]);
  expect(order).toEqual(["c", "a", "b"]);
});

it("names the trunk's requirements that both change, in the store or on a branch", async () => {
  const { create, workspace } = await shop({ "docs/prd.md": prd(...TRUNK) });
  const [delta, copy, branch, layout] = [
    await create("delta", false),
    await create("copy", false),
    await create("branch"),
    await create("layout", false),
  ];
  write(delta.folder, {
    "prd.md": prd("FR2: A shopper can pay by card.", "FR3: A shopper can swap goods.", "FR9: New here."),
  });
  write(copy.folder, { "prd.md": prd(...TRUNK.filter((line) => !line.startsWith("FR3")), "FR9: New there.") });
  commit(branch.worktree, { "docs/prd.md": prd(...TRUNK.with(1, "FR2: A shopper can pay later.")) });
  write(layout.folder, { "prd.md": prd(...TRUNK.map((line) => line.replace(/^(FR\d):/, "**$1:**"))) });
  expect((await findCollisions(workspace)).conflicts).toEqual([
    { streams: ["delta", "copy"], files: [], requirements: ["FR3"] },
    { streams: ["delta", "branch"], files: [], requirements: ["FR2"] },
  ]);
});

it("does not blame streams for what the trunk changed after they were made", async () => {
  const { create, workspace, root } = await shop({ "docs/prd.md": prd(...TRUNK) });
  const [a, b] = [await create("a", false), await create("b", false)];
  write(a.folder, { "prd.md": prd(...TRUNK) });
  write(b.folder, { "prd.md": prd(...TRUNK.with(0, "FR1: A shopper can search.")) });
  commit(root, { "docs/prd.md": prd(...TRUNK.with(0, "FR1: Anyone can browse.")) });
  expect((await findCollisions(workspace)).conflicts).toEqual([]);
});

it.each(["the store", "its branch"])(
  "has a stream clash with the trunk once its rival in %s is merged",
  async (where) => {
    const { create, workspace } = await shop({ "docs/prd.md": prd(...TRUNK) });
    const reworded = (how: string) => ({ "prd.md": prd(...TRUNK.with(1, `FR2: A shopper can pay ${how}.`)) });
    const [card, later, same] = [await create("card"), await create("later", false), await create("same", false)];
    if (where === "the store") write(card.folder, reworded("by card"));
    else commit(join(card.worktree, "docs"), reworded("by card"));
    write(later.folder, reworded("later"));
    write(same.folder, reworded("by card"));
    await archiveStream(workspace, "card", { outcome: "merged", unmerged: "merge" });
    write((await create("newer", false)).folder, reworded("twice"));
    expect((await findCollisions(workspace)).trunk).toEqual([{ stream: "later", files: [], requirements: ["FR2"] }]);
  },
);
