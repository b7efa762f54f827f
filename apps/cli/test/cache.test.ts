import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { sandbox } from "./harness.js";
import { EPICS, epicsText, PRD } from "./runs/project.js";

const plan = { "artifacts/planning/prd.md": PRD, [EPICS]: epicsText({ 1.1: [], 1.2: [] }) };

describe("the cache folder", () => {
  function cacheOf(setting?: string) {
    const box = sandbox(plan);
    box.env.BMAD_SWARM_CACHE = setting;
    const own = join(box.base, `bmad-swarm-cache-${process.getuid()}`);
    const files = () =>
      readdirSync(own, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => join(parentPath, name));
    return { ...box, own, files };
  }

  it("is the user's alone, is only read the second time, and is mended if damaged", async () => {
    const { cli, own, files } = cacheOf();
    const first = await cli("status");
    expect(statSync(own).mode & 0o777).toBe(0o700);
    const written = () => files().map((path) => [path, statSync(path).ino]);
    const before = written();
    expect([await cli("status"), written()]).toEqual([first, before]);

    for (const path of files()) writeFileSync(path, "damaged");
    expect(await cli("status")).toEqual(first);
    expect(files().filter((path) => readFileSync(path, "utf8") === "damaged")).toEqual([]);
  });

  it("is not used if others can write to it", async () => {
    const { cli, own, files } = cacheOf();
    mkdirSync(own);
    chmodSync(own, 0o777);
    expect([(await cli("status")).exitCode, files()]).toEqual([0, []]);
  });

  it.each(["off", "/dev/null/folder"])("is not made when BMAD_SWARM_CACHE is %s", async (setting) => {
    const { cli, base, root } = cacheOf(setting);
    expect((await cli("status")).stdout).toContain("Stories: 0 of 2 done");
    expect([readdirSync(base), readdirSync(root)]).toEqual([["bin", "home", "project"], ["artifacts"]]);
  });

  it("loses what idle builds have left, and keeps that of others", async () => {
    const { cli, own, files } = cacheOf();
    const [idle, active] = ["idle", "active"].map((name) => join(own, name, "file"));
    for (const path of [idle, active]) {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(path, "");
    }
    utimesSync(dirname(idle), 0, 0);
    await cli("--version");
    expect([idle, active].filter((path) => files().includes(path))).toEqual([active]);
  });
});
