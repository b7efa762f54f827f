import { readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { chromium } from "playwright-core";
import { build } from "tsup";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { createSandbox } from "../support/sandbox.js";
import { libraries, pack, STANDALONE } from "./packages.js";
import { claimsOf, examplesOf, expectClaimsToHold, importsOf } from "./readme.js";
import { installOldestNode, run, scratchFolder, tool, writeFiles } from "./shell.js";

const PURE =
  /\/(core|config-merge|resource-loader|documents|gates|phase-engine|task-graph|generators|hooks|method|planner)$/;

const scratch = scratchFolder();
let tarballs: Record<string, string>;
let oldestNode: string;

beforeAll(async () => {
  [tarballs, oldestNode] = await Promise.all([pack(scratch), installOldestNode(join(scratch, "node"))]);
});

describe.each(libraries)("$name, installed from its tarball", ({ name, folder, peerDependencies = {} }) => {
  const project = join(scratch, folder);
  const examples = examplesOf(folder);
  const imported = new Set(examples.flatMap(importsOf));

  beforeAll(async () => {
    const ours = Object.fromEntries(Object.entries(tarballs).map(([name, file]) => [name, `file:${file}`]));
    const manifest = await run(scratch, ["tar", "-xOzf", tarballs[name] as string, "package/package.json"]);
    const peers = JSON.parse(manifest).peerDependencies ?? {};
    const dependencies = Object.fromEntries([...imported].map((name) => [name, ours[name] ?? peers[name]]));
    writeFiles(project, {
      "package.json": { type: "module", dependencies, devDependencies: { "@types/node": "^20.19.0" } },
      // With nothing hoisted, a package finds only what it declares.
      "pnpm-workspace.yaml": { hoist: false, overrides: ours },
      "tsconfig.json": {
        compilerOptions: { target: "es2023", module: "nodenext", strict: true, types: ["node"], skipLibCheck: false },
      },
      ...Object.fromEntries(examples.map((code, index) => [`example-${index}.ts`, code])),
    });
    await run(project, ["pnpm", "install", "--prefer-offline", "--no-frozen-lockfile"]);
  });

  it("compiles its README's examples, and on Node 20 they print what they say", async () => {
    expect(imported).toContain(name);
    if (STANDALONE.test(name)) {
      expect([name, ...Object.keys(peerDependencies)]).toEqual(expect.arrayContaining([...imported]));
    }
    expect(examples.flatMap(claimsOf)).not.toEqual([]);

    await tool("tsc")(project);
    const box = createSandbox({ programs: ["echo"] });
    for (const [index, code] of examples.entries()) {
      expectClaimsToHold(code, await run(box.project, [oldestNode, join(project, `example-${index}.js`)], box.env));
    }
  });

  it("passes publint and attw", async () => {
    const tarball = tarballs[name] as string;
    await Promise.all([
      tool("publint", "e2e")(project, "run", "--strict", tarball),
      tool("attw", "e2e")(project, tarball, "--profile", "esm-only", "--no-definitely-typed"),
    ]);
  });

  it.runIf(PURE.test(name))("bundles for a browser, and works in Chromium", async () => {
    const [example = ""] = examples.filter((code) => !/ from "(node:|.*\/node")/.test(code));
    const entry = `${example}\nimport * as whole from "${name}";\nconsole.log("exports", Object.keys(whole).length > 0);`;
    const code = await bundleForBrowser(project, entry);

    expectClaimsToHold(`${example}\nconsole.log(); // exports true`, await runInChromium(code));
  });
});

async function bundleForBrowser(project: string, source: string) {
  const folder = writeFiles(join(project, "browser"), { "page.mts": source });
  await build({
    config: false,
    silent: true,
    entry: [join(folder, "page.mts")],
    outDir: folder,
    outExtension: () => ({ js: ".js" }),
    format: "esm",
    platform: "browser",
    target: "es2023",
    noExternal: [/./],
  });
  return readFileSync(join(folder, "page.js"), "utf8");
}

/** Resolves to what the module logs. */
async function runInChromium(code: string) {
  const executablePath = (await run(scratch, ["sh", "-c", "command -v chromium"])).trim();
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  // As text, since vitest would rewrite the `import` of a function.
  const logged = await page.evaluate<unknown[][]>(`(async () => {
    const logged = [];
    console.log = (...values) => logged.push(values);
    await import(URL.createObjectURL(new Blob([${JSON.stringify(code)}], { type: "text/javascript" })));
    return logged;
  })()`);
  return logged.map((values) => format(...values)).join("\n");
}
