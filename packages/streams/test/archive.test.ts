import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { streamRef } from "@bmad/artifact-store";
import { expect, it } from "vitest";
import { addWorktree, archiveStream, inspectStream, restoreStream } from "../src/index.js";
import { commit, git, shop, write } from "./fixture.js";

async function withCart(files?: Record<string, string>) {
  const project = await shop();
  const stream = await project.create("cart");
  write(stream.folder, { "prd.md": "# Cart" });
  if (files) commit(stream.worktree, files);
  return {
    ...project,
    stream,
    archive: (outcome, unmerged?) => archiveStream(project.workspace, "cart", { outcome, unmerged }),
  };
}

it("says that a branch without commits is empty, and removes it", async () => {
  const { archive, stream, studio, branches } = await withCart();
  write(stream.worktree, { "node_modules/left-pad/index.js": "" });
  const result = await archive("merged");
  expect(result.diagnostics).toMatchObject([{ code: "branch-empty", severity: "warning" }]);
  expect(result.stream).toMatchObject({ status: "archived", outcome: "merged", worktree: null, branch: null });
  expect(readFileSync(join(studio.root, "projects/archive/shop-cart/prd.md"), "utf8")).toBe("# Cart");
  expect(existsSync(stream.worktree)).toBe(false);
  expect(branches()).toEqual(["main"]);
  await expect(archive("abandoned")).rejects.toMatchObject({ code: "stream-archived" });
});

it("wants a choice for unmerged commits, and keeps them if told to", async () => {
  const { archive, stream } = await withCart({ "cart.js": "cart" });
  await expect(archive("abandoned")).rejects.toMatchObject({ code: "unmerged-work" });
  const result = await archive("merged", "keep");
  expect(result.stream).toMatchObject({ status: "archived", worktree: stream.worktree, branch: "stream/cart" });
  expect(result.diagnostics).toMatchObject([{ code: "branch-unmerged", severity: "warning" }]);
});

it.each(["notes.txt", ".env", "app.js"])("never deletes an uncommitted %s", async (file) => {
  const { archive, stream } = await withCart();
  write(stream.worktree, { [file]: "mine" });
  await expect(archive("abandoned", "delete")).rejects.toMatchObject({
    code: "worktree-dirty",
    message: expect.stringContaining(file),
  });
  await archive("abandoned", "keep");
  expect(readFileSync(join(stream.worktree, file), "utf8")).toBe("mine");
});

it("never deletes a worktree that has left its branch", async () => {
  const { archive, stream } = await withCart();
  git(stream.worktree, "checkout", "--detach");
  commit(stream.worktree, { "cart.js": "on no branch" });
  await expect(archive("abandoned", "delete")).rejects.toMatchObject({ code: "worktree-dirty" });
});

it("recognises a squash merge, even after the trunk changed the same lines, until the branch moves on", async () => {
  const { root, stream, workspace } = await withCart({ "app.js": "one\n2\nthree\n" });
  const state = async () => (await inspectStream(workspace, stream)).branch.state;
  commit(stream.worktree, { "cart.js": "cart" });
  expect(await state()).toBe("unmerged");
  git(root, "merge", "--squash", "stream/cart");
  commit(root, {});
  commit(root, { "app.js": "one\nII\nthree\n" });
  expect(await state()).toBe("merged");
  commit(stream.worktree, { "cart.js": "  cart" });
  expect(await state()).toBe("unmerged");
  git(root, "branch", "-m", "stream/cart", "elsewhere");
  expect(await state()).toBe("unknown");
});

it("merges first, leaving unrelated changes in the checkout", async () => {
  const { archive, root, branches } = await withCart({ "cart.js": "cart" });
  commit(root, { "other.js": "other" });
  write(root, { "app.js": "editing" });
  await archive("merged", "merge");
  expect(git(root, "show", "main:cart.js")).toBe("cart");
  expect(git(root, "status", "--porcelain")).toBe("M app.js");
  expect(branches()).toEqual(["main"]);
});

it("changes nothing if the merge would conflict or overwrite a file", async () => {
  const { archive, root, studio, stream } = await withCart({ "cart.js": "cart" });
  write(root, { "cart.js": "mine" });
  await expect(archive("merged", "merge")).rejects.toMatchObject({ message: expect.stringContaining("cart.js") });
  commit(root, {});
  await expect(archive("merged", "merge")).rejects.toMatchObject({ code: "merge-conflict" });
  expect(git(root, "status", "--porcelain")).toBe("");
  expect((await studio.streams.get(stream)).status).toBe("active");
});

it("restores a stream with the commits that were deleted", async () => {
  const { archive, workspace, stream } = await withCart({ "cart.js": "cart" });
  await archive("abandoned", "delete");
  const restored = (await restoreStream(workspace, "cart")).stream;
  expect(restored).toMatchObject({ status: "active", folder: stream.folder, branch: "stream/cart" });
  expect(restored.outcome).toBeUndefined();
  expect(readFileSync(join(stream.worktree, "cart.js"), "utf8")).toBe("cart");
});

it("gives the commits back with the worktree, if its folder was taken when the stream was restored", async () => {
  const { archive, workspace, stream } = await withCart({ "cart.js": "cart" });
  await archive("abandoned", "delete");
  write(stream.worktree, { "mine.txt": "mine" });
  expect((await restoreStream(workspace, "cart")).diagnostics).toMatchObject([{ code: "no-worktree" }]);
  rmSync(stream.worktree, { recursive: true });
  await addWorktree(workspace, "cart");
  expect(readFileSync(join(stream.worktree, "cart.js"), "utf8")).toBe("cart");
});

it("restores the one that was chosen of two of a name, and archives that one again", async () => {
  const { archive, workspace, create, studio } = await withCart({ "cart.js": "older" });
  const older = (await archive("abandoned", "delete")).stream;
  commit((await create("cart")).worktree, { "cart.js": "newer" });
  const newer = (await archive("abandoned", "delete")).stream;
  const { stream } = await restoreStream(workspace, streamRef(older));
  expect(readFileSync(join(stream.worktree, "cart.js"), "utf8")).toBe("older");
  expect((await archive("abandoned", "delete")).stream).toMatchObject({ lastCommit: older.lastCommit, branch: null });
  expect(await studio.streams.get(newer)).toEqual(newer);
});

it("does not delete commits that the trunk lacks and call them merged", async () => {
  const { archive, branches } = await withCart({ "cart.js": "cart" });
  await expect(archive("merged", "delete")).rejects.toMatchObject({ code: "not-merged" });
  expect(branches()).toEqual(["main", "stream/cart"]);
});

/** A workspace in which the `count`th change to the store, and all that follows it, fails. */
function dyingAt(workspace, count: number) {
  let calls = 0;
  const update = (...args) =>
    ++calls >= count ? Promise.reject(new Error("killed")) : workspace.studio.streams.update(...args);
  return { ...workspace, studio: { ...workspace.studio, streams: { ...workspace.studio.streams, update } } };
}

it.each([1, 2, 3, 4])("finishes an archive that died at its change %i to the store", async (count) => {
  const { workspace, archive, root, base, branches } = await withCart({ "cart.js": "cart" });
  await expect(
    archiveStream(dyingAt(workspace, count), "cart", { outcome: "merged", unmerged: "merge" }),
  ).rejects.toThrow("killed");
  const { stream } = await archive("merged", "merge");
  expect(stream).toMatchObject({ status: "archived", branch: null, worktree: null });
  expect(git(root, "show", "main:cart.js")).toBe("cart");
  expect([branches(), readdirSync(join(base, "code"))]).toEqual([["main"], ["shop"]]);
});
