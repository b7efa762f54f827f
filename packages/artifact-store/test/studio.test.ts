import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, symlinkSync, truncateSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { listArtifacts, readArtifact } from "../src/index.js";
import { json, put, scratchStudio } from "./studio-fixture.js";

const id = { project: "shop", name: "cart" };

async function withCart() {
  const scratch = scratchStudio();
  const project = await scratch.studio.projects.add(scratch.repo("shop"));
  return { ...scratch, project, stream: await scratch.studio.streams.create(id) };
}

describe("projects", () => {
  it("makes nothing on disk by reading", async () => {
    const { studio } = scratchStudio();
    expect(await studio.projects.list()).toEqual({ projects: [], diagnostics: [] });
    expect(await studio.settings.read()).toEqual({ createWorktree: true, theme: "system" });
    expect(existsSync(studio.root)).toBe(false);
  });

  it("registers a folder once, with its record and marker", async () => {
    const { studio, repo } = scratchStudio();
    const project = await studio.projects.add(repo("shop"));
    expect(await studio.projects.add(repo("shop"))).toEqual(project);
    expect(json(join(studio.root, "registry.json")).projects).toEqual([
      { name: "shop", repoPath: repo("shop"), storePath: "~/.bmad-studio/projects/shop" },
    ]);
    expect(json(join(project.folder, "project.json"))).toMatchObject({ version: 1, name: "shop", settings: {} });
    expect(json(join(repo("shop"), ".bmad-studio")).name).toBe("shop");
  });

  it("finds a free name for a second folder of the same name, and refuses a taken one", async () => {
    const { studio, repo } = await withCart();
    expect((await studio.projects.add(repo("other/shop"))).name).toBe("shop-2");
    await expect(studio.projects.add(repo("third"), "shop")).rejects.toMatchObject({ code: "project-exists" });
  });

  it("follows a repository that moved, but not a copy", async () => {
    const { studio, project, home } = await withCart();
    renameSync(project.repoPath, join(home, "moved"));
    expect((await studio.projects.at(join(home, "moved")))?.name).toBe("shop");
    expect(await studio.projects.add(join(home, "moved"))).toMatchObject({
      name: "shop",
      repoPath: join(home, "moved"),
    });
    cpSync(join(home, "moved"), join(home, "copy"), { recursive: true });
    expect(await studio.projects.at(join(home, "copy"))).toBeUndefined();
  });

  it("keeps artifacts and streams through unregistering, for that repository alone", async () => {
    const { studio, project, stream, repo } = await withCart();
    put(join(stream.folder, "prd.md"), "mine");
    await studio.projects.remove("shop");
    expect(existsSync(join(project.repoPath, ".bmad-studio"))).toBe(false);
    expect((await studio.projects.add(repo("other/shop"))).name).toBe("shop-2");
    expect(await studio.projects.add(project.repoPath)).toEqual(project);
    expect((await readArtifact((await studio.streams.get(id)).folder, "prd.md")).content).toBe("mine");
  });

  it("refuses the home folder, a missing folder and a name with a slash", async () => {
    const { studio, home, repo } = scratchStudio();
    await expect(studio.projects.add(home)).rejects.toMatchObject({ code: "invalid-repo-path" });
    await expect(studio.projects.add(join(home, "no"))).rejects.toMatchObject({ code: "invalid-repo-path" });
    await expect(studio.projects.add(repo("a"), "../a")).rejects.toMatchObject({ code: "invalid-name" });
  });
});

describe("streams", () => {
  it("takes identity from the record and not from the folder's name", async () => {
    const { studio, repo } = scratchStudio();
    for (const name of ["my", "my-app", "archive"]) await studio.projects.add(repo(name));
    const ids = [
      { project: "my", name: "app-x" },
      { project: "my-app", name: "x" },
      { project: "my", name: "app" },
      { project: "archive", name: "x" },
    ];
    for (const each of ids) await studio.streams.create(each);
    await studio.projects.add(repo("my-app-x"));
    for (const each of ids) expect(await studio.streams.get(each)).toMatchObject(each);
    for (const each of ids) await studio.streams.update(each, { status: "archived" });
    for (const each of ids) expect(await studio.streams.get(each)).toMatchObject({ ...each, status: "archived" });
    expect(basename((await studio.projects.get("archive")).folder)).toBe("archive-2");
  });

  it("opens a store written by hand, with a BOM, and keeps the fields that it does not know", async () => {
    const { studio, repo } = scratchStudio();
    const file = join(studio.root, "projects/shop-cart/stream.json");
    put(join(studio.root, "registry.json"), {
      owner: "ana",
      projects: [{ name: "shop", repoPath: repo("shop"), pinned: true }],
    });
    put(file, `\uFEFF${JSON.stringify({ ...id, status: "Active", ticket: { id: 7 } })}\r\n`);
    put(join(studio.root, "config.json"), { editor: "vi" });
    await studio.streams.update(id, { description: "Baskets" });
    await studio.projects.add(repo("blog"));
    expect(json(file)).toMatchObject({ status: "active", ticket: { id: 7 }, description: "Baskets" });
    expect(json(join(studio.root, "registry.json"))).toMatchObject({
      owner: "ana",
      projects: [{ pinned: true }, { name: "blog" }],
    });
    expect(await studio.settings.update({ theme: "dark" })).toMatchObject({ editor: "vi", theme: "dark" });
  });

  it("lets a name be used again after archiving, and keeps both", async () => {
    const { studio, stream } = await withCart();
    await expect(studio.streams.create({ ...id, name: "Cart" })).rejects.toMatchObject({ code: "stream-exists" });
    put(join(stream.folder, "prd.md"), "first");
    const first = await studio.streams.update(id, { status: "archived" });
    await studio.streams.create(id);
    const second = await studio.streams.update(id, { status: "archived" });
    expect(readFileSync(join(first.folder, "prd.md"), "utf8")).toBe("first");
    expect(await studio.streams.get(id)).toEqual(second);
  });

  it("stores every one of many changes made at once", async () => {
    const { studio } = await withCart();
    const names = Array.from({ length: 10 }, (_, index) => `s${index}`);
    await Promise.all(
      names.flatMap((name) => [studio.streams.create({ ...id, name }), studio.settings.update({ [name]: true })]),
    );
    expect((await studio.streams.list()).streams).toHaveLength(11);
    expect(Object.keys(await studio.settings.read())).toEqual(expect.arrayContaining(names));
  });

  it.each(["", "a b", "a/b", "..", "-x", "a..b", "x.lock", "x".repeat(101)])("refuses the name %j", async (name) => {
    await expect(scratchStudio().studio.streams.create({ ...id, name })).rejects.toMatchObject({
      code: "invalid-name",
    });
  });
});

