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

/** For a set-up that fails, or a suite of which no test passes. */
export function remedyFor({ output, reports, inSetup }: CommandResult, usual: string = USUAL): string {
  // After the set-up, a missing program is more likely one of the project's packages.
  const [, missing] = (inSetup && /^\/bin\/sh: .*?([\w.-]+): (?:command )?not found$/m.exec(output)) || [];
  if (missing) return `Install ${missing}, or correct \`run.setup\` in swarm.yaml.`;
  const texts = [output, ...reports];
  return REMEDIES.find(([sign]) => texts.some((text) => sign.test(text)))?.[1] ?? usual;
}
