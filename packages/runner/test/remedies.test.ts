import { expect, test } from "vitest";
import { withExamples } from "../src/driver/baseline/examples.js";
import { remedyFor } from "../src/driver/baseline/remedies.js";

test.each([
  ["/bin/sh: 1: pnpm: not found", true, "Install pnpm,"],
  ["/bin/sh: yarn: command not found", true, "Install yarn,"],
  ["/bin/sh: 1: vitest: not found", false, "If it fails only in a fresh checkout"],
  ["npm error 404 left-pad: not found", true, "If it fails only in a fresh checkout"],
])("a command that prints `%s`", (output, inSetup, remedy) => {
  expect(remedyFor({ output, reports: [], inSetup })).toContain(remedy);
});

test.each([
  ["Error: SECRET is not set", "It failed.", { SECRET: "a", TTL: "2" }],
  ["Error: MY_SECRET is not set", "It failed.", undefined],
  ["Error: TTL is too short", "It failed.", undefined],
  ["SECRET is not set, so this is skipped", undefined, undefined],
])("the examples are tried after `%s`", (output, failure, env) => {
  const trial = { recipe: { env: { TTL: "2" } }, suites: [{ result: { output, failure, reports: [] } }] };
  const examples = { SECRET: "a", TTL: "1", DB_HOST: "db", API_BASE_URL: "https://example.com" };
  expect(withExamples(trial, examples)?.env).toEqual(env);
});
