import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import the other packages' sources, so only the tests that start the CLI need a build.
  ssr: { resolve: { conditions: ["@bmad/source", "node"] } },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "scripts/*.test.ts"],
    setupFiles: ["scripts/test-setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: "100%",
  },
});
