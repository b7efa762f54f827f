import { mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { remoteCacheFolder, watchCatalog } from "../src/node/index.js";

it("caches remotes under XDG_CACHE_HOME if that is absolute", () => {
  expect(remoteCacheFolder("/h", { XDG_CACHE_HOME: "/c" })).toBe("/c/bmad-git");
  expect(remoteCacheFolder("/h", { XDG_CACHE_HOME: "c" })).toBe("/h/.cache/bmad-git");
});

it("reports changes, in folders that did not exist when watching began too", async () => {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "loader-")));
  onTestFinished(() => rmSync(base, { recursive: true }));
  const [home, project] = [join(base, "home"), join(base, "home/project")];
  mkdirSync(project, { recursive: true });

  const seen = [];
  const onChange = (_, changes) => seen.push(...changes.map(({ change, resource }) => `${change} ${resource.source}`));
  const watcher = await watchCatalog({ project, home, onChange });
  onTestFinished(() => watcher.close());
  const next = (change) => vi.waitFor(() => expect(seen.splice(0)).toContain(change), { timeout: 20_000 });

  mkdirSync(join(home, ".bmad/agents"), { recursive: true });
  writeFileSync(join(home, ".bmad/agents/pm.md"), "user");
  await next("added user");

  writeFileSync(join(base, "draft"), "skill");
  mkdirSync(join(project, ".claude/skills/bmad-prd"), { recursive: true });
  renameSync(join(base, "draft"), join(project, ".claude/skills/bmad-prd/SKILL.md"));
  await next("added project");

  writeFileSync(join(home, ".bmad/agents/pm.md"), "edited");
  await next("changed user");
  expect(watcher.catalog.get("pm").content).toBe("edited");

  rmSync(join(project, ".claude"), { recursive: true });
  await next("removed project");
});
