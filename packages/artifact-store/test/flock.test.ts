import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";

it.runIf(process.platform === "linux")("locks a file where the native module has no build, as on Alpine", async () => {
  vi.resetModules();
  vi.doMock("fs-native-extensions", () => Promise.reject(new Error("Cannot find addon")));
  const folder = mkdtempSync(join(tmpdir(), "flock-"));
  onTestFinished(() => {
    vi.doUnmock("fs-native-extensions");
    vi.unstubAllEnvs();
    vi.resetModules();
    rmSync(folder, { recursive: true });
  });
  const { tryLock } = await import("../src/lock.js");
  const path = join(folder, "lock");

  const first = await tryLock(path);
  expect(first).toBeDefined();
  expect(await tryLock(path)).toBeUndefined();
  await first?.release();
  const second = await tryLock(path);
  expect(second).toBeDefined();
  await second?.release();

  vi.stubEnv("PATH", folder);
  await expect(tryLock(path)).rejects.toMatchObject({ code: "no-file-locks" });
});
