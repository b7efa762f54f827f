import type { CommandResult } from "../../executor/jobs.js";

/** What a suite prints when the machine lacks something, and what to do about it. */
const REMEDIES: [RegExp, string][] = [
  [/Executable doesn.{1,6}t exist/, "Its browsers are missing: run `npx playwright install`."],
  [
    /working container runtime|connect to the Docker daemon|valid Docker environment/i,
    "It starts containers, which takes Docker and `run.sandbox: false`.",
  ],
];

const USUAL = "If it fails only in a fresh checkout, set `run.setup`, `run.copy` or `run.services` in swarm.yaml.";

/** For a suite of which no test passes. */
export function remedyFor({ output, reports }: CommandResult): string {
  const texts = [output, ...reports];
  return REMEDIES.find(([sign]) => texts.some((text) => sign.test(text)))?.[1] ?? USUAL;
}
