export { buildGraph, findProblems, type GraphProblem, type Task, type TaskGraph } from "./graph.js";
export { type MermaidOptions, toMermaid } from "./mermaid.js";
export { deriveStates, type Progress, reduceProgress, schedule, type TaskEvent, type TaskState } from "./progress.js";
export { deriveCriticalPath, deriveWaves, pruneTasks } from "./shape.js";
