import { resolve } from "node:path";
import { defineConfig } from "rolldown";
import { assets } from "./build/assets.js";
import { buildHash } from "./build/build-hash.js";
import { notices } from "./build/notices.js";
import { rawText } from "./build/raw-text.js";
import { sizeLimits } from "./build/size-limits.js";
import { wasmFiles } from "./build/wasm-files.js";
import manifest from "./package.json" with { type: "json" };

// Rolldown splits by what a command uses. tsup's esbuild splits by what it can reach, which
// through the libraries' index files is everything.
export default defineConfig({
  input: ["src/bin.ts", "src/main.ts"],
  platform: "node",
  external: Object.keys(manifest.dependencies),
  resolve: {
    // From source, a library is many modules, and a command can load just some of them.
    conditionNames: ["@bmad/source", "node", "import", "default"],
    // yaml's build for Node is CommonJS, which cannot be pruned, and it reads `process.env` for every token.
    alias: { yaml: resolve("node_modules/yaml/browser/index.js") },
  },
  transform: { target: "node20" },
  output: {
    dir: "dist",
    cleanDir: true,
    comments: false,
    // Node's `require` starts sooner than its ES module loader, and costs less for each file.
    format: "cjs",
    strict: true,
    dynamicImportInCjs: false,
  },
  logLevel: "warn",
  // web-tree-sitter has one, for modules that embed JavaScript. No grammar does.
  checks: { eval: false },
  plugins: [
    rawText(),
    wasmFiles(),
    notices("THIRD-PARTY-NOTICES.md"),
    buildHash(),
    assets(),
    sizeLimits({
      "src/main.ts": 60,
      "src/commands/hook.ts": 60,
      "src/commands/status.ts": 1120,
      "src/commands/check.ts": 1080,
      "src/commands/plan.ts": 1200,
      "src/commands/init.ts": 1540,
    }),
  ],
});
