import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CLI } from "./sandbox.mjs";

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** Each job's median time in milliseconds, after a round to warm up. Jobs take turns, so noise falls on all alike. */
export async function medianMs(rounds, jobs) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      const start = performance.now();
      await job();
      if (round > 0) times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, percentile(each, 0.5)]));
}

/** Runs the CLI once. Gives its output, its time, and the most memory that it held, without its children's. */
export function observe(box, cwd, ...args) {
  const preload = fileURLToPath(new URL("record-memory.cjs", import.meta.url));
  const start = performance.now();
  const output = box.node(cwd, ["--require", preload, CLI, ...args]);
  const ms = performance.now() - start;
  return { output, ms, megabytes: Number(readFileSync(join(box.base, "peak-bytes"), "utf8")) / 1e6 };
}
