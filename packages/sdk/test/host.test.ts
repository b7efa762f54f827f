import { existsSync, readdirSync } from "node:fs";
import * as fs from "node:fs/promises";
import { join } from "node:path";
import { memfs } from "memfs";
import { describe, expect, it } from "vitest";
import { approve, init, list, nodeHost, show, status, update } from "../src/index.js";
import { project } from "./project.js";

const PRD = "# Seed library\n\n- FR1: A member can borrow seeds.\n";

describe("a host with a file system in memory", () => {
  /** The disk has a folder of the same name, with other files. */
  function inMemory(files, onDisk = {}) {
    const box = project(onDisk);
    const { fs, vol } = memfs(files, box.root);
    return { ...box, vol, host: nodeHost({ ...box.host, fs: fs.promises }) };
  }

  it("keeps an approval there", async () => {
    const { host, root } = inMemory({ "docs/prd.md": PRD });
    await approve(host, { artifact: "prd" });
    expect((await status(host, {})).artifacts.prd.state).toBe("approved");
    expect(readdirSync(root)).toEqual([]);
  });

  it("finds its resources there, and those of remotes in their cache", async () => {
    const remote = project({ "agents/dba.md": "Shared" });
    remote.commit();
    const { host } = inMemory(
      { "swarm.yaml": `sources: {remotes: ["git+file://${remote.root}"]}`, "bmad/agents/pm.md": "In memory" },
      { "bmad/agents/ops.md": "On the disk" },
    );
    const found = (await list(host, {})).resources.filter(({ source }) => source !== "builtin");
    expect(found.map(({ name }) => name)).toEqual(["dba", "pm"]);
    expect((await show(host, { name: "pm" })).content).toBe("In memory");
  });

  it("leaves no lock on the disk", async () => {
    const { host, root, vol } = inMemory({ "inner/swarm.yaml": "" });
    await update({ ...host, cwd: join(root, "inner") }, {});
    expect([vol.existsSync(join(root, "inner/swarm.lock")), readdirSync(root)]).toEqual([true, []]);
  });
});

it("holds the project's lock through a wrapper of Node's file system", async () => {
  const { host, root } = project();
  const locked = new Set();
  function rename(from, to) {
    locked.add(existsSync(join(root, ".swarm-busy")));
    return fs.rename(from, to);
  }
  await init({ ...host, fs: { ...fs, rename } }, {});
  expect([...locked]).toEqual([true]);
});
