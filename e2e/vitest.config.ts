import { defineConfig } from "vitest/config";

export default defineConfig({
  root: import.meta.dirname,
  ssr: { resolve: { conditions: ["@bmad/source", "node"] } },
  test: {
    include: ["*.test.ts", "*/*.test.ts"],
    globalSetup: "support/packed-cli.ts",
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Each agent is a process of several hundred megabytes.
    maxWorkers: 2,
    // The cache watches only this folder's lockfile, and would keep paths into an older install of the workspace.
    fsModuleCache: false,
  },
});
