import type { PlanTask } from "@bmad/planner";
import { type AgentRequest, admitAgents } from "./agents.js";
import { pass } from "./attempts.js";
import { isSpent, overBudget } from "./budget.js";
import { settleDefects } from "./defects.js";
import type { Action, Effect, PlainStep, TestAction } from "./effects.js";
import type { RunEventBody, Step } from "./events.js";
import { kindOf } from "./kinds.js";
import { outwaited } from "./provider.js";
import { queueActions, queueEvents } from "./queue.js";
import type { GateStep } from "./results.js";
import { commandsOf, type EngineState, recordOf, stepKey, workOf } from "./state.js";
import { isOvertaken, steeringEvents } from "./steering.js";
import { firstStep, isAgentStep, STEPS } from "./steps.js";
import { scheduleOf, taskOf } from "./tasks.js";
import { admitTests, mayLackTool, retest } from "./testing.js";

/**
 * What to do now. Events to record are never mixed with other effects: record them, and ask again. The run can go no
 * further once there is no effect and no action is under way.
 */
export function decide(state: EngineState): Effect[] {
  if (state.halt && !state.halt.gentle) return abort(state, (activity) => activity !== "land");
  const { running } = scheduleOf(state);
  const busy = new Set(Object.values(state.actions).map(({ task }) => task));
  const steered = steeringEvents(state, busy);
  if (steered.length > 0) return record(steered);
  const idle = running.filter(({ id }) => !busy.has(id));
  const due = [...idle.flatMap((task) => stepEvents(state, task)), ...(state.actions.land ? [] : queueEvents(state))];
  if (due.length > 0) return record(due);
  const halt = state.halt ? undefined : outwaited(state, idle);
  if (halt) return record([{ type: "halted", halt }]);

  const wanted = idle.flatMap((task) => nextAction(state, task) ?? []);
  const agents = state.halt ? [] : admitAgents(state, agentRequests(state, idle, wanted));
  if (agents.length > 0 && isSpent(state)) {
    return record([{ type: "halted", halt: overBudget(state) }]);
  }
  const starting = state.halt ? [] : tasksToStart(state, agents);
  if (starting.length > 0) return record(starting.map((task) => started(state, task)));

  const queued = queueActions(state);
  const current = new Set(queued.map(({ key }) => key));
  const isObsolete = (activity: string, key: string, task: string): boolean =>
    (activity !== "land" && isOvertaken(state, taskOf(state, task))) ||
    ((activity === "merge" || activity === "merge-test") && !current.has(key)) ||
    (activity === "wait" && state.halt !== undefined);

  const actions = [...queued.filter(({ key, task }) => !state.actions[key] && !busy.has(task)), ...wanted];
  const admitted = new Set(agents.map(({ task }) => task.id));
  const tests = actions.filter(isTestAction);
  const others = actions.filter(
    (action) => !isTestAction(action) && (!isAgentStep(action.type) || admitted.has(action.task)),
  );
  const byUrgency = [
    ...tests.filter(({ type }) => type === "retest"),
    ...tests.filter(({ type }) => type !== "retest"),
  ];
  const starts = [...others, ...admitTests(state, byUrgency)].map((action): Effect => ({ type: "start", action }));
  return [...abort(state, isObsolete), ...starts];
}

function record(events: RunEventBody[]): Effect[] {
  return events.map((event) => ({ type: "record", event }));
}

function abort(
  { actions }: EngineState,
  isUnwanted: (activity: string, key: string, task: string) => boolean,
): Effect[] {
  return Object.entries(actions).flatMap(([key, { activity, task }]) =>
    isUnwanted(activity, key, task) ? { type: "abort", key } : [],
  );
}

function isTestAction(action: Action): action is TestAction {
  return "gates" in action;
}

/** Concludes a step whose result the journal has already. */
function stepEvents(state: EngineState, task: PlanTask): RunEventBody[] {
  const { step, landed } = recordOf(state, task.id);
  if (step === "expand" && kindOf(task).expands === "defects") return settleDefects(state, task);
  if (step !== "merge" || !landed) return [];
  if (!task.setsUpTests || !state.spec.greenfield) return pass(state, task);
  return [{ type: "settings-changed", settings: commandsOf(state, task.id), greenfield: false }];
}

/** What a task that is under way, and outside the queue, has to do next. */
function nextAction(state: EngineState, task: PlanTask): Action | undefined {
  const { step = "work", rework, investigation, limit } = recordOf(state, task.id);
  const named = (type: string): { key: string; task: string } => ({
    key: `${stepKey(state, task.id)}.${type}`,
    task: task.id,
  });
  if (investigation) return retest(state, task, investigation);
  if (STEPS[step].needs === "queue") return undefined;
  if (limit?.until) return state.halt ? undefined : { type: "wait", ...named("wait"), until: limit.until };
  if (rework?.rebase || rework?.restore?.length) return { type: "prepare", ...named("prepare") };
  if (STEPS[step].needs !== "tests") return { type: step as PlainStep, ...named(step) };
  return { type: "test", ...named(step), gates: step as GateStep, ...workOf(state, task.id), alone: false };
}

function stepOf(state: EngineState, task: PlanTask): Step {
  return recordOf(state, task.id).step ?? firstStep(task, state.spec.settings);
}

/** Running tasks come first. Of the ready ones, no more than `parallel` could get an agent, so the rest are skipped. */
function agentRequests(state: EngineState, idle: readonly PlanTask[], wanted: readonly Action[]): AgentRequest[] {
  const asking = new Set(wanted.filter(({ type }) => isAgentStep(type)).map(({ task }) => task));
  const isWaiting = wanted.some(({ type }) => type === "prepare") || mayLackTool(state, scheduleOf(state).running);
  const ready = isWaiting ? [] : scheduleOf(state).ready.slice(0, state.spec.settings.parallel);
  return [...idle.filter(({ id }) => asking.has(id)), ...ready].flatMap((task) => {
    const step = stepOf(state, task);
    return isAgentStep(step) ? { task, step } : [];
  });
}

/** A task that needs an agent starts only when it gets one, so that it builds on the newest tip. */
function tasksToStart(state: EngineState, agents: readonly AgentRequest[]): PlanTask[] {
  const admitted = new Set(agents.map(({ task }) => task));
  return scheduleOf(state).ready.filter((task) => admitted.has(task) || !isAgentStep(stepOf(state, task)));
}

function started(state: EngineState, task: PlanTask): RunEventBody {
  return { type: "task-started", task: task.id, step: stepOf(state, task), update: { work: workOf(state, task.id) } };
}
