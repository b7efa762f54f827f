interface Task {
  id: string;
  blockedBy: readonly string[];
}
interface TaskGraph<T extends Task = Task> {
  readonly tasks: readonly T[];
  get(id: string): T | undefined;
  dependents(id: string): readonly string[];
}
type GraphProblem = {
  code: "duplicate-task";
  task: string;
} | {
  code: "unknown-dependency";
  task: string;
  dependency: string;
} |
{
  code: "dependency-cycle";
  task: string;
  cycle: string[];
};
export declare function findProblems(tasks: readonly Task[]): GraphProblem[];
export declare function buildGraph<T extends Task>(tasks: readonly T[]): TaskGraph<T>;
interface MermaidOptions<T extends Task> {
  label?: (task: T) => string;
  edge?: (task: T, dependency: string) => {
    label?: string;
    dotted?: boolean;
  };
}
export declare function toMermaid<T extends Task>(graph: TaskGraph<T>, { label, edge }?: MermaidOptions<T>): string;
interface TaskEvent {
  type: "started" | "waiting" | "done" | "failed" | "reopened";
  task: string;
}
type TaskProgress = Readonly<Record<string, "running" | "waiting" | "done" | "failed">>;
type TaskState = TaskProgress[string] | "ready" | "pending" | "blocked";
export declare function reduceProgress(progress: TaskProgress, events: Iterable<TaskEvent>): TaskProgress;
export declare function deriveStates(graph: TaskGraph, progress: TaskProgress): Map<string, TaskState>;
export declare function schedule<T extends Task>(graph: TaskGraph<T>, progress: TaskProgress, limit?: number): T[];
export declare function deriveWaves(graph: TaskGraph): string[][];
export declare function deriveCriticalPath<T extends Task>(graph: TaskGraph<T>, weight?: (task: T) => number): string[];
export declare function pruneTasks<T extends Task>(graph: TaskGraph<T>, keep: (task: T) => boolean): T[];
export type {
  GraphProblem,
  MermaidOptions,
  Task,
  TaskEvent,
  TaskGraph,
  TaskProgress,
  TaskState
};
