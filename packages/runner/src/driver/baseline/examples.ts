// Tests that pass without the values of `.env.example` may fail with them, so those are given only where they are missed.

import type { Settings } from "../../engine/spec.js";
import { usableExamples } from "../../executor/job-environment.js";
import { withoutHosts } from "./services.js";
import type { Recipe, Trial } from "./trial.js";

/** The recipe with the examples' values, if something that failed has named one of their variables. */
export function withExamples(
  { recipe, setupFailure, suites }: Trial,
  examples: Settings["examples"],
): Recipe | undefined {
  const failures = [setupFailure, ...suites.map(({ result }) => result)].flatMap((each) => (each?.failure ? each : []));
  const said = new Set(failures.flatMap(({ output, reports }) => [output, ...reports].join("\n").match(/\w+/g) ?? []));
  const values = withoutHosts(usableExamples(examples)) ?? {};
  const isMissed = Object.keys(values).some((name) => said.has(name) && recipe.env?.[name] === undefined);
  return isMissed ? { ...recipe, env: { ...values, ...recipe.env } } : undefined;
}
