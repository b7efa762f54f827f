// How much a run may still spend, in dollars, tokens and time.
import { descriptorOf } from "@bmad/runtimes";
import type { Halt, RunEventBody } from "./events.js";
import { roleFor } from "./kinds.js";
import { type RunState, recordOf, totalUsage } from "./state.js";

/** Each is `undefined` if the run has no such limit. */
export interface Allowance {
  budgetUsd?: number | undefined;
  budgetTokens?: number | undefined;
  budgetMs?: number | undefined;
}

export function allowanceOf(state: RunState): Allowance {
  const { budgetUsd, budgetTokens } = state.spec.settings;
  const budgetMs = timeLeft(state);
  if (budgetUsd === undefined && budgetTokens === undefined) return { budgetMs };
  const { costUsd, inputTokens, outputTokens } = totalUsage(Object.values(state.records));
  return {
    budgetUsd: budgetUsd === undefined ? undefined : budgetUsd - costUsd,
    budgetTokens: budgetTokens === undefined ? undefined : budgetTokens - inputTokens - outputTokens,
    budgetMs,
  };
}

/** As of the last event. Each `resume` has the whole time again. */
export function timeLeft({ spec, invocations }: RunState): number | undefined {
  const { budgetMs } = spec.settings;
  const invocation = invocations?.at(-1);
  return budgetMs === undefined || !invocation
    ? budgetMs
    : budgetMs - (Date.parse(invocation.end) - Date.parse(invocation.start));
}

export function isSpent(state: RunState): boolean {
  return Object.values(allowanceOf(state)).some((left: number | undefined) => left !== undefined && left <= 0);
}

export function overBudget(state: RunState): Halt {
  const { settings } = state.spec;
  const { budgetUsd = Infinity, budgetTokens = Infinity } = allowanceOf(state);
  const halt = (reason: string): Halt => ({ status: "waiting", reason, gentle: true });
  if (budgetUsd > 0 && budgetTokens <= 0) {
    return halt(
      `The budget of ${settings.budgetTokens?.toLocaleString("en")} tokens is used up. Raise run.budget_tokens.`,
    );
  }
  if (budgetUsd > 0 && settings.budgetMs !== undefined) return halt("The time that run.budget_time allows is used up.");
  return halt(`The budget of $${settings.budgetUsd} is used up.`);
}

/** The runtimes that report no cost: those that never do, and those that have finished a call and reported none. */
export function unpricedRuntimes(state: RunState): string[] {
  const { runtimes = {} } = state.spec.settings;
  const unpriced = new Set(Object.values(runtimes).filter((runtime) => descriptorOf(runtime)?.reportsCost === false));
  const priced = new Set<string>();
  for (const task of state.tasks) {
    const { spans = [] } = recordOf(state, task.id);
    for (const [index, { activity, costUsd }] of spans.entries()) {
      const runtime = (activity === "work" || activity === "review") && runtimes[roleFor(activity, task)];
      const next = spans[index + 1]?.activity;
      if (runtime && costUsd > 0) priced.add(runtime);
      else if (runtime && (next === "check" || next === "merge")) unpriced.add(runtime);
    }
  }
  return [...unpriced].filter((runtime) => !priced.has(runtime));
}

/** Each is given once. */
export function budgetWarnings(state: RunState): RunEventBody[] {
  const { budgetUsd, budgetTokens, budgetMs } = state.spec.settings;
  if (budgetUsd === undefined) return [];
  const remedy =
    budgetTokens === undefined && budgetMs === undefined ? " Set run.budget_tokens or run.budget_time." : "";
  return unpricedRuntimes(state)
    .map((runtime) => `The ${runtime} runtime reports no cost, so the budget in dollars cannot stop it.${remedy}`)
    .filter((text) => !state.warnings?.includes(text))
    .map((text) => ({ type: "warned", text }));
}
