import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Vitest starts the largest files first, but the sweeps are the smallest and take the longest. */
class SweepsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (moduleId.includes("/faults/") ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  root: import.meta.dirname,
  ssr: { resolve: { conditions: ["@bmad/source", "node"] } },
  test: {
    include: ["*.test.ts", "*/*.test.ts"],
    globalSetup: "support/packed-cli.ts",
    sequence: { sequencer: SweepsFirst },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // The default second is too short for a page to load on a busy machine.
    expect: { poll: { timeout: 20_000 } },
    // Each agent is a process of several hundred megabytes.
    maxWorkers: 2,
    // The cache watches only this folder's lockfile, and would keep paths into an older install of the workspace.
    fsModuleCache: false,
  },
});
