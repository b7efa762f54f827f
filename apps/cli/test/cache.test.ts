import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { check, status } from "@bmad/sdk";
import * as fc from "fast-check";
import { memfs } from "memfs";
import { describe, expect, it } from "vitest";
import { sandbox } from "./harness.js";
import { EPICS, epicsText, PRD, project, statuses } from "./runs/project.js";

const SPRINT = "artifacts/implementation/sprint-status.yaml";
const plan = { "artifacts/planning/prd.md": PRD, [EPICS]: epicsText({ 1.1: [], 1.2: [] }) };

describe("answers", () => {
  // Several versions of a file have the same size.
  const VERSIONS = {
    "/shop/artifacts/planning/prd.md": [PRD, PRD.replace("FR2", "FR3"), ""],
    [`/shop/${EPICS}`]: [plan[EPICS], plan[EPICS].replaceAll("1.2", "1.3")],
    [`/shop/${SPRINT}`]: ["development_status:\n  1-1-a: done  \n", "development_status:\n  1-1-a: review\n"],
    "/shop/artifacts/implementation/stories/1-2-part.md": ["# Story 1.2: Part\n\nStatus: done\n", "TBD\n"],
    "/shop/artifacts/implementation/evidence/1.1.json": ["{}", "["],
    "/shop/docs/architecture.md": ["# Architecture\n\nOne process.\n"],
    "/shop/.claude/skills/bmad-create-architecture/SKILL.md": [""],
    "/shop/swarm.yaml": ["project: { name: A }", "project: { name: B }", "checks: { placeholder: off }", "run: 1"],
    "/home/.bmad/swarm.yaml": ["methodology: { method: bmad }"],
  };
  const edit = fc.oneof(
    ...Object.entries(VERSIONS).map(([path, texts]) => fc.tuple(fc.constant(path), fc.constantFrom(...texts, null))),
  );

  function machine() {
    const { fs, vol } = memfs({ "/cache": null, "/shop/.git": null });
    vol.fromJSON(plan, "/shop");
    // An answer that depended on these could not be remembered.
    const forbidden = () => expect.unreachable("Only files may be looked at.");
    const env = new Proxy({}, { get: forbidden, ownKeys: forbidden });
    const host = { cwd: "/shop", home: "/home", fs: fs.promises, env, now: forbidden };
    return { vol, host, cached: { ...host, cache: "/cache" } };
  }

  it("are the same with a cache as without, after any edits", async () => {
    const answers = (host) =>
      Promise.all([status, check].map((operation) => operation(host, {}).catch(({ code }) => code)));
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 8 }), async (edits) => {
        const { vol, host, cached } = machine();
        await answers(cached);
        for (const [path, text] of edits) {
          if (text === null) vol.rmSync(path, { force: true });
          else vol.fromJSON({ [path]: text });
          const fresh = await answers(host);
          expect([await answers(cached), await answers(cached)]).toEqual([fresh, fresh]);
        }
      }),
      { numRuns: 20 },
    );
  });

  it("come from the cache while nothing has changed, and do without one that is damaged or gone", async () => {
    const { vol, cached } = machine();
    await status(cached, {});
    const [[path, text]] = Object.entries(vol.toJSON("/cache"));
    vol.writeFileSync(path, text.replace('"project":"shop"', '"project":"remembered"'));
    expect(await status(cached, {})).toMatchObject({ project: "remembered" });

    vol.writeFileSync(path, text.slice(0, 100));
    expect(await status(cached, {})).toMatchObject({ project: "shop" });
    vol.rmSync("/cache", { recursive: true });
    expect(await status(cached, {})).toMatchObject({ project: "shop" });
  });

  it("tell of a run's waiting work, which changes no file of the checkout", async () => {
    const box = project();
    expect((await box.cli("status", "--json")).json.waiting).toBeUndefined();
    const result = await box.run();
    expect(statuses(result)).toEqual({ 1.1: "done" });
    expect((await box.cli("status", "--json")).json.next).toContain(result.branch);
  });
});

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
