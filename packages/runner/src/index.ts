export type { Crew, Member, Playbook } from "./crew.js";
export { loadAgentCommands } from "./driver/baseline/memory.js";
export { type ProveResult, proveCheckout } from "./driver/prove.js";
export type { Answer, Decision, Instruction, RunEvent, Step } from "./engine/events.js";
export type { Publication } from "./engine/publication.js";
export type { Review } from "./engine/results.js";
export type { Intent, Settings, StreamTarget } from "./engine/spec.js";
export type { Pause, RunState } from "./engine/state.js";
export { type JobRecords, jobRecords } from "./executor/job-records.js";
export type {
  AgentJob,
  AgentResult,
  Combination,
  CombineJob,
  CommandJob,
  CommandResult,
  Executor,
  JobContext,
  Salvage,
  Watch,
} from "./executor/jobs.js";
export { type ExecutorOptions, openLocalExecutor } from "./executor/local-executor.js";
export type { LogEntry, LogEvent } from "./executor/logs.js";
export type { RemoteExecutorOptions, WorkerInfo, Workers, WorkersOptions, WorkerTools } from "./executor/remote.js";
export { programFiles } from "./gates/protection.js";
export { type Attention, attentionFor, describePause, openingLines } from "./history/attention.js";
export { describeCost } from "./history/cost.js";
export { type DecisionDocument, loadDecisionDocument } from "./history/decision-document.js";
export { inspectDiff, inspectFile, inspectLogs, inspectRun, inspectRuns, reportRun } from "./history/inspect.js";
export { loadInstructions } from "./history/instructions.js";
export { loadOverview, type OverviewOptions } from "./history/overview/load.js";
export { overviewAsMarkdown } from "./history/overview/markdown.js";
export type { Overview, OverviewItem } from "./history/overview/model.js";
export { describeDecision } from "./history/overview/needs-you.js";
export { deriveOverview } from "./history/overview/overview.js";
export { NO_PAST } from "./history/overview/past.js";
export {
  describeRun,
  type RunSummary,
  type RunView,
  type StoryOutcome,
  summarizeRun,
  type TaskView,
} from "./history/view.js";
export { findLastWork, type LandedWork, type LastWork, type WaitingWork } from "./history/waiting.js";
export { cancelRun } from "./operations/cancel.js";
export { type CompleteResult, completeTask } from "./operations/complete.js";
export { decideRun } from "./operations/control.js";
export { type Discarded, discardRun } from "./operations/discard.js";
export { preflightRun } from "./operations/preflight.js";
export { type Preview, previewRun } from "./operations/preview.js";
export { rateRequest } from "./operations/rate.js";
export { reviseRun } from "./operations/revise.js";
export { resumeRun, startRun } from "./operations/run.js";
export { type Told, tellRuns, withdrawInstruction } from "./operations/tell.js";
export { mayHaveRuns, parseRunPath, runsFolder } from "./paths.js";
export { briefTask, findTask, type TaskBrief } from "./plan/briefing.js";
export { gitHistory } from "./plan/git-history.js";
export { refuseUnreadable } from "./plan/load.js";
export { staleRebuilds, withHistory } from "./plan/rebuilds.js";
export { leftOutOf, type Planning, planTasks } from "./plan/tasks.js";
export { openRepo, type Repo } from "./repo.js";
export type { RunControls, Runner } from "./runner.js";
export { findScratch } from "./scratch.js";
