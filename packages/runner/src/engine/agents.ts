// When an agent may be called, and what it means if it does not finish.

import type { PlanTask } from "@bmad/planner";
import { type Ending } from "@bmad/runtimes";
import { fail, isLastAttempt } from "./attempts.js";
import { overBudget } from "./budget.js";
import type { ActionResult } from "./effects.js";
import type { RunEventBody, Step, TaskUpdate } from "./events.js";
import { agentFor } from "./fallback.js";
import { kindOf, roleFor } from "./kinds.js";
import { pausesOf, settleRefusal, stopFor } from "./provider.js";
import { type EngineState, recordOf } from "./state.js";
import { isOvertaken } from "./steering.js";
import { type AgentStep, isAgentStep } from "./steps.js";
import { scheduleOf } from "./tasks.js";

/** If the agents of this many tasks in a row fail in the same way, the runtime is at fault, and no task is charged. */
const BREAKDOWN = 4;

export interface AgentRequest {
  task: PlanTask;
  step: AgentStep;
}

/** Those of `requests` that get an agent now. Among equals, their order holds. */
export function admitAgents(state: EngineState, requests: readonly AgentRequest[]): AgentRequest[] {
  const busy = Object.values(state.actions).filter(({ activity }) => isAgentStep(activity));
  const places = state.spec.settings.parallel - busy.length;
  if (places <= 0 || requests.length === 0) return [];
  const paused = new Set(pausesOf(state).map(({ runtime }) => runtime));
  const open = requests.filter(({ task, step }) => !paused.has(agentFor(state, task, step).name));
  const room = { work: roomAt("work"), review: roomAt("review") };

  /** After two tasks fail in the same way, only enough agents start to find out whether this is a breakdown. */
  function roomAt(step: AgentStep): number {
    const failed = new Set(state.streaks[step]?.tasks).size;
    const atWork = busy.filter(({ activity }) => activity === step).length;
    return failed < 2 ? places : Math.max(BREAKDOWN - failed, 1) - atWork;
  }

  /** Reviews come first, since they finish work. One whose agent has just failed lets another try first. */
  function rank({ task, step }: AgentRequest): number {
    return state.streaks[step]?.tasks.includes(task.id) ? 2 : Number(step === "work");
  }

  const ranked = [0, 1, 2].flatMap((wanted) => open.filter((request) => rank(request) === wanted));
  return ranked.filter(({ step }) => room[step]-- > 0).slice(0, places);
}

export function settleUnfinished(
  state: EngineState,
  task: PlanTask,
  { result, agent, update = {} }: Extract<ActionResult, { type: "unfinished" }>,
): RunEventBody[] {
  const { step = "work", stepCount } = recordOf(state, task.id);
  const session = result.continuation && { session: { stepCount, continuation: result.continuation, agent } };
  const kept: RunEventBody = { type: "noted", task: task.id, update: { ...update, ...session } };
  if ((state.halt && !state.halt.gentle) || (result.outcome === "cancelled" && isOvertaken(state, task))) return [kept];
  const stop = stopFor(result);
  if (stop) return [kept, { type: "halted", halt: stop }];
  if (result.outcome === "rate-limit") {
    return [kept, ...settleRefusal(state, task, agent ?? agentFor(state, task, step).name, result)];
  }
  if (result.outcome === "budget") return [kept, { type: "halted", halt: overBudget(state) }];
  return breakdown(state, task, step, result, kept) ?? crash(state, task, step, result.message, update);
}

/** Numbers are left out, as ids, times and ports differ between failures that are alike. */
function symptomOf(message: string): string {
  return message.replace(/\b[\da-f]*\d[\da-f]*\b/g, "0").slice(0, 300);
}

function crash(state: EngineState, task: PlanTask, step: Step, message: string, update: TaskUpdate): RunEventBody[] {
  const [firstLine, ...rest] = message.split("\n");
  const reason = `The ${roleFor(step, task)} failed. ${firstLine}`;
  return fail(
    state,
    task,
    { reason, detail: rest.join("\n"), retryFrom: step },
    { symptom: symptomOf(message), update },
  );
}

function breakdown(
  state: EngineState,
  task: PlanTask,
  step: Step,
  { outcome, message }: Ending,
  kept: RunEventBody,
): RunEventBody[] | undefined {
  const streak = state.streaks[step];
  if (streak?.symptom !== symptomOf(message)) return undefined;
  const isWidespread = new Set([...streak.tasks, task.id]).size >= BREAKDOWN;
  if (!isWidespread && (outcome === "timeout" || !holdsUpUntriedRun(state, task, streak.tasks))) return undefined;
  const excused = streak.tasks.filter((id) => state.progress[id] !== "done");
  const how = isWidespread ? `on ${BREAKDOWN} tasks, so none is` : "every time, so no story is";
  const reason = `The ${roleFor(step, task)} failed in the same way ${how} charged for it. ${message.slice(0, 1000)}`;
  return [
    kept,
    ...excused.map((id) => ({ type: "task-excused", task: id }) as const),
    { type: "halted", halt: { status: "failed", reason } },
  ];
}

/**
 * Whether this task blocks all the others and no agent has yet succeeded. No breakdown could then be seen across tasks.
 */
function holdsUpUntriedRun(state: EngineState, task: PlanTask, failures: readonly string[]): boolean {
  const record = recordOf(state, task.id);
  const { running, ready } = scheduleOf(state);
  const stories = state.tasks.filter(({ story }) => story !== undefined);
  return (
    isLastAttempt(state, task) &&
    kindOf(task).fallback === undefined &&
    failures.filter((id) => id === task.id).length === record.attempt - record.firstAttempt &&
    running.length + ready.length === 1 &&
    stories.length >= BREAKDOWN &&
    stories.every(({ id }) => state.progress[id] !== "done")
  );
}
