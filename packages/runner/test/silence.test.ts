import { expect, onTestFinished, test, vi } from "vitest";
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
