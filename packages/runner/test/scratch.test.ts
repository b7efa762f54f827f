import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadTemplate } from "../src/executor/private-repository.js";
import { Workspace } from "../src/executor/workspace.js";
import { findScratch, openRepo } from "../src/index.js";
import { repository } from "./project.js";

const SHARED = `bmad-swarm-${process.getuid()}`;

test.each([
  ["linux", "home", undefined, "home/bmad-swarm-checkouts"],
  ["darwin", "home", undefined, "home/Library/Caches/bmad-swarm"],
  ["linux", "home", "cache", "cache/bmad-swarm"],
  ["linux", "home", ".hidden/cache", "home/bmad-swarm-checkouts"],
  ["linux", "home", "link/cache", "home/bmad-swarm-checkouts"],
  ["linux", ".hidden/home", undefined, SHARED],
  ["darwin", "link", undefined, SHARED],
])("on %s, with HOME %s and XDG_CACHE_HOME %s, checkouts are in %s", async (platform, home, cache, expected) => {
  const { base } = repository();
  mkdirSync(join(base, ".hidden"));
  symlinkSync(".hidden", join(base, "link"));
  const env = { XDG_CACHE_HOME: cache && join(base, cache) };
  expect((await findScratch(join(base, home), env, { platform, shared: base })).scratch).toBe(join(base, expected));
});

test("a shared folder that others can write to is refused", async () => {
  const { base } = repository();
  mkdirSync(join(base, SHARED));
  chmodSync(join(base, SHARED), 0o777);
  await expect(findScratch(join(base, ".home"), {}, { shared: base })).rejects.toMatchObject({ code: "unsafe-folder" });
});

test("work that was left under ~/.cache is salvaged, and its old path still leads to it", async () => {
  const { base, root, git, commit, filesOn } = repository();
  commit();
  const head = git("rev-parse", "HEAD");
  const open = (folders) => openRepo({ root, env: process.env, now: () => new Date(), ...folders });
  const old = await open({ scratch: join(base, ".cache/bmad-swarm") });
  const left = new Workspace(old, join(old.scratch, "work-main/one"));
  await left.create(head, await loadTemplate(old));
  await left.remember({ editing: { key: "job", base: head } });
  writeFileSync(join(left.path, "work"), "paid for");

  const repo = await open(await findScratch(base, {}));
  const work = await new Workspace(repo, join(repo.scratch, "work-main/one")).salvage("job");
  expect([repo.scratch.includes("/."), filesOn(work.commit)]).toEqual([false, ["work"]]);
  expect(readFileSync(join(left.path, "work"), "utf8")).toBe("paid for");
  expect(existsSync((await open(await findScratch(base, {}))).scratch)).toBe(true);
});
