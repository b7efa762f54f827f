import type { Task, TaskGraph } from "./graph.js";

/** Groups of tasks that can run together: each task is in the earliest wave after all that it waits for. */
export function deriveWaves(graph: TaskGraph): string[][] {
  const waves: string[][] = [];
  const waveOf = new Map<string, number>();
  for (const { id, blockedBy } of graph.tasks) {
    const wave = blockedBy.reduce((latest, dependency) => Math.max(latest, (waveOf.get(dependency) ?? 0) + 1), 0);
    waveOf.set(id, wave);
    (waves[wave] ??= []).push(id);
  }
  return waves;
}

/** The heaviest chain, first task first. No number of workers finishes the graph sooner than this. */
export function deriveCriticalPath<T extends Task>(graph: TaskGraph<T>, weight?: (task: T) => number): string[] {
  const remaining = remainingWeights(graph, weight);
  const heaviest = (ids: readonly string[]): string | undefined =>
    ids.reduce((best, id) => ((remaining.get(id) ?? 0) > (remaining.get(best ?? id) ?? 0) ? id : best), ids[0]);
  const path: string[] = [];
  let next = heaviest(graph.tasks.map(({ id }) => id));
  while (next !== undefined) {
    path.push(next);
    next = heaviest(graph.dependents(next));
  }
  return path;
}

/** For each task, the weight of the heaviest chain that starts with it. */
export function remainingWeights<T extends Task>(
  graph: TaskGraph<T>,
  weight: (task: T) => number = () => 1,
): Map<string, number> {
  const remaining = new Map<string, number>();
  for (const task of graph.tasks.toReversed()) {
    const after = graph.dependents(task.id).reduce((most, id) => Math.max(most, remaining.get(id) ?? 0), 0);
    remaining.set(task.id, weight(task) + after);
  }
  return remaining;
}

/** The tasks that `keep` accepts. What waited for a dropped task waits for what that one waited for. */
export function pruneTasks<T extends Task>(graph: TaskGraph<T>, keep: (task: T) => boolean): T[] {
  const standIns = new Map<string, readonly string[]>();
  return graph.tasks.flatMap((task) => {
    const blockedBy = [...new Set(task.blockedBy.flatMap((id) => standIns.get(id) ?? [id]))];
    if (keep(task)) return [{ ...task, blockedBy }];
    standIns.set(task.id, blockedBy);
    return [];
  });
}
