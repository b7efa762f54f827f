import { buildGraph, deriveCriticalPath, deriveWaves, toMermaid } from "@bmad/task-graph";
import { createTask, deriveTeam, type EdgeSource, type Phase, type PlanTask } from "./task.js";

export interface PlanEdge {
  from: string;
  to: string;
  source: EdgeSource | "method";
}

export interface PlanDescription {
  tasks: PlanTask[];
  edges: PlanEdge[];
  /** Groups of task ids that can run together. */
  waves: string[][];
  criticalPath: string[];
  team: string[];
  phases: Phase[];
}

export function describeTasks(planned: readonly PlanTask[]): PlanDescription {
  const graph = buildGraph(planned.flatMap(withReviewOfFix));
  const tasks = [...graph.tasks];
  return {
    tasks,
    edges: tasks.flatMap(({ id, blockedBy, because }) =>
      blockedBy.map((from) => ({ from, to: id, source: because?.[from] ?? "method" })),
    ),
    waves: deriveWaves(graph),
    criticalPath: deriveCriticalPath(graph),
    team: deriveTeam(tasks),
    phases: [...new Set(tasks.map(({ phase }) => phase))],
  };
}

/** A review is a step of the task that it reviews. Where that task is the whole plan, the step is worth its own line. */
function withReviewOfFix(task: PlanTask): PlanTask[] {
  if (task.kind !== "fix" || !task.reviewer) return [task];
  const review = { id: reviewId(task), title: "Review the change", agent: task.reviewer, blockedBy: [task.id] };
  return [task, createTask({ ...review, kind: "final-review", phase: task.phase })];
}

/** The name under which the review of `task` is briefed. */
export function reviewId(task: PlanTask): string {
  return `review-${task.story ?? task.id}`;
}

export function taskLabel({ kind, story, title }: PlanTask): string {
  return kind === "story" ? `Story ${story}: ${title}` : title;
}

/** The name of the change that a task makes. A final review makes one only to answer its own findings. */
export function workLabel(task: PlanTask): string {
  return task.kind === "final-review" ? "Fix what the final review found" : taskLabel(task);
}

export function drawTasks(tasks: readonly PlanTask[]): string {
  return toMermaid(buildGraph(tasks), {
    label: taskLabel,
    edge: ({ because }, from) => ({ label: because?.[from], dotted: because?.[from] === "order" }),
  });
}
