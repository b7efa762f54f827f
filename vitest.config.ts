import { defineConfig } from "vitest/config";

/** These replace a module or a global, so they get processes of their own. */
const ISOLATED = ["apps/cli/test/serve.test.ts", "apps/web/test/cache.test.ts"];

export default defineConfig({
  // Tests import the other packages' sources, so only the tests that start the CLI need a build.
  ssr: { resolve: { conditions: ["@bmad/source", "node"] } },
  test: {
    setupFiles: ["scripts/test-setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "shared",
          include: ["{packages,apps}/*/test/**/*.test.ts", "scripts/*.test.ts"],
          exclude: ISOLATED,
          // Loading the libraries again for each file would take a quarter of the time.
          isolate: false,
        },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
    ],
  },
});
