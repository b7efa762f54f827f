import { describe, expect, test } from "vitest";
import { loadLock, loadSnapshot, planFiles, planRemoval, renderDiff } from "../src/index.js";
import { project } from "./project.js";

const file = (text, path = "a/b/x.md") => ({ kind: "file", path, text });

describe("a generated file", () => {
  test("is created, diffed and taken out with its folders, and a second run changes nothing", async () => {
    const p = project({ "mine.txt": "" });
    expect((await p.generate([file("one\n")])).done).toEqual(["create a/b/x.md", "create swarm.lock"]);
    expect((await p.generate([file("one\n")])).done).toEqual([]);
    const { changes } = planFiles(await loadSnapshot(p.fs, "/p"), [file("two\n")]);
    expect(renderDiff(changes[0])).toBe("--- a/a/b/x.md\n+++ b/a/b/x.md\n@@ -1,1 +1,1 @@\n-one\n+two\n");
    await p.generate([]);
    expect(Object.keys(p.files())).toEqual(["mine.txt", "swarm.lock"]);
    expect(await loadLock(p.fs, "/p")).toMatchObject({ files: {}, folders: [] });
  });

  test.each(["mine\none\n", "\uFEFFone\n", "one", ""])("edited to %j is kept and reported", async (edited) => {
    const p = project();
    await p.generate([file("one\n")]);
    p.write({ "a/b/x.md": edited });
    for (const result of [await p.generate([file("two\n")]), await p.generate([]), await p.remove()]) {
      expect(result.diagnostics).toMatchObject([{ code: "edit-kept", file: "a/b/x.md" }]);
    }
    expect(p.files()).toEqual({ "a/b/x.md": edited });
  });

  test("that git checked out with CRLF is no edit, and keeps those line endings", async () => {
    const p = project();
    await p.generate([file("one\n")]);
    p.write({ "a/b/x.md": "one\r\n", "swarm.lock": p.read("swarm.lock").replaceAll("\n", "\r\n") });
    expect(await p.generate([file("one\n")])).toMatchObject({ done: [], diagnostics: [] });
    await p.generate([file("two\n")]);
    expect(p.read("a/b/x.md")).toBe("two\r\n");
  });

  test("gives way to the user's file of that name, and by force leaves a backup", async () => {
    const p = project({ "a/b/x.md": "mine" });
    expect((await p.generate([file("ours")])).diagnostics).toMatchObject([{ code: "name-clash" }]);
    expect(p.read("a/b/x.md")).toBe("mine");
    const { changes } = await p.generate([file("ours")], { force: true });
    expect([p.read(changes[0].path), p.read("a/b/x.md")]).toEqual(["mine", "ours"]);
  });

  test("is not written over a change made since the plan", async () => {
    const p = project();
    const plan = planFiles(await loadSnapshot(p.fs, "/p", [file("ours")]), [file("ours")]);
    p.write({ "a/b/x.md": "just saved" });
    await expect(p.apply(plan)).rejects.toMatchObject({ code: "changed-meanwhile" });
    expect(p.read("a/b/x.md")).toBe("just saved");
  });

  test("is never written through a link that leaves the project or leads nowhere", async () => {
    const p = project();
    p.vol.mkdirSync("/elsewhere");
    p.vol.symlinkSync("/elsewhere", "/p/a");
    p.vol.symlinkSync("/p/gone", "/p/y.md");
    const { diagnostics, done } = await p.generate([file("x"), file("y", "y.md")]);
    expect(diagnostics.map(({ code }) => code)).toEqual(["linked-elsewhere", "linked-elsewhere"]);
    expect(done).toEqual(["create swarm.lock"]);
    await expect(p.generate([file("x", "../x")])).rejects.toMatchObject({ code: "outside-project" });
  });

  test("that is not UTF-8, or is a folder, is an error that spares the others", async () => {
    const p = project({ "latin.md": Buffer.from([0xe9]), "folder.md/x": "" });
    const { diagnostics, done } = await p.generate([file("a", "latin.md"), file("a", "folder.md"), file("a", "ok.md")]);
    expect(diagnostics.map(({ code }) => code)).toEqual(["not-utf8", "unreadable-file"]);
    expect(done).toEqual(["create ok.md", "create swarm.lock"]);
  });
});

describe("a seed", () => {
  const seed = (text, amends = false) => ({ kind: "seed", path: "s.yaml", text, amends });

  test("is written once, outlives later plans, and is removed only if unchanged", async () => {
    const p = project({ keep: "" });
    await p.generate([seed("one")]);
    await p.generate([seed("two")]);
    await p.generate([]);
    expect(p.read("s.yaml")).toBe("one");
    await p.remove();
    expect(p.files()).toEqual({ keep: "" });
  });

  test.each(["a\nb", "\uFEFFa\r\nb\r\n", ""])("that adds to %j gives it back", async (mine) => {
    const p = project({ "s.yaml": mine });
    await p.generate([seed(`${mine}\nours\n`, true)]);
    expect(p.read("s.yaml")).toContain("ours");
    await p.remove();
    expect(p.files()).toEqual({ "s.yaml": mine });
  });
});

describe("the lock", () => {
  test("keeps its pins until it is given others", async () => {
    const p = project();
    await p.generate([], { sources: { "git+file:///a b#v1": "1234567" } });
    await p.generate([file("x")]);
    expect((await loadLock(p.fs, "/p")).sources).toEqual({ "git+file:///a b#v1": "1234567" });
  });

  test.each([
    ["version: 2\n", "newer-lock", "version 2"],
    ["", "invalid-lock", "swarm.lock:1"],
    ["version: 1\n<<<<<<< HEAD\n", "invalid-lock", "swarm.lock:2: cannot be read: it holds a merge conflict"],
    ["version: 1\nsources: [\n", "invalid-lock", "swarm.lock:"],
    ["version: 1\nfolders:\n  - ../x\n", "invalid-lock", "swarm.lock:3"],
    ["version: 1\nfiles:\n  .git/config: {kind: file, hashes: []}\n", "invalid-lock", "swarm.lock:3"],
  ])("%j is refused", async (text, code, message) => {
    await expect(project({ "swarm.lock": text }).remove()).rejects.toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });
});

test("a tool with a lock of its own leaves another's files alone, and takes out only its own", async () => {
  const p = project();
  await p.generate([file("Ours", "ours.md")]);
  const before = p.files();
  const snapshot = (outputs) => loadSnapshot(p.fs, "/p", outputs, { lockFile: ".acme.lock" });
  await p.apply(planFiles(await snapshot([file("Theirs")]), [file("Theirs")]));
  expect(p.files()).toEqual({ ...before, "a/b/x.md": "Theirs", ".acme.lock": expect.not.stringContaining("swarm") });
  await p.apply(planRemoval(await snapshot([])));
  expect(p.files()).toEqual(before);
  p.write({ ".acme.lock": "{" });
  await expect(snapshot([])).rejects.toThrow(".acme.lock:1");
});
