// When an agent may be called, and what it means if it does not finish.
import type { PlanTask } from "@bmad/planner";
import { fail } from "./attempts.js";
import type { ActionResult } from "./effects.js";
import type { Activity, Halt, RunEventBody, Step } from "./events.js";
import { roleFor } from "./kinds.js";
import { type EngineState, recordOf, totalUsage } from "./state.js";

const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 15 * 60_000;

/** If the agents of this many tasks in a row fail alike, the fault is not the tasks'. */
const BREAKDOWN = 4;

export type AgentStep = Extract<Step, "work" | "review">;

export function isAgentStep(step: Activity): step is AgentStep {
  return step === "work" || step === "review";
}

export interface AgentRequest {
  task: PlanTask;
  step: AgentStep;
}

/** Those of `requests` that get an agent now. Among equals, their order holds. */
export function admitAgents(state: EngineState, requests: readonly AgentRequest[]): AgentRequest[] {
  // A task that waits for its provider keeps its place, since another would only be refused too.
  const busy = Object.values(state.actions).filter(({ activity }) => isAgentStep(activity) || activity === "wait");
  const places = state.spec.settings.parallel - busy.length;
  if (places <= 0) return [];
  const room = { work: roomAt("work"), review: roomAt("review") };

  /** Once two have failed alike, only as many are called as it takes to tell whether all will. */
  function roomAt(step: AgentStep): number {
    const failed = new Set(state.streaks[step]?.tasks).size;
    const atWork = busy.filter(({ activity }) => activity === step).length;
    return failed < 2 ? places : Math.max(BREAKDOWN - failed, 1) - atWork;
  }

  /** Reviews come first, since they finish work. One whose agent has just failed lets another try first. */
  function rank({ task, step }: AgentRequest): number {
    return state.streaks[step]?.tasks.includes(task.id) ? 2 : Number(step === "work");
  }

  const ranked = [0, 1, 2].flatMap((wanted) => requests.filter((request) => rank(request) === wanted));
  return ranked.filter(({ step }) => room[step]-- > 0).slice(0, places);
}

/** `undefined` if the run has no budget. */
export function budgetLeft(state: EngineState): number | undefined {
  const { budgetUsd } = state.spec.settings;
  return budgetUsd === undefined ? undefined : budgetUsd - totalUsage(Object.values(state.records)).costUsd;
}

export function overBudget({ spec }: EngineState): Halt {
  return { status: "waiting", reason: `The budget of $${spec.settings.budgetUsd} is used up.`, gentle: true };
}

export function settleUnfinished(
  state: EngineState,
  task: PlanTask,
  { result, facts = {} }: Extract<ActionResult, { type: "unfinished" }>,
): RunEventBody[] {
  const { step = "work", limit } = recordOf(state, task.id);
  const kept: RunEventBody = { type: "noted", task: task.id, facts };
  if (state.halt && !state.halt.gentle) return [kept];
  switch (result.outcome) {
    case "rate-limit": {
      const waitMs = result.retryAfterMs ?? Math.min(FIRST_WAIT_MS * 2 ** (limit?.count ?? 0), LONGEST_WAIT_MS);
      return [kept, { type: "rate-limited", task: task.id, waitMs }];
    }
    case "auth": {
      const reason = `The agent's key or login was refused: ${result.message}`;
      return [kept, { type: "halted", halt: { status: "failed", reason } }];
    }
    case "budget":
      return [kept, { type: "halted", halt: overBudget(state) }];
    default:
      return breakdown(state, task, step, result.message, kept) ?? crash(state, task, step, result.message, facts);
  }
}

/** Numbers are left out, as ids, times and ports differ between failures that are alike. */
function symptomOf(message: string): string {
  return message.replace(/\b[\da-f]*\d[\da-f]*\b/g, "0").slice(0, 300);
}

function crash(
  state: EngineState,
  task: PlanTask,
  step: Step,
  message: string,
  facts: Extract<ActionResult, { type: "unfinished" }>["facts"],
): RunEventBody[] {
  const [firstLine, ...rest] = message.split("\n");
  const reason = `The ${roleFor(step, task)} failed. ${firstLine}`;
  return fail(
    state,
    task,
    { reason, detail: rest.join("\n"), retryFrom: step, facts },
    { symptom: symptomOf(message) },
  );
}

function breakdown(
  state: EngineState,
  task: PlanTask,
  step: Step,
  message: string,
  kept: RunEventBody,
): RunEventBody[] | undefined {
  const streak = state.streaks[step];
  if (streak?.symptom !== symptomOf(message) || new Set([...streak.tasks, task.id]).size < BREAKDOWN) return undefined;
  const excused = streak.tasks.filter((id) => state.progress[id] !== "done");
  const reason = `The ${roleFor(step, task)} failed in the same way on ${BREAKDOWN} tasks, so none is charged for it. ${message.slice(0, 1000)}`;
  return [
    kept,
    ...excused.map((id) => ({ type: "task-excused", task: id }) as const),
    { type: "halted", halt: { status: "failed", reason } },
  ];
}
