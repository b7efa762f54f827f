import type { Task, TaskGraph } from "./graph.js";
import { remainingWeights } from "./shape.js";

export interface TaskEvent {
  /** `reopened` makes a task as if it had not started: for a retry, or when its worker is gone. */
  type: "started" | "waiting" | "done" | "failed" | "reopened";
  task: string;
}

/** Plain JSON, by task id. A task that has not started has no entry. */
export type TaskProgress = Readonly<Record<string, "running" | "waiting" | "done" | "failed">>;

/** `pending` waits for an unfinished task; `blocked` waits, however indirectly, for a failed one. */
export type TaskState = TaskProgress[string] | "ready" | "pending" | "blocked";

/** The progress after `events`. To resume, reduce all the stored events from `{}`. */
export function reduceProgress(progress: TaskProgress, events: Iterable<TaskEvent>): TaskProgress {
  const next = new Map(Object.entries(progress));
  for (const { type, task } of events) {
    if (type === "reopened") next.delete(task);
    else next.set(task, type === "started" ? "running" : type);
  }
  return Object.fromEntries(next);
}

/** Each task's state. One not yet started is `ready`, `pending`, or `blocked` by a failure before it. */
export function deriveStates(graph: TaskGraph, progress: TaskProgress): Map<string, TaskState> {
  const states = new Map<string, TaskState>();
  for (const { id, blockedBy } of graph.tasks) {
    const own = Object.hasOwn(progress, id) ? progress[id] : undefined;
    states.set(id, own ?? unstartedState(blockedBy.map((dependency) => states.get(dependency))));
  }
  return states;
}

function unstartedState(dependencies: (TaskState | undefined)[]): TaskState {
  if (dependencies.some((state) => state === "failed" || state === "blocked")) return "blocked";
  return dependencies.every((state) => state === "done") ? "ready" : "pending";
}

/** The tasks to start now so that at most `limit` run. Those with the longest chain behind them go first. */
export function schedule<T extends Task>(graph: TaskGraph<T>, progress: TaskProgress, limit: number = Infinity): T[] {
  const states = deriveStates(graph, progress);
  const free = limit - graph.tasks.filter(({ id }) => states.get(id) === "running").length;
  if (free <= 0) return [];
  const remaining = remainingWeights(graph);
  return graph.tasks
    .filter(({ id }) => states.get(id) === "ready")
    .sort((a, b) => (remaining.get(b.id) ?? 0) - (remaining.get(a.id) ?? 0))
    .slice(0, free);
}
