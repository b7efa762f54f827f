// What a run does when an agent's provider will not serve: wait, or stop. Neither is charged to the task.

import type { PlanTask } from "@bmad/planner";
import { type Ending } from "@bmad/runtimes";
import { timeLeft } from "./budget.js";
import type { Halt, RunEventBody } from "./events.js";
import { fallBack } from "./fallback.js";
import { type EngineState, type Pause, type RunState, recordOf } from "./state.js";

const FIRST_WAIT_MS = 10_000;
/** We retry at least this often, since a refused call costs nothing and a limit may be lifted early. */
const LONGEST_WAIT_MS = 10 * 60_000;
/** After this many retries at the delay that the provider named, we back off by our own schedule too. */
const TRUSTED_WAITS = 3;
const DEFAULT_MAX_WAIT_MS = 8 * 3_600_000;

/** One for each runtime on which a task waits. */
export function pausesOf(state: RunState): Pause[] {
  const pauses = Object.values(state.records).flatMap(({ limit }) => (limit?.until && limit.pause) || []);
  return [
    ...new Map(pauses.sort((a, b) => a.until.localeCompare(b.until)).map((pause) => [pause.runtime, pause])).values(),
  ];
}

/** The task goes on with the next agent of the user's list, or else waits for the first that will serve. */
export function settleRefusal(state: EngineState, task: PlanTask, name: string, ending: Ending): RunEventBody[] {
  const { step = "work" } = recordOf(state, task.id);
  const { events, waitMs } = fallBack(state, task, step, { ...ending, name });
  if (waitMs === 0) return events;
  const retryAfterMs = ending.retryAfterMs && Math.min(ending.retryAfterMs, waitMs ?? Infinity);
  return [...events, waitForProvider(state, task, name, { ...ending, retryAfterMs })];
}

function waitForProvider(
  state: EngineState,
  task: PlanTask,
  runtime: string,
  { retryAfterMs, refusal, message }: Ending,
): RunEventBody {
  const { limit: { count, waitedMs = 0 } = { count: 0 } } = recordOf(state, task.id);
  const patience = (state.spec.settings.maxWaitMs ?? DEFAULT_MAX_WAIT_MS) - waitedMs;
  const backoff = (tries: number): number => (tries < 0 ? 0 : FIRST_WAIT_MS * 2 ** tries);
  const wanted = retryAfterMs ? Math.max(retryAfterMs, backoff(count - TRUSTED_WAITS)) : backoff(count);
  const waitMs = Math.max(0, Math.min(wanted, LONGEST_WAIT_MS, patience, timeLeft(state) ?? Infinity));
  return {
    type: "rate-limited",
    task: task.id,
    waitMs,
    expectedMs: Math.max(waitMs, retryAfterMs ?? 0),
    runtime,
    refusal: refusal === "outage" ? refusal : "limit",
    message: message.slice(0, 500),
    tooLong: patience <= 0 || (retryAfterMs ?? 0) > patience,
  };
}

/** The end of a run whose provider will take longer than `maxWaitMs`. */
export function outwaited(state: EngineState, tasks: readonly PlanTask[]): Halt | undefined {
  const limit = tasks.map(({ id }) => recordOf(state, id).limit).find((each) => each?.tooLong);
  if (!limit?.pause) return undefined;
  const { runtime, refusal, until, message } = limit.pause;
  const how = until === limit.until ? "" : `, until ${localTime(until)}`;
  const reason = `The provider of ${runtime} has ${refusal === "limit" ? "a limit" : "an outage"} for longer than run.max_wait${how}: ${message}`;
  return { status: "waiting", reason, gentle: true };
}

const STOPS = {
  "bad-key": "The agent's key or login was refused",
  "spend-cap": "The agent's account has reached its spend cap",
  "unknown-model": "The agent's model is unknown",
};

/** `undefined` unless only the user can put it right. The message has the remedy. */
export function stopFor({ outcome, refusal, message }: Ending): Halt | undefined {
  const cause = refusal ?? (outcome === "auth" ? "bad-key" : undefined);
  if (cause === undefined || cause === "limit" || cause === "outage") return undefined;
  return { status: "failed", reason: `${STOPS[cause]}: ${message}` };
}

/** "03:10", with the day unless that is within a day of `now`. */
export function localTime(time: string, now?: string): string {
  const date = new Date(time);
  const clock = date.toTimeString().slice(0, 5);
  const isSoon = now !== undefined && date.getTime() - Date.parse(now) < 86_400_000;
  return isSoon ? clock : `${clock} on ${date.toDateString().slice(0, 10)}`;
}
