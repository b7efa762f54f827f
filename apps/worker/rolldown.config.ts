import { chmod } from "node:fs/promises";
import { createRequire } from "node:module";
import { bundleWorkflowCode, DefaultLogger } from "@temporalio/worker";
import { defineConfig, type Plugin } from "rolldown";
import { notices } from "../cli/build/notices.js";
import { rawText } from "../cli/build/raw-text.js";
import { wasmFiles } from "../cli/build/wasm-files.js";
import manifest from "./package.json" with { type: "json" };

const { resolve } = createRequire(import.meta.url);

/** Temporal runs workflows from a bundle of its own making. Made here, it costs a worker no time at its start. */
const workflow: Plugin = {
  name: "workflow",
  async generateBundle() {
    const workflowsPath = resolve("@bmad/temporal/workflow");
    const { code } = await bundleWorkflowCode({ workflowsPath, logger: new DefaultLogger("ERROR") });
    this.emitFile({ type: "asset", fileName: "workflow.js", source: code });
  },
};

/** `npm install -g ./apps/worker` links to this folder, and its command must outlast the next build. */
const executable: Plugin = { name: "executable", writeBundle: () => chmod("dist/bin.js", 0o755) };

// Like the CLI, it bundles our libraries from source.
export default defineConfig({
  input: { bin: "src/bin.ts", index: "src/index.ts", watchdog: resolve("@bmad/temporal/watchdog") },
  platform: "node",
  external: Object.keys(manifest.dependencies),
  resolve: { conditionNames: ["@bmad/source", "node", "import", "default"] },
  transform: { target: "node20" },
  output: { dir: "dist", cleanDir: true, comments: false },
  logLevel: "warn",
  // web-tree-sitter has one, for modules that embed JavaScript. No grammar does.
  checks: { eval: false },
  plugins: [rawText(), wasmFiles(), notices("THIRD-PARTY-NOTICES.md"), workflow, executable],
});
