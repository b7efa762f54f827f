import { readFile } from "node:fs/promises";
import { defineConfig } from "tsup";

// Shared by every library. Declarations come from tsc, since tsup cannot drive TypeScript 7.
export default defineConfig({
  format: "esm",
  target: "es2023",
  clean: true,
  removeNodeProtocol: false,
  loader: { ".md": "text", ".yaml": "text" },
  esbuildPlugins: [
    {
      name: "raw-text",
      setup(build) {
        build.onLoad({ filter: /\.mjs$/ }, async ({ path, suffix }) =>
          suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
        );
      },
    },
  ],
});
