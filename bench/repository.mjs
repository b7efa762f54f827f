// What the size of a repository costs, in CPU time: ours, and that of the git commands that we start.
import { range } from "./support/plans.mjs";
import { scriptedRun } from "./support/scripted-run.mjs";
import { format, row } from "./support/table.mjs";

/** Two chains of different lengths tell what is paid once from what is paid for each story. */
export async function measure() {
  const source = (n) => [`src/part-${n % 50}/unit-${n % 2500}/file-${n}.js`, `export const value = ${n};\n`];
  const files = Object.fromEntries(range(50_000).map(source));
  const [few, many] = [await scriptedRun(2, { files, chained: true }), await scriptedRun(10, { files, chained: true })];
  const each = (many.cpuMs - few.cpuMs) / 8;
  const detail = `${format((many.ownCpuMs - few.ownCpuMs) / 8000)} s without git`;
  return [
    row("50,000 files: CPU time, once", (few.cpuMs - 2 * each) / 1000, "s", { atMost: 5 }),
    row("The same: for each story", each / 1000, "s", { atMost: 0.5, detail }),
  ];
}
