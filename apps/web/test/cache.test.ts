import { QueryObserver } from "@tanstack/react-query";
import { expect, it, onTestFinished, vi } from "vitest";
import { cache, markOutdated } from "../src/api/cache.js";

it("asks once more for changes that come while an answer is on its way", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("window", globalThis);
  let onServer = "old";
  const queryFn = vi.fn(() => {
    const read = onServer;
    return new Promise((resolve) => setTimeout(resolve, 1000, read));
  });
  const observer = new QueryObserver(cache, { queryKey: ["plan", "shop"], queryFn });
  onTestFinished(observer.subscribe(() => {}));

  await vi.advanceTimersByTimeAsync(100);
  onServer = "new";
  for (let events = 0; events < 50; events++) markOutdated(["plan"]);
  await vi.advanceTimersByTimeAsync(10_000);
  expect([observer.getCurrentResult().data, queryFn.mock.calls.length]).toEqual(["new", 2]);
});
