import { BmadError } from "@bmad/core";

/** All that the graph needs of a task. Your own fields are carried along. */
export interface Task {
  id: string;
  blockedBy: readonly string[];
}

export interface TaskGraph<T extends Task = Task> {
  /** In the given order, except that each task is preceded by all that it waits for. */
  readonly tasks: readonly T[];
  get(id: string): T | undefined;
  /** The tasks that wait for this one directly. */
  dependents(id: string): readonly string[];
}

export type GraphProblem =
  | { code: "duplicate-task"; task: string }
  | { code: "unknown-dependency"; task: string; dependency: string }
  /** Each task of `cycle` waits for the next, and the last for the first. */
  | { code: "dependency-cycle"; task: string; cycle: string[] };

/** Every duplicate id and unknown dependency, and each cycle that does not run through an earlier one. Empty for a valid graph. */
export function findProblems(tasks: readonly Task[]): GraphProblem[] {
  return sort(tasks).problems;
}

/** Throws a `BmadError` with the code of the first problem, if there is one. */
export function buildGraph<T extends Task>(tasks: readonly T[]): TaskGraph<T> {
  const { sorted, byId, problems } = sort(tasks);
  if (problems[0]) throw toError(problems[0]);
  const dependents = new Map(sorted.map(({ id }) => [id, [] as string[]]));
  for (const { id, blockedBy } of sorted) {
    for (const dependency of new Set(blockedBy)) dependents.get(dependency)?.push(id);
  }
  return { tasks: sorted, get: (id) => byId.get(id), dependents: (id) => dependents.get(id) ?? [] };
}

/** Depth first, on a stack of its own: a chain may be longer than the call stack is deep. */
function sort<T extends Task>(tasks: readonly T[]): { sorted: T[]; byId: Map<string, T>; problems: GraphProblem[] } {
  const problems: GraphProblem[] = [];
  const byId = new Map<string, T>();
  for (const task of tasks) {
    if (byId.has(task.id)) problems.push({ code: "duplicate-task", task: task.id });
    else byId.set(task.id, task);
  }

  const sorted: T[] = [];
  // An open task's place on the path.
  const visits = new Map<string, number | "closed">();
  const path: { task: T; next: number }[] = [];
  // How much of the path leads to a cycle that is reported already.
  let reported = 0;
  function enter(task: T): void {
    visits.set(task.id, path.length);
    path.push({ task, next: 0 });
  }

  for (const root of byId.values()) {
    if (!visits.has(root.id)) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const id = top.task.blockedBy[top.next++];
      if (id === undefined) {
        visits.set(top.task.id, "closed");
        sorted.push(top.task);
        path.pop();
        reported = Math.min(reported, path.length);
        continue;
      }
      const dependency = byId.get(id);
      const visit = visits.get(id);
      if (!dependency) problems.push({ code: "unknown-dependency", task: top.task.id, dependency: id });
      else if (visit === undefined) enter(dependency);
      else if (visit !== "closed" && visit >= reported) {
        problems.push({ code: "dependency-cycle", task: id, cycle: path.slice(visit).map(({ task }) => task.id) });
        reported = path.length;
      }
    }
  }
  return { sorted, byId, problems };
}

const MAX_NAMED = 20;

function toError(problem: GraphProblem): BmadError {
  const { code, task } = problem;
  switch (code) {
    case "duplicate-task":
      return new BmadError(code, `Two tasks have the id ${task}.`, { hint: "Give each task an id of its own." });
    case "unknown-dependency":
      return new BmadError(code, `${task} waits for ${problem.dependency}, which does not exist.`, {
        hint: "Correct the id, or remove the dependency.",
      });
    case "dependency-cycle": {
      const named = problem.cycle.length > MAX_NAMED ? [...problem.cycle.slice(0, MAX_NAMED), "…"] : problem.cycle;
      return new BmadError(code, `Tasks wait for each other: ${[...named, task].join(" → ")}.`, {
        hint: "Remove one of these dependencies.",
      });
    }
  }
}
