export type { ConversationEvent, ConversationSummary, PermissionAsked, QuestionAsked } from "@bmad/conversations";
export { proofWord } from "@bmad/documents";
export { requirementWord, toGitHubAnnotations, toSarif, traceToMermaid } from "@bmad/gates";
export { type Entry, entries } from "@bmad/planner";
export { describeTest, EXIT_CODE_NOTE } from "@bmad/proof";
export type { ProveResult } from "@bmad/runner";
export {
  type Answer,
  attentionFor,
  type CompleteResult,
  type Decision,
  type Discarded,
  describeCost,
  describePause,
  describeRun,
  type LogEntry,
  openingLines,
  type Pause,
  type RunControls,
  type RunEvent,
  type RunState,
  type RunSummary,
  type RunView,
  type TaskBrief,
  type TaskView,
  type WaitingWork,
} from "@bmad/runner";
export { runtimeNames } from "@bmad/runtimes";
export type { Collision, Collisions } from "@bmad/streams";
export { swarmJsonSchema } from "./config/json-schema.js";
export { type SwarmConfig, swarmConfigSchema } from "./config/schema.js";
export { type ConfigResult, showConfig } from "./config/show-config.js";
export { type ConversationNotice, type Conversations, openConversations } from "./conversations/open-conversations.js";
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
} from "./conversations/operations.js";
export { startConversation } from "./conversations/start-conversation.js";
export { type Check, type DoctorResult, doctor } from "./doctor/doctor.js";
export { type Host, nodeHost } from "./host.js";
export type { Operation } from "./operation.js";
export { type OpenProjectOptions, openProject, type Project } from "./project.js";
export { type ApproveResult, approve } from "./reading/approve.js";
export { type CheckResult, check } from "./reading/check.js";
export { type ImpactResult, impact } from "./reading/impact.js";
export type { StatusResult, StorySummary } from "./reading/plan-status.js";
export { type RecentImpact, recentImpact } from "./reading/recent-impact.js";
export { status } from "./reading/status.js";
export { type StoryDetail, showStory } from "./reading/story.js";
export { type TraceResult, trace } from "./reading/trace.js";
export { complete } from "./runs/complete.js";
export { decisionDocument } from "./runs/decision-document.js";
export { decide, logs, report, runs, showRun, taskDiff } from "./runs/history.js";
export { brief, type PlanResult, plan } from "./runs/plan.js";
export { prove } from "./runs/prove.js";
export { cancel, discard, type RunResult, resume, revise, run } from "./runs/run.js";
export { listStale, type StaleResult } from "./runs/stale.js";
export { listRuntimes, type RuntimeStatus, type RuntimesResult } from "./runtimes/list-runtimes.js";
export { openWorkerTools } from "./runtimes/worker-tools.js";
export { leadSession } from "./sessions/lead-session.js";
export { prepareDemo } from "./sessions/prepare-demo.js";
export type { ChangesResult } from "./setup/changes.js";
export { eject, uneject } from "./setup/eject.js";
export { type InitAnswers, type InitResult, type InitSuggestions, init, suggestSettings } from "./setup/init.js";
export { remove } from "./setup/remove.js";
export { type ScanResult, scan } from "./setup/scan.js";
export { type UpdateResult, update } from "./setup/update.js";
export { type ListResult, list } from "./sources/list.js";
export { type ShowResult, show } from "./sources/show.js";
export { loadTeam, type Team, type TeamMember, type TeamOptions } from "./sources/team.js";
export { watchResources } from "./sources/watch.js";
export { type Artifact, type ArtifactContent, listArtifacts, readArtifact } from "./streams/artifacts.js";
export { type Dashboard, type DashboardProject, dashboard } from "./streams/dashboard.js";
export type { ProjectEvent, ProjectEvents } from "./streams/events.js";
export type { Memo } from "./streams/memo.js";
export type { Progress, StreamSummary } from "./streams/progress.js";
export {
  addProject,
  listProjects,
  moveProject,
  type ProjectDetail,
  type ProjectSummary,
  removeProject,
  showProject,
} from "./streams/projects.js";
export { readSettings, updateSettings } from "./streams/settings.js";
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
} from "./streams/streams.js";
export type { WaitingItem } from "./streams/waiting.js";
export { type ProjectsWatcher, watchProjects } from "./streams/watch.js";
export { projectHost } from "./streams/workspace.js";
export { type ResolveResult, resolveConflicts } from "./team/resolve.js";
