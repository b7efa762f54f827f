// Mutation testing of the runner's engine and gates, against the tests that need no process.
// Usage: node bench/mutation.mjs [files within packages/runner/src]. Results are kept, so a second run is short.
// Stryker needs Node 22.18 or later.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Stryker } from "@stryker-mutator/core";

/** The quickest first, since a mutant's run ends at its first failure. */
const TESTS =
  "accept engine-verdicts engine-changes gate-rules proof-gate waivers goalposts cited-tests acceptance near-misses reruns waiting engine".split(
    " ",
  );

const files = process.argv.length > 2 ? process.argv.slice(2) : ["engine/*.ts", "gates/**/*.ts"];
process.chdir(join(import.meta.dirname, "../packages/runner"));
process.env.SIMULATED_RUNS = "150";

await new Stryker({
  mutate: files.map((file) => `src/${file}`),
  ignorePatterns: ["dist", "test/fixtures"],
  disableTypeChecks: false,
  testRunner: "mocha",
  plugins: [fileURLToPath(import.meta.resolve("@stryker-mutator/mocha-runner"))],
  testRunnerNodeArgs: ["--no-warnings", "--import", import.meta.resolve("./support/mutation-setup.mjs")],
  mochaOptions: {
    spec: TESTS.map((name) => `test/${name}.test.ts`),
    // These take seconds each, and measure what other tests pin.
    grep: "^(?!.*(under \\d%|a large run|flaky tests cost|once it is mended))",
  },
  // Most strings are the words of messages, and a mutant of a constant would need a process of its own.
  mutator: { excludedMutations: ["StringLiteral", "Regex"] },
  ignoreStatic: true,
  timeoutMS: 20_000,
  incremental: true,
  incrementalFile: "node_modules/.cache/stryker.json",
  tempDirName: "node_modules/.stryker",
  reporters: ["clear-text", "progress-append-only"],
  clearTextReporter: { reportTests: false, logTests: false, allowColor: false },
}).runMutationTest();
