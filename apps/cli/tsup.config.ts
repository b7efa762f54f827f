import { execFileSync } from "node:child_process";
import { cp, writeFile } from "node:fs/promises";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/bin.ts"],
  format: "esm",
  target: "node20",
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
  loader: { ".md": "text", ".yaml": "text" },
  // Bundled CommonJS dependencies call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  // An install from git ships only dist.
  async onSuccess() {
    await cp("example", "dist/example", { recursive: true });
    await writeFile("dist/swarm.schema.json", execFileSync(process.execPath, ["dist/bin.js", "config", "--schema"]));
  },
  esbuildOptions(options) {
    // From source, chunks split by file, so a command loads only the modules that it uses.
    options.conditions = ["@bmad/source"];
  },
});
