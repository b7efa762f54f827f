// Which agent a task gets while its own is rate-limited. Only `run.fallback` is used, so we never pick an account to
// bill.
import type { PlanTask } from "@bmad/planner";
import type { RunEventBody, Step } from "./events.js";
import { roleFor } from "./kinds.js";
import type { Fallback } from "./spec.js";
import type { RunState } from "./state.js";

/** How long an agent is left alone whose provider does not say when it will serve again. */
const REST_MS = 10 * 60_000;

export interface AgentChoice {
  /** The runtime, and the model if the list names one. A limit holds for all that have this name. */
  name: string;
  /** Missing for the role's own. */
  fallback?: Fallback;
}

function choicesFor({ spec }: RunState, task: PlanTask, step: Step): [AgentChoice, ...AgentChoice[]] {
  const { runtimes, fallback = [] } = spec.settings;
  const own = runtimes?.[roleFor(step, task)] ?? "";
  const others = fallback.map((each) => ({
    name: [each.runtime ?? own, each.model].filter(Boolean).join(" with "),
    fallback: each,
  }));
  return [{ name: own }, ...others];
}

/** As of the last event. */
function restLeft({ resting, invocations }: RunState, { name }: AgentChoice): number {
  const [until, now] = [resting?.[name], invocations?.at(-1)?.end];
  return until === undefined || now === undefined ? 0 : Math.max(0, Date.parse(until) - Date.parse(now));
}

function soonest(state: RunState, choices: readonly AgentChoice[]): AgentChoice | undefined {
  return choices.toSorted((a, b) => restLeft(state, a) - restLeft(state, b))[0];
}

/** The first that is not at a limit, or else the one whose limit ends first. */
export function agentFor(state: RunState, task: PlanTask, step: Step): AgentChoice {
  const choices = choicesFor(state, task, step);
  return soonest(state, choices) ?? choices[0];
}

/**
 * What follows when the agent of that name is refused. `waitMs` is how long it is until any other may serve: 0 if one
 * may now, and `undefined` if there is no other.
 */
export function fallBack(
  state: RunState,
  task: PlanTask,
  step: Step,
  { name, retryAfterMs, message }: { name: string; retryAfterMs?: number | undefined; message: string },
): { events: RunEventBody[]; waitMs?: number } {
  const next = soonest(
    state,
    choicesFor(state, task, step).filter((each) => each.name !== name),
  );
  if (!next) return { events: [] };
  const waitMs = restLeft(state, next);
  const rested = { agent: name, ms: retryAfterMs || REST_MS, message: message.slice(0, 500) };
  return { events: [{ type: "agent-refused", ...rested, ...(waitMs === 0 && { next: next.name }) }], waitMs };
}
