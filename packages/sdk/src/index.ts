export type { ConversationEvent, ConversationSummary, PermissionAsked, QuestionAsked } from "@bmad/conversations";
export { proofWord } from "@bmad/documents";
export { requirementWord, toGitHubAnnotations, toSarif, traceToMermaid } from "@bmad/gates";
export { type Entry, entries } from "@bmad/planner";
export { describeTest, EXIT_CODE_NOTE } from "@bmad/proof";
export {
  type Answer,
  attentionFor,
  type CompleteResult,
  type Decision,
  type Discarded,
  describeCost,
  describeDecision,
  describePause,
  describeRun,
  type Instruction,
  type LogEntry,
  type Overview,
  type OverviewItem,
  openingLines,
  type Pause,
  type ProveResult,
  type RunControls,
  type RunEvent,
  type RunState,
  type RunSummary,
  type RunView,
  type TaskBrief,
  type TaskView,
  type Told,
  type WaitingWork,
} from "@bmad/runner";
export { runtimeNames } from "@bmad/runtimes";
export type { Collision, Collisions } from "@bmad/streams";
export { swarmJsonSchema } from "./config/json-schema.js";
export { type SwarmConfig, swarmConfigSchema } from "./config/schema.js";
export { openWorkerTools } from "./context/agents/worker-tools.js";
export type { ChangesResult, UpdateResult } from "./context/generation/changes.js";
export { type Host, nodeHost } from "./context/host.js";
export type { Operation } from "./context/operation.js";
export { type OpenProjectOptions, openProject, type Project } from "./context/project.js";
export { loadTeam, type Team, type TeamMember, type TeamOptions } from "./context/sources/team.js";
export type { Artifact } from "./context/store/artifacts.js";
export { type ConversationNotice, type Conversations, openConversations } from "./context/store/conversations.js";
export type { Memo } from "./context/store/memo.js";
export type { ProjectDetail, ProjectSummary } from "./context/store/project-detail.js";
export type { PlanSummary, StreamSummary } from "./context/store/summaries.js";
export type { StatusResult, StorySummary } from "./context/survey/plan-status.js";
export { projectHost } from "./context/workspace.js";
export { type ApproveResult, approve } from "./operations/approve.js";
export { type ArtifactContent, listArtifacts, readArtifact } from "./operations/artifacts.js";
export { brief } from "./operations/brief.js";
export { type CheckResult, check } from "./operations/check.js";
export { complete } from "./operations/complete.js";
export {
  answerPermission,
  answerQuestions,
  type ConversationHistory,
  type ConversationList,
  deleteConversation,
  listConversations,
  sendMessage,
  showConversation,
  stopConversation,
} from "./operations/conversations.js";
export { decisionDocument } from "./operations/decision-document.js";
export { type Check, type DoctorResult, doctor } from "./operations/doctor/doctor.js";
export { eject, uneject } from "./operations/eject.js";
export type { ImpactResult } from "./operations/impact/compare.js";
export { impact } from "./operations/impact/impact.js";
export { type RecentImpact, recentImpact } from "./operations/impact/recent-impact.js";
export {
  type InitAnswers,
  type InitResult,
  type InitSuggestions,
  init,
  suggestSettings,
} from "./operations/init/init.js";
export { keepCommands } from "./operations/init/keep-commands.js";
export { leadSession } from "./operations/lead-session.js";
export { type ListResult, list } from "./operations/list.js";
export { listRuntimes, type RuntimeStatus, type RuntimesResult } from "./operations/list-runtimes.js";
export { listStale, type StaleResult } from "./operations/list-stale.js";
export { overview } from "./operations/overview.js";
export { type PlanResult, plan } from "./operations/plan/plan.js";
export { prepareDemo } from "./operations/prepare-demo.js";
export { type PreviewControls, preview, type RunningPreview } from "./operations/preview.js";
export {
  addProject,
  listProjects,
  moveProject,
  removeProject,
  renameProject,
  showProject,
} from "./operations/projects.js";
export { prove } from "./operations/prove.js";
export { remove } from "./operations/remove.js";
export { type ResolveResult, resolveConflicts } from "./operations/resolve-conflicts.js";
export { cancel, discard, type RunResult, resume, revise, run } from "./operations/run.js";
export { decide, logs, report, runFile, runs, showRun, taskDiff } from "./operations/run-history.js";
export { type ScanResult, scan } from "./operations/scan.js";
export { type ShowResult, show } from "./operations/show.js";
export { type ConfigResult, showConfig } from "./operations/show-config.js";
export { type StoryDetail, showStory } from "./operations/show-story.js";
export { startConversation } from "./operations/start-conversation.js";
export { status } from "./operations/status.js";
export { readSettings, updateSettings } from "./operations/store-settings.js";
export {
  addWorktree,
  archiveStream,
  createStream,
  listStreams,
  removeWorktree,
  restoreStream,
  type StreamChange,
  type StreamDetail,
  showStream,
  showWorktree,
  streamConflicts,
  switchStream,
  updateStream,
} from "./operations/streams.js";
export { instructions, tell, withdraw } from "./operations/tell.js";
export { type TraceResult, trace } from "./operations/trace.js";
export { turnSandboxOff } from "./operations/turn-sandbox-off.js";
export { update } from "./operations/update.js";
