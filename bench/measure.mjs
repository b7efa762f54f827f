import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../apps/cli/dist/bin.js", import.meta.url));

/** A folder that is removed at exit, and an environment whose home is inside it. */
export function scratch() {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "swarm-bench-")));
  process.on("exit", () => rmSync(base, { recursive: true, force: true }));
  const home = join(base, "home");
  mkdirSync(home);
  writeFileSync(join(home, ".gitconfig"), "[user]\nname = Bench\nemail = bench@example.com\n");
  return { base, home, env: { PATH: process.env.PATH, HOME: home, TMPDIR: base } };
}

export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** The median time of `work` in milliseconds, after one call to warm up. */
export async function medianMs(work, runs = 11) {
  await work();
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return percentile(times, 0.5);
}

/** Prints one row of the results table. */
export function report(what, value, unit, atMost) {
  const verdict = atMost === undefined ? "" : `${atMost} ${unit}: ${value <= atMost ? "met" : "**missed**"}`;
  console.log(`| ${what} | ${Number(value.toPrecision(3))} ${unit} | ${verdict} |`);
}
