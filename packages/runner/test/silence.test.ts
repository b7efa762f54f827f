import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { directLauncher } from "@bmad/runtimes";
import { expect, onTestFinished, test, vi } from "vitest";
import { runCommand } from "../src/executor/commands.js";
import { watchSilence } from "../src/executor/silence.js";

test("a silence is told once, and output or an end puts it off", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [told, toldAfterEnd] = [vi.fn(), vi.fn()];
  const silence = watchSilence(60, told);
  watchSilence(60, toldAfterEnd).stop();
  vi.advanceTimersByTime(59);
  silence.restart();
  vi.advanceTimersByTime(59);
  expect(told).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  silence.restart();
  vi.advanceTimersByTime(600);
  expect([told.mock.calls.length, toldAfterEnd.mock.calls.length]).toEqual([1, 0]);
});

test("a silent command is told with what its sandbox has blocked", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const launcher = {
    start(request) {
      request.onNotice("The sandbox blocked a host.");
      vi.advanceTimersByTime(60_000);
      vi.useRealTimers();
      return directLauncher.start(request);
    },
  };
  const onSilence = vi.fn();
  const reports = mkdtempSync(join(tmpdir(), "silence-"));
  const where = { cwd: reports, env: {}, reports, timeoutMs: 60_000, now: () => new Date() };
  await runCommand({ ...where, label: "The set-up", command: "true", launcher, onSilence });
  expect(onSilence).toHaveBeenCalledWith(expect.stringMatching(/nothing for a minute\. The sandbox blocked a host\.$/));
});
