// The parts that need no server. They are here because `npm test` installs nothing of the workers.
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, it, vi } from "vitest";
import { loadServer } from "../../packages/temporal/src/connection.js";
import { Follower } from "../../packages/temporal/src/coordinator/follower.js";
import { parseRepository } from "../../packages/temporal/src/repository.js";
import { startHeartbeats } from "../../packages/temporal/src/worker/heartbeats.js";
import { Slots } from "../../packages/temporal/src/worker/slots.js";
import { Transcript } from "../../packages/temporal/src/worker/transcript.js";

const idOf = (address: string) => parseRepository(address, "/home/a").id;

it("leaves Temporal out of what `npm start` and `npm test` install", () => {
  const holdsIt = (folder: string) =>
    readFileSync(`${import.meta.dirname}/../../${folder}/pnpm-lock.yaml`, "utf8").includes("@temporalio/");
  expect([".", "apps/worker"].map(holdsIt)).toEqual([false, true]);
});

it("knows a repository by any of its addresses, and tells it from others", () => {
  const same = [
    "git@example.com:team/app.git",
    "ssh://git@Example.com:22/team/app",
    "https://a:b@example.com/team/app/",
  ];
  expect(new Set(same.map(idOf)).size).toBe(1);
  expect(new Set(["app", "/home/a/app/.git", "file:///home/a/app"].map(idOf)).size).toBe(1);
  expect(new Set([same[0], "git@example.com:team/app2", "git@example.org:team/app", "/team/app"].map(idOf)).size).toBe(
    4,
  );
  expect(parseRepository(same[2], "/").name).toBe("https://example.com/team/app/");
});

it("takes TLS, the key and the namespace from Temporal's own variables", () => {
  const env = {
    TEMPORAL_CONFIG_FILE: `${import.meta.dirname}/missing.toml`,
    TEMPORAL_ADDRESS: "example.com:7233",
    TEMPORAL_NAMESPACE: "team",
    TEMPORAL_API_KEY: "dummy-key",
  };
  expect(loadServer(undefined, env)).toMatchObject({
    namespace: "team",
    options: { address: "example.com:7233", apiKey: "dummy-key", tls: true },
  });
  expect(loadServer("localhost:1", env).options.address).toBe("localhost:1");
});

it("brings each log entry once and in order, in small heartbeats, whichever are missed", async () => {
  const steps = fc.array(fc.oneof(fc.integer({ min: 0, max: 20_000 }), fc.constantFrom("missed", "seen", "restart")));
  const property = fc.asyncProperty(steps, async (script) => {
    const [pages, written, logged] = [[], [], []];
    const transcript = new Transcript("w", async (events) => `${pages.push(events) - 1}`);
    const transport = { receive: async ({ stored }) => pages[stored] };
    const options = { job: {}, transport, log: ({ text }) => logged.push(text), watch: { onUsage() {} } };
    let follower = new Follower(options);
    for (const [index, step] of script.entries()) {
      if (typeof step === "number") {
        written.push(`${index}`.padEnd(step));
        transcript.log({ type: "output", text: written.at(-1) });
      } else if (step === "restart") follower = new Follower(options);
      else {
        const progress = transcript.snapshot();
        expect(JSON.stringify(progress).length).toBeLessThan(20_000);
        if (step === "seen") await follower.take(progress);
      }
    }
    await follower.take(await transcript.whole());
    expect(logged).toEqual(["On worker w.\n", ...written]);
  });
  await fc.assert(property, { seed: 1 });
});

it("lets no quiet queue hold the only slot, and runs one job in it", async () => {
  const slots = new Slots(1);
  const [quiet, busy] = [slots.supplier(), slots.supplier()];
  const { signal } = new AbortController();
  await Promise.all([quiet.reserveSlot({}, signal), busy.reserveSlot({}, signal)]);
  busy.markSlotUsed({});
  const giveBack = slots.take();
  expect(slots.take()).toBeUndefined();

  const next = busy.reserveSlot({}, signal);
  expect(await Promise.race([next, new Promise((resolve) => setImmediate(resolve, "waits"))])).toBe("waits");
  giveBack();
  busy.releaseSlot({ slotInfo: {} });
  await next;
  expect(slots.take()).toBeDefined();
});

it("sends a few heartbeats early, and then six a minute", () => {
  vi.useFakeTimers();
  const beat = vi.fn();
  const stop = startHeartbeats(beat);
  const after = (ms: number) => vi.advanceTimersByTime(ms) && beat.mock.calls.length;
  const counts = [after(3000), after(12_000), after(600_000)];
  stop();
  counts.push(after(60_000));
  vi.useRealTimers();
  expect(counts).toEqual([2, 4, 64, 64]);
});
