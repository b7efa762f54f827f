import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { streamRef } from "@bmad/artifact-store";
import { expect, it } from "vitest";
import { addWorktree, archiveStream, inspectStream, removeWorktree, restoreStream } from "../src/index.js";
import { collectGarbage, commit, git, shop, write } from "./fixture.js";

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
  expect(await restoreStream(workspace, "cart")).toMatchObject({
    stream: { branch: "stream/cart", worktree: null },
    diagnostics: [{ code: "no-worktree" }],
  });
  await expect(archive("merged")).rejects.toMatchObject({ code: "unmerged-work" });
  rmSync(stream.worktree, { recursive: true });
  await addWorktree(workspace, "cart");
  expect(readFileSync(join(stream.worktree, "cart.js"), "utf8")).toBe("cart");
});

it("shows the commits that wait, if the branch's name was taken when the stream was restored", async () => {
  const { archive, workspace, root } = await withCart({ "cart.js": "cart" });
  await archive("abandoned", "delete");
  git(root, "branch", "stream/cart");
  const { stream } = await restoreStream(workspace, "cart");
  expect((await inspectStream(workspace, stream)).branch).toMatchObject({
    state: "unmerged",
    reason: expect.stringContaining("1 commit"),
  });
  await expect(archive("merged")).rejects.toMatchObject({ code: "unmerged-work" });
  expect((await archive("abandoned", "delete")).stream.lastCommit).toBe(stream.lastCommit);
  expect(git(root, "branch", "--list", "stream/cart")).not.toBe("");
});

it("brings back a branch that was kept, and then deleted by hand", async () => {
  const { archive, workspace, root, stream } = await withCart({ "cart.js": "cart" });
  await archive("abandoned", "keep");
  git(root, "worktree", "remove", stream.worktree);
  git(root, "branch", "-D", "stream/cart");
  collectGarbage(root);
  await restoreStream(workspace, "cart");
  expect(readFileSync(join(stream.worktree, "cart.js"), "utf8")).toBe("cart");
});

it.each([
  ["--no-ff", ["-m", "1", "HEAD"]],
  ["--ff-only", ["HEAD"]],
  ["--squash", ["HEAD"]],
])("takes a merge (%s) that was reverted for unmerged, and restores it whole", async (how, reverted) => {
  const { archive, workspace, root, stream } = await withCart({ "cart.js": "cart" });
  const state = async () => (await inspectStream(workspace, stream)).branch.state;
  commit(stream.worktree, { "app.js": "one\n2\nthree\n" });
  git(root, "merge", "--no-edit", how, "stream/cart");
  if (how === "--squash") git(root, "commit", "--message", "Squash");
  git(root, "revert", "--no-edit", ...reverted);
  expect(await state()).toBe("unmerged");
  git(root, "revert", "--no-edit", "HEAD");
  expect(await state()).toBe("merged");
  git(root, "revert", "--no-edit", "HEAD");
  commit(root, { "app.js": "one\nII\nthree\n" });
  await expect(archive("abandoned")).rejects.toMatchObject({ code: "unmerged-work" });
  await expect(archive("merged", "merge")).rejects.toMatchObject({ code: expect.stringMatching(/^merge-/) });
  await archive("abandoned", "delete");
  await restoreStream(workspace, "cart");
  expect(git(stream.worktree, "show", "HEAD:cart.js", "HEAD:app.js")).toBe("cartone\n2\nthree");
});

it("sees that a second merge does not bring back what was reverted after the first", async () => {
  const { workspace, root, stream } = await withCart({ "cart.js": "cart" });
  git(root, "merge", "--no-ff", "--no-edit", "stream/cart");
  git(root, "revert", "--no-edit", "-m", "1", "HEAD");
  commit(stream.worktree, { "fix.js": "fix" });
  git(root, "merge", "--no-edit", "stream/cart");
  expect((await inspectStream(workspace, stream)).branch.state).toBe("unmerged");
});

it("takes a stream for merged though the trunk has since renamed and edited its files", async () => {
  const { workspace, root, stream } = await withCart({ "cart.js": "cart", "app.js": "one\n2\nthree\n" });
  git(root, "merge", "stream/cart");
  git(root, "mv", "cart.js", "basket.js");
  commit(root, {});
  commit(root, { "app.js": "one\n2\nthree\nfour\n" });
  git(root, "revert", "--no-edit", "HEAD");
  expect((await inspectStream(workspace, stream)).branch.state).toBe("merged");
});

it.each(["--skip-worktree", "--assume-unchanged"])("never deletes an edit to a file marked %s", async (mark) => {
  const { workspace, stream } = await withCart();
  git(stream.worktree, "update-index", mark, "app.js", ".gitignore");
  write(stream.worktree, { "app.js": "mine" });
  await expect(removeWorktree(workspace, "cart")).rejects.toThrow("no commit holds: app.js.");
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
