export { buildGraph, findProblems, type GraphProblem, type Task, type TaskGraph } from "./graph.js";
export { type MermaidOptions, toMermaid } from "./mermaid.js";
export {
  deriveStates,
  reduceProgress,
  schedule,
  type TaskEvent,
  type TaskProgress,
  type TaskState,
} from "./progress.js";
export { deriveCriticalPath, deriveWaves, pruneTasks } from "./shape.js";
