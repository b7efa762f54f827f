import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { shareOf } from "../../scripts/share.js";
import { createReferenceApp } from "../support/reference-app.js";
import { createSandbox } from "../support/sandbox.js";
import { CLI, pack, releasable } from "./packages.js";
import { CHECKOUT, commitAll, installOldestNode, run, scratchFolder, tool, writeFiles } from "./shell.js";

const scratch = scratchFolder();
let tarball: string;
let oldestNode: string;

beforeAll(async () => {
  tarball = (await pack(scratch))[CLI] as string;
  oldestNode = await installOldestNode(join(scratch, "node"));
});

/** A repository of what the next commit would hold, so that an uncommitted fix is tested too. */
async function gitUrl() {
  const repository = mkdtempSync(join(scratch, "repository-"));
  const listed = await run(CHECKOUT, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of listed.split("\0").filter((path) => path && existsSync(join(CHECKOUT, path)))) {
    cpSync(join(CHECKOUT, path), join(repository, path));
  }
  await commitAll(repository);
  return `git+${pathToFileURL(repository).href}`;
}

async function readmeInstall() {
  const [, words = ""] =
    /^npm (install .*) "git\+file:\/\/\$PWD"$/m.exec(readFileSync(join(CHECKOUT, "README.md"), "utf8")) ?? [];
  return [...words.split(" "), await gitUrl()];
}

it("packs into under 4 MB, with the cockpit and one dependency, and passes publint", async () => {
  expect(statSync(tarball).size).toBeLessThan(4_000_000);
  expect(await run(scratch, ["tar", "-tzf", tarball])).toContain("package/dist/cockpit/index.html");
  const { dependencies } = JSON.parse(await run(scratch, ["tar", "-xOzf", tarball, "package/package.json"]));
  expect(Object.keys(dependencies)).toEqual(["fs-native-extensions"]);
  await tool("publint", "e2e")(scratch, "run", "--strict", tarball);
});

describe.each([
  { source: "a tarball", npm: "11.19.1", install: async () => ["install", "--global", tarball] },
  ...shareOf(["12.2.3", "11.19.1", "10.9.4"], 3).map((npm) => ({
    source: "the README's line",
    npm,
    install: readmeInstall,
  })),
])("installed with npm $npm from $source", ({ source, npm, install }) => {
  const prefix = join(scratch, `${source.replace(/\W/g, "-")}-${npm}`);

  // An install from git builds the whole workspace.
  beforeAll(async () => {
    const tools = writeFiles(join(scratch, `npm-${npm}`), { "package.json": {} });
    await run(tools, ["npm", "install", "--prefer-offline", `npm@${npm}`]);
    const folder = join(tools, "node_modules/.bin");
    const command = ["npm", ...(await install()), "--prefer-offline", "--prefix", prefix];
    await run(scratch, ["sh", "-c", 'PATH="$0:$PATH" exec "$@"', folder, ...command]);
  }, 600_000);

  function sandboxWith(node: string) {
    const box = createSandbox();
    rmSync(join(box.bin, "node"));
    symlinkSync(node, join(box.bin, "node"));
    symlinkSync(join(prefix, "bin/bmad-swarm"), join(box.bin, "bmad-swarm"));
    return { ...box, exec: (cwd: string, ...command: string[]) => run(cwd, command, box.env) };
  }

  it("builds the demo on Node 20", async () => {
    const { project, exec } = sandboxWith(oldestNode);
    expect(await exec(project, "node", "--version")).toMatch("v20.19.0");

    const { status, stories, folder } = JSON.parse(await exec(project, "bmad-swarm", "demo", "--json"));

    expect(status).toBe("done");
    expect(stories.map((story: { status: string }) => story.status)).toEqual(Array(5).fill("done"));
    await exec(folder, "npm", "test");
    expect(await exec(folder, "git", "status", "--porcelain")).toBe("");
  });

  it("builds a story of the reference app, in the sandbox", async () => {
    const app = createReferenceApp();
    const exec = (...args: string[]) => run(app.project, [join(prefix, "bin/bmad-swarm"), ...args], app.env);
    await exec("init", "--yes");
    app.commit();

    const { status, stories } = JSON.parse(await exec("run", "--story", "1.1", "--merge", "--json"));

    expect([status, stories]).toMatchObject(["done", [{ id: "1.1", proof: "proven" }]]);
    expect(app.exists("backend/src/routes/bookings.js")).toBe(true);
  });

  it.runIf(source === "a tarball")("runs the commands of its README on the Node of these tests", async () => {
    const { project, exec, exists } = sandboxWith(process.execPath);
    const readme = readFileSync(join(CHECKOUT, "apps/cli/README.md"), "utf8");
    const [, commands = ""] = /^## Try it\n.*?```sh\n(.*?)```/ms.exec(readme) ?? [];

    const output = await exec(project, "sh", "-ec", commands);

    expect(output).toContain(releasable.find(({ name }) => name === CLI)?.version);
    expect(exists("swarm.yaml")).toBe(true);
    expect(readdirSync(join(project, ".claude/agents"))).toHaveLength(8);
  });
});