describe("damaged records", () => {
  it.each(["", '{"projects": [', "{}"])("never reads the registry %j as empty", async (text) => {
    const { studio, repo } = scratchStudio();
    put(join(studio.root, "registry.json"), text);
    await expect(studio.projects.list()).rejects.toMatchObject({ code: "store-corrupt" });
    await expect(studio.projects.add(repo("shop"))).rejects.toMatchObject({ code: "store-corrupt" });
    expect(readFileSync(join(studio.root, "registry.json"), "utf8")).toBe(text);
  });

  it("reports a damaged stream with its line, lists the others, and leaves it", async () => {
    const { studio, stream } = await withCart();
    await studio.streams.create({ ...id, name: "search" });
    const file = join(stream.folder, "stream.json");
    put(file, '{\n"name": "cart",\noops');
    const { streams, diagnostics } = await studio.streams.list();
    expect(streams.map(({ name }) => name)).toEqual(["search"]);
    expect(diagnostics).toMatchObject([
      { code: "store-corrupt", file, message: expect.stringContaining("stream.json:3") },
    ]);
    await expect(studio.streams.create(id)).rejects.toMatchObject({ code: "store-corrupt" });
    expect(readFileSync(file, "utf8")).toContain("oops");
  });

  it("reports a damaged stream under its own project only", async () => {
    const { studio, repo } = scratchStudio();
    for (const name of ["shop", "blog"]) await studio.projects.add(repo(name));
    put(join((await studio.streams.create(id)).folder, "stream.json"), "{");
    expect((await studio.streams.list({ project: "shop" })).diagnostics).toHaveLength(1);
    expect((await studio.streams.list({ project: "blog" })).diagnostics).toEqual([]);
  });

  it("points out a stream whose project is mistyped", async () => {
    const { studio, stream } = await withCart();
    put(join(stream.folder, "stream.json"), { ...id, project: "Shop", status: "active" });
    expect(await studio.streams.list({ project: "shop" })).toMatchObject({
      streams: [],
      diagnostics: [{ code: "stream-misfiled" }],
    });
  });

  it("refuses a newer version", async () => {
    const { studio } = scratchStudio();
    put(join(studio.root, "registry.json"), { version: 2 });
    await expect(studio.projects.list()).rejects.toMatchObject({ code: "store-too-new" });
  });
});

describe("artifacts", () => {
  it("lists nested files without records or temporary files, and stays inside the folder", async () => {
    const { stream, home } = await withCart();
    for (const path of ["prd/index.md", "research.md", ".research.md.swp", "prd.md~"]) {
      put(join(stream.folder, path), "text");
    }
    put(join(home, "private/key.md"), "secret");
    symlinkSync(join(home, "private"), join(stream.folder, "link"));
    symlinkSync(join(home, "private/key.md"), join(stream.folder, "key.md"));
    expect((await listArtifacts(stream.folder)).map(({ path }) => path)).toEqual(["prd/index.md", "research.md"]);
    for (const path of ["key.md", "link/key.md", "../../registry.json", join(home, "private/key.md")]) {
      await expect(readArtifact(stream.folder, path)).rejects.toMatchObject({ code: "path-outside" });
    }
  });

  it("refuses a folder and a huge file", async () => {
    const { stream } = await withCart();
    mkdirSync(join(stream.folder, "prd"));
    put(join(stream.folder, "big.md"), "");
    truncateSync(join(stream.folder, "big.md"), 11 * 1024 * 1024);
    await expect(readArtifact(stream.folder, "prd")).rejects.toMatchObject({ code: "artifact-not-found" });
    await expect(readArtifact(stream.folder, "big.md")).rejects.toMatchObject({ code: "artifact-too-large" });
  });
});
