// Runs the named benchmarks, or all of them, and prints their figures, for the pages of docs/.
import { cpus, loadavg, totalmem, type } from "node:os";
import { toTable } from "./support/table.mjs";

const BENCHMARKS = {
  reference: "The reference app",
  sentence: "The same app from one sentence",
  loops: "Beside two agent loops",
  repository: "A large repository",
  dependencies: "Large dependencies",
  interfaces: "Each interface",
  peers: "Beside the peers",
  growth: "Large plans",
  resources: "Resources and set-up",
  feature: "What a feature costs",
  runner: "Runs",
  throughput: "Throughput",
  simulation: "Simulated runs",
  workers: "Workers, which share this machine with Temporal and the run",
  server: "Server",
  size: "Package",
  accuracy: "Real plans",
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}
// So that scratch folders are removed.
process.on("SIGINT", () => process.exit(130));

const machine = `${type()}, ${cpus().length} cores (${cpus()[0].model}), ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`Measured on ${machine}, Node ${process.versions.node}. Load average at the start: ${loadavg()[0]}.`);
for (const name of names) {
  const { measure } = await import(`./${name}.mjs`);
  console.log(`\n### ${BENCHMARKS[name]}\n\n${toTable(await measure())}`);
}
