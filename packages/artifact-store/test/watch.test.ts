import { mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { type StudioChange, watchFiles, watchStudio } from "../src/watch/index.js";
import { put, scratchStudio } from "./studio-fixture.js";

const patience = { timeout: 20_000, interval: 10 };

async function watchedFolder(include?: (path: string) => boolean) {
  const root = scratchStudio().repo("watched");
  put(join(root, "old/a.md"), "a");
  const seen: string[] = [];
  const watcher = await watchFiles(root, {
    include,
    onChanges: (changes) => void seen.push(...changes.map(({ type, path }) => `${type} ${path}`)),
    onError: (error) => seen.push(String(error)),
  });
  onTestFinished(() => watcher.close());
  const next = async (...expected: string[]) => {
    await vi.waitFor(() => expect(seen.toSorted()).toEqual(expected), patience);
    seen.length = 0;
  };
  return { root, seen, next };
}

it("reports a file that is renamed into a folder made at the same moment, and follows it", async () => {
  const { root, next } = await watchedFolder();
  mkdirSync(join(root, "prd/deep"), { recursive: true });
  renameSync(join(root, "old/a.md"), join(root, "prd/deep/index.md"));
  await next("created prd/deep/index.md", "deleted old/a.md");
  put(join(root, "prd/deep/index.md"), "b");
  await next("updated prd/deep/index.md");
  rmSync(join(root, "prd"), { recursive: true });
  await next("deleted prd/deep/index.md");
});

it("goes on watching a folder that was replaced by another of its name", async () => {
  const { root, next } = await watchedFolder();
  rmSync(join(root, "old"), { recursive: true });
  put(join(root, "old/b.md"), "b");
  await next("created old/b.md", "deleted old/a.md");
  put(join(root, "old/c.md"), "c");
  await next("created old/c.md");
});

it("takes a save by rename as one update, and skips what is not included", async () => {
  const { root, next } = await watchedFolder((path) => !path.startsWith("build"));
  put(join(root, "build/x.md"), "x");
  put(join(root, "old/a.tmp"), "b");
  renameSync(join(root, "old/a.tmp"), join(root, "old/a.md"));
  await next("updated old/a.md");
});

it("tells a stream's life from its files, and survives a damaged record", async () => {
  const { studio, repo } = scratchStudio();
  const seen: StudioChange[] = [];
  const errors: unknown[] = [];
  const watcher = await watchStudio(studio, {
    onChange: (change) => void seen.push(change),
    onError: (error) => errors.push(error),
  });
  onTestFinished(() => watcher.close());
  const next = (expected: object) => vi.waitFor(() => expect(seen.at(-1)).toMatchObject(expected), patience);
  const id = { project: "shop", name: "cart" };

  await studio.projects.add(repo("shop"));
  await next({ type: "project:added", project: { name: "shop" } });
  const { folder } = await studio.streams.create(id);
  await next({ type: "stream:created", stream: id });
  put(join(folder, "prd/index.md"), "# PRD");
  await next({ type: "artifacts", project: "shop", stream: id, files: [{ type: "created", path: "prd/index.md" }] });
  await studio.streams.update(id, { description: "Baskets" });
  await next({ type: "stream:updated", changes: { description: "Baskets" } });
  await studio.streams.update(id, { status: "archived" });
  await next({ type: "stream:archived" });
  await studio.settings.update({ theme: "dark" });
  await next({ type: "settings" });
  expect(seen).toHaveLength(6);

  const other = await studio.streams.create({ ...id, name: "search" });
  await next({ type: "stream:created" });
  const record = readFileSync(join(other.folder, "stream.json"), "utf8");
  put(join(other.folder, "stream.json"), "{");
  await vi.waitFor(() => expect(errors).toMatchObject([{ code: "store-corrupt" }]), patience);
  put(join(other.folder, "stream.json"), record);
  await next({ type: "project:updated", project: { name: "shop" } });
  rmSync(other.folder, { recursive: true });
  await next({ type: "stream:deleted", stream: { name: "search" } });
  await studio.projects.remove("shop");
  await next({ type: "project:removed" });
});
