import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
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

/**
 * Runs the CLI once. Gives its output and time, the most memory that it held without its children's, its CPU time with
 * theirs, and the processes that it started. `meanwhile` is called every half second.
 */
export async function observe(box, cwd, args, meanwhile = () => {}) {
  const observer = fileURLToPath(new URL("observer.cjs", import.meta.url));
  const start = performance.now();
  const child = spawn(process.execPath, ["--require", observer, CLI, ...args], { cwd, env: box.env });
  const timer = setInterval(meanwhile, 500);
  const [output, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  const [ms, exitedAt] = [performance.now() - start, Date.now()];
  clearInterval(timer);
  const read = (name) => readFileSync(join(box.base, name), "utf8");
  const ended = read("processes.jsonl").match(/.+/g) ?? [];
  const processes = ended.map((line) => JSON.parse(line)).toSorted((a, b) => a.startMs - b.startMs);
  return { output, errors, ms, exitedAt, processes, ...JSON.parse(read("observed.json")) };
}

/** As `observe`, for a run that must get to its end. */
export async function observeRun(box, cwd, { flags = [], meanwhile } = {}) {
  const observed = await observe(box, cwd, ["run", "--json", ...flags], meanwhile);
  const run = JSON.parse(observed.output);
  assert.equal(run.status, "done", `${observed.output}${observed.errors}`);
  return { ...observed, run };
}

/** What a scripted agent was sent, which it has saved in `folder`, a file for each call. */
export function sentIn(folder) {
  const lengths = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8").length);
  return { calls: lengths.length, characters: lengths.reduce((sum, length) => sum + length, 0) };
}
