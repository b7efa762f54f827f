import { readFileSync, statfsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These replace a module or a global, so they get processes of their own. */
const ISOLATED = ["apps/cli/test/serve.test.ts", "apps/web/test/cache.test.ts"];

/** The tests make thousands of repositories, which is a fifth quicker in memory. In Docker that is small, and runs no script. */
function hasRoomInMemory(): boolean {
  if (process.platform !== "linux" || !/ \/dev\/shm tmpfs rw(?!\S*noexec)/.test(readFileSync("/proc/mounts", "utf8"))) {
    return false;
  }
  const { bavail, bsize } = statfsSync("/dev/shm");
  return bavail * bsize > 2e9;
}

if (!process.env.TMPDIR && hasRoomInMemory()) process.env.TMPDIR = "/dev/shm";

// To start a process, Linux copies the page table of a worker's whole heap. Large pages make that several times quicker.
process.env.GLIBC_TUNABLES ??= "glibc.malloc.hugetlb=1:glibc.malloc.arena_max=1";

export default defineConfig({
  // Tests import the other packages' sources, so only the tests that start the CLI need a build.
  ssr: { resolve: { conditions: ["@bmad/source", "node"] } },
  test: {
    setupFiles: ["scripts/test-setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    // One more than the cores, since tests often wait for a process.
    maxWorkers: availableParallelism() + 1,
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
