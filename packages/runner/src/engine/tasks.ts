import type { PlanTask } from "@bmad/planner";
import { buildGraph, schedule, type TaskGraph, type TaskProgress } from "@bmad/task-graph";
import type { RunState } from "./state.js";

// The engine asks for these after every event, and most events change neither the graph nor any task's progress.
const graphs = new WeakMap<PlanTask[], TaskGraph<PlanTask>>();
const schedules = new WeakMap<TaskProgress, Schedule & { tasks: PlanTask[] }>();

interface Schedule {
  running: PlanTask[];
  /** Those on the longest path come first. */
  ready: PlanTask[];
}

function graphOf({ tasks }: RunState): TaskGraph<PlanTask> {
  const graph = graphs.get(tasks) ?? buildGraph(tasks);
  graphs.set(tasks, graph);
  return graph;
}

export function taskOf(state: RunState, id: string): PlanTask {
  const task = graphOf(state).get(id);
  if (!task) throw new Error(`Run ${state.spec.id} has no task ${id}.`);
  return task;
}

export function scheduleOf(state: RunState): Schedule {
  const { tasks, progress } = state;
  const known = schedules.get(progress);
  if (known?.tasks === tasks) return known;
  const running = tasks.filter(({ id }) => progress[id] === "running");
  const found = { tasks, running, ready: schedule(graphOf(state), progress) };
  schedules.set(progress, found);
  return found;
}
