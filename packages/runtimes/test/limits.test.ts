import { expect, it, onTestFinished, vi } from "vitest";
import { after } from "../src/abort.js";
import { runShell } from "../src/index.js";
import { findServer, PRESETS } from "../src/services/presets.js";

const growing = (megabytes) =>
  `"${process.execPath}" -e 'const kept = []; setInterval(() => kept.push(Buffer.alloc(1e7, 1)) > ${megabytes / 10} && process.exit(), 20)'; true`;

it("ends a command whose child outgrows its memory, and measures one that does not", async () => {
  const options = { cwd: "/", env: {}, timeoutMs: 50_000 };
  const ended = await runShell({ ...options, command: growing(3000), memoryMb: 150 });
  expect(ended).toMatchObject({ exitCode: null, timedOut: false, output: expect.stringContaining("more than 150 MB") });
  const measured = await runShell({ ...options, command: growing(400), memoryMb: Infinity });
  expect([measured.exitCode, measured.peakMb > 100]).toEqual([0, true]);
});

it("waits in short steps, so that a timer which fires late after sleep uses up only one", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [listener, began] = [vi.fn(), Date.now()];
  after(60_000, listener);
  vi.advanceTimersToNextTimer();
  expect([Date.now() - began, listener.mock.calls.length]).toEqual([10_000, 0]);
  vi.advanceTimersByTime(50_000);
  expect(listener).toHaveBeenCalledOnce();
});

it("names a service's missing program, with how to install it", async () => {
  await expect(
    findServer("postgres", { PATH: "" }, { ...PRESETS.postgres, folders: ["/missing/*/bin"] }),
  ).rejects.toMatchObject({
    message: expect.stringContaining("PostgreSQL"),
    hint: expect.stringContaining("install postgresql"),
  });
});
