import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { Volume } from "memfs";
import { build } from "tsup";
import { expect, it, onTestFinished } from "vitest";

it("bundles for a browser, and runs with none of Node's globals", async () => {
  const outDir = mkdtempSync(join(tmpdir(), "bundle-"));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  await build({
    config: false,
    silent: true,
    entry: [join(import.meta.dirname, "../src/index.ts")],
    outDir,
    format: "iife",
    globalName: "loader",
    platform: "browser",
    target: "es2023",
    esbuildOptions: (options) => void (options.conditions = ["@bmad/source"]),
  });

  const script = readFileSync(join(outDir, "index.global.js"), "utf8");
  const { loadCatalog } = runInNewContext(`${script}; loader`, { TextDecoder, queueMicrotask });
  const fs = Volume.fromJSON({ "/p/bmad/agents/pm.md": "---\ndescription: >\n  Plans\n---\nText" }).promises;
  expect((await loadCatalog({ fs, project: "/p" })).get("pm").description).toBe("Plans");
});
