export { briefTask, findTask, type TaskBrief } from "./briefing.js";
export { type CompleteResult, completeTask } from "./complete/complete.js";
export type { Crew, Member, Playbook } from "./crew.js";
export {
  findWaitingWork,
  inspectDiff,
  inspectLogs,
  inspectRun,
  inspectRuns,
  reportRun,
  type WaitingWork,
} from "./inspect.js";
export { cancelRun, decideRun, resumeRun } from "./lifecycle/control.js";
export { startRun } from "./lifecycle/start.js";
export { type Planning, planTasks, refuseUnreadable } from "./plans.js";
export { rateRequest } from "./rate.js";
export type { RunControls, Runner } from "./run.js";
export { openSite, type Site } from "./site.js";
export type { Answer, Decision, Review, RunEvent, Step } from "./state/events.js";
export type { Intent, Settings, StreamTarget } from "./state/spec.js";
export type { RunState } from "./state/state.js";
export {
  describeRun,
  type RunSummary,
  type RunView,
  type StoryOutcome,
  summarizeRun,
  type TaskView,
} from "./state/view.js";
export type { LogEntry } from "./store/logs.js";
export { runsFolder } from "./store/paths.js";
export type { Worker } from "./worker/jobs.js";
