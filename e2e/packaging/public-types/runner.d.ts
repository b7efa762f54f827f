import { ChangedTest, DocumentKind, Evidence, ProofVerdict, ProvenCriterion, SourceText, StoryProof } from "@bmad/documents";
import { ApprovalPolicy, Brief, Entry, LeftOutStory, Phase, PlanTask, Rating, Rebuild, TemplateTask } from "@bmad/planner";
import { AgentEvent, AnswerRequest, Continuation, Environment, Launcher, ProcessId, Runtime, RuntimeName, TaskResult, Usage } from "@bmad/runtimes";
import { PlanOptions, SharedRecords, StoredPlan } from "@bmad/artifact-store";
import { Diagnostic, ReadableFileSystem, Severity } from "@bmad/core";
import { Feedback, Forge, ForgeSettings, WebAddress } from "@bmad/forge";
import { ProofFacts, TestFact } from "@bmad/proof";
import { CommitRules, Environment as Environment$1, Git, PushTarget } from "@bmad/git";
import { TaskProgress, TaskState } from "@bmad/task-graph";
interface Intent {
  request?: string | undefined;
  entry?: Entry | undefined;
  epics: string[];
  stories: string[];
  inOrder: boolean;
  built?: boolean | undefined;
  stale?: boolean | undefined;
}
interface Commands {
  setup?: string | undefined;
  test?: string | undefined;
  testFiles?: string | undefined;
}
interface Safeguards {
  budgetTokens?: number | undefined;
  budgetMs?: number | undefined;
  maxWaitMs?: number | undefined;
  sandboxed?: boolean | undefined;
}
interface Settings extends Commands, Safeguards, ApprovalPolicy {
  parallel: number;
  parallelTests?: number | undefined;
  checks?: Record<string, string> | undefined;
  allowFiles?: string[] | undefined;
  maxAttempts: number;
  timeoutMs: number;
  budgetUsd?: number | undefined;
  copy: string[];
  program?: string[] | undefined;
  runtimes?: Record<string, string> | undefined;
  requireTests: boolean;
  requireReview: boolean;
  requireProof?: boolean | undefined;
  firstSettings?: {
    path: string;
    text: string;
  } | undefined;
  disabledPhases: Phase[];
  team: string[];
  about?: string[] | undefined;
  plan: PlanOptions;
  gates: {
    severity?: Record<string, Severity | "off">;
  };
}
interface StreamTarget {
  name: string;
  branch: string | null;
  planRoot: string;
  evidenceFolder: string;
}
interface RunSpec {
  id: string;
  intent: Intent;
  settings: Settings;
  branch: string;
  base: string | null;
  prefix: string;
  start: string;
  stream?: StreamTarget | undefined;
  greenfield: boolean;
  earlierStories: string[];
}
interface Member {
  prompt: string;
  model?: string | undefined;
  runtime: Runtime;
}
interface Crew {
  member(role: string, runtime?: string): Promise<Member>;
  permissions(commands: Commands): string[];
}
interface Playbook {
  template: readonly TemplateTask[];
  guides: Partial<Record<DocumentKind | "story" | "review", string>>;
}
interface Publication {
  remote?: string;
  branch?: string;
  base?: string;
  pushed?: string;
  number?: number | null;
  url?: string | null;
  body?: string | null;
  title?: string;
  draft?: boolean;
  answered?: string[];
  problem?: {
    code: string;
    message: string;
    hint: string;
  } | null;
}
type Step = "work" | "check" | "test" | "review" | "merge" | "approve" | "expand";
type RunOutcome = "done" | "failed" | "waiting" | "cancelled";
interface Halt {
  status: Exclude<RunOutcome, "done">;
  reason: string;
  gentle?: boolean;
}
interface Refusal {
  reason: string;
  detail?: string | undefined;
  retryFrom?: Step | undefined;
  final?: boolean | undefined;
  failure?: CommandTrouble | undefined;
  facts?: TaskFacts | undefined;
}
interface CommandTrouble {
  tests: string[];
  own: boolean;
  contended: boolean;
  missingTool?: boolean;
  ms: number;
}
interface Doubt {
  refusal: Refusal;
  commit: string;
  parent: string;
  crowded: boolean;
  reruns: number;
  parentFailures: number;
}
type Candidate = {
  parent: string;
} & ({
  status: "untested" | "passed";
  commit: string;
} | {
  status: "failed";
  commit: string;
  refusal: Refusal;
  crowded: boolean;
} | {
  status: "conflict";
  paths: string[];
});
type Activity = Step | "prepare" | "retest" | "merge-test" | "land" | "wait";
interface Review {
  verdict: "approve" | "changes";
  findings: NonNullable<Evidence["review"]>["findings"];
}
interface TaskFacts {
  base?: string;
  commit?: string;
  paths?: string[];
  notes?: string;
  earlierNotes?: string[];
  unmet?: string[];
  qa?: Review | null;
  warnings?: string[];
  feedbackFor?: Step;
  exists?: boolean;
  answer?: unknown;
  flags?: string[];
  tests?: {
    command: string;
    passed: boolean;
  };
  testedOn?: string;
  review?: Review;
  proofFacts?: ProofFacts;
  proofKept?: ProvenCriterion[];
  proof?: StoryProof;
  commands?: Commands;
  feedback?: string;
  restore?: string[];
  rebase?: boolean;
  contested?: string[];
  conflicted?: string;
  binaryConflicts?: Record<string, string>;
  revising?: boolean;
  original?: {
    fingerprints: Record<string, string>;
    findings: string[];
  };
  session?: {
    turn: number;
    continuation: Continuation;
  };
  lent?: string;
  landing?: string;
}
interface Decision {
  id: string;
  kind: "approval" | "question" | "blocker";
  question: string;
  options: string[];
  path?: string;
  files?: string[];
}
type Answer = {
  type: "approve";
  shown?: string | undefined;
} | {
  type: "choose";
  choice: string;
} | {
  type: "feedback";
  text: string;
};
interface Failure {
  task: string;
  step: Step;
  next: Step;
  reason: string;
  facts: TaskFacts;
  symptom?: string;
}
type RunEventBody = {
  type: "run-started";
  version: number;
  spec: RunSpec;
  tasks: PlanTask[];
  runner: ProcessId;
  merge?: boolean;
} |
{
  type: "attached";
  runner: ProcessId;
  merge: boolean;
} | {
  type: "settings-changed";
  settings: Partial<Settings>;
  unset?: (keyof Settings)[];
  greenfield?: boolean;
} |
{
  type: "branch-moved";
  tip: string;
  byUser?: boolean;
} | {
  type: "halted";
  halt: Halt;
} |
{
  type: "warned";
  text: string;
} | {
  type: "planned";
  tasks: PlanTask[];
} | {
  type: "task-started";
  task: string;
  step: Step;
  facts: TaskFacts;
} | {
  type: "action-started";
  task: string;
  key: string;
  activity: Activity;
  alone?: boolean;
} |
{
  type: "action-ended";
  task: string;
  key: string;
  passed?: boolean;
} | {
  type: "process-started";
  task: string;
  process: ProcessId;
} |
{
  type: "spent";
  task: string;
  call: string;
  usage: Usage;
} | {
  type: "noted";
  task: string;
  facts: TaskFacts;
} |
{
  type: "rate-limited";
  task: string;
  waitMs: number;
  expectedMs?: number;
  runtime?: string;
  refusal?: "limit" | "outage";
  message?: string;
  tooLong?: boolean;
} | {
  type: "step-passed";
  task: string;
  step: Step;
  next: Step;
  facts: TaskFacts;
} |
({
  type: "attempt-failed";
  free?: boolean;
} & Failure) | {
  type: "task-done";
  task: string;
} | ({
  type: "task-failed";
} & Failure) |
{
  type: "task-excused";
  task: string;
} | {
  type: "tests-doubted";
  task: string;
  doubt: Doubt;
} |
{
  type: "doubt-cleared";
  task: string;
  turns: boolean;
  facts: TaskFacts;
} | {
  type: "candidate-changed";
  task: string;
  candidate: Candidate;
} |
{
  type: "landed";
  task: string;
} | {
  type: "task-paused";
  task: string;
  facts: TaskFacts;
} |
{
  type: "work-kept";
  task: string;
  branch: string;
  commit: string;
} |
{
  type: "work-adopted";
  task: string;
  facts: TaskFacts;
} |
{
  type: "task-reopened";
  task: string;
  afresh: boolean;
  facts: TaskFacts;
} | {
  type: "decision-raised";
  task: string;
  decision: Decision;
  facts: TaskFacts;
} | {
  type: "decision-made";
  task: string;
  answer: Answer;
} | {
  type: "records-updated";
} | {
  type: "merged";
  commit: string;
} | {
  type: "merge-refused";
  reason: string;
} |
{
  type: "published";
  publication: Publication;
} |
{
  type: "feedback-taken";
  tasks: PlanTask[];
  feedback: Record<string, Feedback>;
} |
{
  type: "discarded";
} | {
  type: "run-ended";
  status: RunOutcome;
  reason?: string;
  leftOut?: LeftOutStory[];
};
type RunEvent = RunEventBody & {
  at: string;
};
interface LogHeading {
  task: string;
  attempt: number;
  step: Step;
}
type LogEvent = Extract<AgentEvent, {
  type: "text" | "tool" | "tool-result" | "retry";
}> | {
  type: "brief" | "output";
  text: string;
};
type LogEntry = LogHeading & LogEvent;
type Log = (event: LogEvent) => void;
interface RepoOptions {
  root: string;
  env: Environment$1;
  now: () => Date;
  scratch: string;
}
interface Repo extends RepoOptions {
  git: Git;
  prefix: string;
  commonDir: string;
}
export declare function openRepo(options: RepoOptions): Promise<Repo>;
type Site = Repo;
export declare const openSite: typeof openRepo;
interface Worker {
  runAgent(job: AgentJob$1, watch: Watch$1): Promise<AgentResult$1>;
  runTests(job: TestJob, watch: Watch$1): Promise<CommandFailure | undefined>;
  reserve(workspace: string, commit: string): Promise<void>;
  merge(job: MergeJob, watch: Watch$1): Promise<MergeResult>;
  lend(job: Loan): Promise<string>;
  salvage(workspace: string, key: string): Promise<Work$1 | undefined>;
  release(workspace: string): Promise<void>;
}
interface Watch$1 {
  signal: AbortSignal;
  onProcess(process: ProcessId): void;
  onUsage(call: string, usage: Usage): void;
}
interface Job {
  workspace: string;
  commit: string;
  commands: Commands;
  log: LogHeading;
}
interface Work$1 {
  base: string;
  commit: string;
}
interface Loan extends Work$1 {
  workspace: string;
  key: string;
}
interface AgentJob$1 extends Job {
  key: string;
  role: string;
  brief: string;
  story?: string | undefined;
  output?: string | undefined;
  directories: string[];
  answer: AnswerRequest;
  budgetUsd?: number | undefined;
  change?: {
    base: string;
    onto?: string | undefined;
    restore: string[];
  };
}
interface AgentResult$1 extends TaskResult {
  work?: Work$1;
}
type TestJob = Job;
interface CommandFailure {
  reason: string;
  output: string;
}
interface MergeJob extends Omit<Job, "commit"> {
  tip: string;
  work?: Work$1 | undefined;
  keepHistory?: boolean;
  files: SourceText[];
  message: string;
}
type MergeResult = {
  outcome: "merged";
  commit: string;
} | {
  outcome: "conflict";
  paths: string[];
} | ({
  outcome: "failed";
} & CommandFailure);
export declare function programFiles(words: readonly string[]): string[];
type PlanHome = Pick<RunSpec, "settings" | "stream">;
export declare function refuseUnreadable({ diagnostics }: StoredPlan): void;
interface CompleteOptions extends PlanHome {
  task: PlanTask;
  stored: StoredPlan;
  review?: unknown;
  base?: string | undefined;
  notes?: string | undefined;
  dryRun: boolean;
  stamp: string;
  launcher?: Launcher | undefined;
  signal?: AbortSignal | undefined;
}
interface CompleteResult {
  ok: boolean;
  task: string;
  diagnostics: Diagnostic[];
  written: string[];
}
export declare function completeTask(repo: Repo, options: CompleteOptions): Promise<CompleteResult>;
interface Span {
  activity: Activity;
  start: string;
  end?: string;
  costUsd: number;
}
interface Pause {
  runtime: string;
  until: string;
  refusal: "limit" | "outage";
  message: string;
}
interface TaskRecord {
  step?: Step | undefined;
  attempt: number;
  firstAttempt: number;
  turn: number;
  facts: TaskFacts;
  usage: Record<string, Usage>;
  processes: ProcessId[];
  setbacks: {
    attempt: number;
    step: Step;
    reason: string;
  }[];
  decisions: (Decision & {
    answer?: Answer;
  })[];
  branch?: string | undefined;
  kept: string[];
  startedAt?: string;
  endedAt?: string | undefined;
  doubt?: Doubt | undefined;
  limit?: {
    count: number;
    until?: string;
    waitedMs?: number;
    pause?: Pause;
    tooLong?: boolean;
  } | undefined;
  contestedAt?: string | undefined;
  landed?: boolean | undefined;
  spans?: Span[];
}
interface TestHistory {
  crowdedPasses: number;
  crowdedFailures: number;
  flakes: number;
  clearedCrowded: number;
  flaky: string[];
  takesTurns: boolean;
}
interface RunState {
  spec: RunSpec;
  startedAt: string;
  tasks: PlanTask[];
  progress: TaskProgress;
  records: Record<string, TaskRecord>;
  runner: ProcessId;
  wantsMerge: boolean;
  recordsUpdated: boolean;
  merge?: {
    merged: boolean;
    reason?: string;
  } | undefined;
  end?: {
    status: RunOutcome;
    reason?: string | undefined;
    at: string;
  } | undefined;
  leftOut?: LeftOutStory[] | undefined;
  discarded?: boolean;
  publication?: Publication;
  feedback?: Record<string, Feedback>;
  warnings?: string[];
  tests?: TestHistory;
  invocations?: {
    start: string;
    end: string;
  }[];
}
type Wait = "awaiting-agent" | "awaiting-tests" | "queued";
interface TimelineSpan extends Omit<Span, "activity"> {
  activity: Activity | Wait;
}
interface StoryOutcome {
  id: string;
  title: string;
  status: "done" | "failed" | "blocked" | "pending";
  proof?: ProofVerdict;
}
interface RunSummary extends Usage {
  id: string;
  status: RunOutcome | "running";
  interrupted: boolean;
  reason: string | null;
  branch: string;
  base: string | null;
  stream: string | null;
  request: string | null;
  startedAt: string;
  endedAt: string | null;
  budgetUsd: number | null;
  budgetTokens?: number;
  budgetMs?: number;
  sandboxed?: boolean;
  unpriced?: string[];
  pauses?: Pause[];
  stories: StoryOutcome[];
  decisions: Decision[];
  merge: {
    merged: boolean;
    reason?: string;
  } | null;
  runtimes?: string[];
  leftOut?: LeftOutStory[];
  warnings?: string[];
  flaky?: {
    times: number;
    tests: string[];
  };
  testsTakeTurns?: boolean;
  workedMs?: number;
  discarded?: boolean;
  pullRequest?: Omit<Publication, "answered">;
  waitsToMerge?: boolean;
  supersededBy?: string;
}
interface TaskView extends PlanTask, Usage, Pick<TaskFacts, "tests" | "review" | "notes" | "unmet" | "qa" | "proof">, Pick<TaskRecord, "setbacks"> {
  label: string;
  state: TaskState;
  step: Step | null;
  attempts: number;
  flags: string[];
  branch: string | null;
  startedAt: string | null;
  endedAt: string | null;
  timeline?: TimelineSpan[];
  waitingUntil?: string | undefined;
  proofTests?: TestFact[];
}
interface RunView extends RunSummary {
  tasks: TaskView[];
  invocations?: {
    start: string;
    end: string;
  }[] | undefined;
}
interface Presence {
  alive: boolean;
  answered?: ReadonlySet<string>;
}
export declare function summarizeRun({ tasks: _tasks, invocations: _invocations, ...summary }: RunView): RunSummary;
export declare function describeRun(state: RunState, { alive, answered }: Presence): RunView;
interface RunChoice {
  id?: string | undefined;
  stream?: string | undefined;
}
interface Allowance {
  budgetUsd?: number | undefined;
  budgetTokens?: number | undefined;
  budgetMs?: number | undefined;
}
interface Executor {
  runAgent(job: AgentJob, watch: Watch): Promise<AgentResult>;
  runCommand(job: CommandJob, watch: Watch): Promise<CommandResult>;
  combine(job: CombineJob, watch: Watch): Promise<Combination>;
  release(key: string): void;
  salvage(run: string, jobs: readonly {
    key: string;
    task: string;
  }[]): Promise<Record<string, Salvage>>;
  close(): Promise<void>;
}
interface Watch {
  signal: AbortSignal;
  onProcess(process: ProcessId): void;
  onUsage(call: string, usage: Usage): void;
  onLog?: Log | undefined;
}
interface JobContext {
  run?: string | undefined;
  log: LogHeading;
  copy: readonly string[];
  timeoutMs: number;
}
interface Work {
  base: string;
  commit: string;
}
interface AgentJob extends JobContext, Work, Allowance {
  key: string;
  commands: Commands;
  role: string;
  runtime?: string | undefined;
  brief: string;
  input?: unknown;
  story?: string | undefined;
  output?: string | undefined;
  directories: string[];
  planRoot?: string | undefined;
  answer: AnswerRequest;
  allowFiles?: readonly string[] | undefined;
  continuation?: Continuation | undefined;
  edits: boolean;
}
interface AgentResult extends TaskResult {
  work?: Work | undefined;
}
interface Salvage {
  work?: Work | undefined;
  spent?: {
    call: string;
    usage: Usage;
  } | undefined;
}
interface Overlay {
  take?: {
    from: string;
    paths: string[];
  }[];
  remove?: string[];
  files?: SourceText[];
}
interface CommandRequest {
  label: string;
  commit: string;
  overlay?: Overlay | undefined;
  setup: string | undefined;
  command: string;
  args?: string[] | undefined;
  timeoutMs?: number | undefined;
}
interface CommandJob extends JobContext, Omit<CommandRequest, "timeoutMs"> {
  commandTimeoutMs?: number | undefined;
  fresh?: boolean | undefined;
}
interface CommandResult {
  failure?: string | undefined;
  inSetup?: boolean;
  exitCode: number | null;
  timedOut: boolean;
  output: string;
  reports: string[];
  ms: number;
}
interface CombineJob extends JobContext {
  ours: string;
  theirs: string;
  records?: SharedRecords | undefined;
}
interface Combination {
  tree: string;
  conflicts: string[];
  binary: Record<string, string>;
  oneSided?: string[];
}
interface ExecutorOptions {
  repo: Repo;
  crew: Crew;
  launcher?: Launcher | undefined;
  name: string;
  slots?: Set<number> | undefined;
}
export declare function openLocalExecutor(options: ExecutorOptions): Promise<Executor>;
interface RunControls {
  onEvent?: ((event: RunEvent, state: RunState) => void) | undefined;
  onNotice?: ((text: string) => void) | undefined;
  signal?: AbortSignal | undefined;
  ask?: ((decision: Decision, signal: AbortSignal) => Promise<Answer | undefined>) | undefined;
}
interface Runner extends RunControls {
  site: Repo;
  crew: Crew;
  playbook: Playbook;
  commits?: (CommitRules & {
    message?: string | undefined;
  }) | undefined;
  forge?: (ForgeSettings & {
    env: Environment$1;
  }) | undefined;
  launcher?: Launcher | undefined;
  openExecutor?: ((options: ExecutorOptions) => Promise<Executor>) | undefined;
}
interface WaitingWork {
  run: string;
  status: RunView["status"];
  branch: string;
  done: string[];
  decisions: string[];
  command: string;
  message: string;
}
interface LandedWork {
  run: string;
  command: string;
}
interface LastWork {
  waiting?: WaitingWork;
  landed?: LandedWork;
}
export declare function findWaitingWork(repo: Repo, stream: StreamTarget | undefined): Promise<WaitingWork | undefined>;
export declare function findLastWork(repo: Repo, stream: StreamTarget | undefined): Promise<LastWork>;
interface Remote {
  target: PushTarget;
  web: WebAddress | undefined;
  forge: Forge | undefined;
}
type FeedbackTaken = Extract<RunEventBody, {
  type: "feedback-taken";
}>;
interface InvocationOptions {
  merge: boolean;
  remote?: Remote | undefined;
  revision?: FeedbackTaken | undefined;
  retry: boolean;
  budgetUsd?: number | null | undefined;
  safeguards?: Safeguards | undefined;
  refresh?: Settings;
}
interface ResumeOptions extends RunChoice, Omit<InvocationOptions, "refresh" | "remote" | "revision"> {
  pr?: boolean | undefined;
  revise?: boolean | undefined;
  configuredBudgetUsd?: number | undefined;
}
export declare function resumeRun(runner: Runner, options: ResumeOptions): Promise<RunView>;
export declare function cancelRun(runner: Runner, choice: RunChoice): Promise<RunView>;
interface DecideOptions extends RunChoice {
  decision?: string | undefined;
  answer: Answer;
}
export declare function decideRun(repo: Repo, options: DecideOptions): Promise<{
  run: RunView;
  decision: Decision;
}>;
interface Discarded {
  id: string;
  deleted: {
    branch: string;
    commit: string;
  }[];
  kept: string[];
  cleared: string[];
}
export declare function discardRun(runner: Runner, choice: RunChoice): Promise<Discarded>;
interface ProveOptions {
  settings: Settings;
  since?: string | undefined;
  launcher?: Launcher | undefined;
  signal?: AbortSignal | undefined;
  onNotice?: ((text: string) => void) | undefined;
}
interface ProveResult {
  proof: ProofVerdict;
  basis: StoryProof["basis"];
  base: string;
  tests: TestFact[];
  changedTests: ChangedTest[];
  extraRuns: number;
  diagnostics: Diagnostic[];
}
export declare function proveCheckout(repo: Repo, options: ProveOptions): Promise<ProveResult>;
type Planning = Pick<RunSpec, "intent" | "settings" | "greenfield">;
export declare function planTasks({ intent, settings, greenfield }: Planning, stored: StoredPlan, { template }: Playbook, rating?: Rating): PlanTask[];
export declare function leftOutOf(stored: StoredPlan, intent: Intent, earlier?: readonly string[]): LeftOutStory[];
export declare function rateRequest(runner: Runner, { intent, settings }: Planning, { plan, evidence }: StoredPlan): Promise<Rating>;
interface StartOptions {
  intent: Intent;
  settings: Settings;
  stream?: StreamTarget | undefined;
  merge: boolean;
  pr?: boolean | undefined;
}
export declare function startRun(runner: Runner, options: StartOptions): Promise<RunView | undefined>;
interface Receipt {
  call: string;
  result: TaskResult;
  unsaved?: boolean;
}
interface JobRecords {
  withLog<T>(heading: LogHeading, work: (log: Log) => Promise<T>): Promise<T>;
  holdWork(task: string, commit: string): Promise<void>;
  loadReceipt(key: string): Promise<Receipt | undefined>;
  saveReceipt(key: string, receipt: Receipt): Promise<void>;
}
export declare function jobRecords(repo: Repo, run: string): JobRecords;
interface WorkersOptions {
  temporal?: string | undefined;
  repository: string;
  root: string;
  env: Environment;
  onNotice?: ((text: string) => void) | undefined;
}
interface WorkerInfo {
  name: string;
  slots: number;
  runtimes: RuntimeName[];
}
interface RemoteExecutorOptions extends ExecutorOptions {
  commandOf(role: string): string[] | undefined;
  sandbox?: unknown;
  stopping?: boolean | undefined;
}
interface Workers {
  list(): Promise<WorkerInfo[]>;
  openExecutor(options: RemoteExecutorOptions): Promise<Executor>;
  close(): Promise<void>;
}
interface WorkerTools {
  repo(root: string): Promise<Repo>;
  installed(): Promise<RuntimeName[]>;
  runtime(name: RuntimeName, command: string[] | undefined): Promise<Runtime>;
  launcher(repo: Repo, sandbox: unknown): Promise<Launcher | undefined>;
  close(): Promise<void>;
}
interface Attention {
  event: "decision" | "paused" | "run-ended";
  text: string;
}
export declare function attentionFor(event: RunEvent, state: RunState): Attention | undefined;
export declare function describePause({ runtime, until, message }: Pause, now: string): string;
export declare function openingLines({ spec, tasks, progress }: RunState): string[];
export declare function describeCost(usd: number, unpriced?: readonly string[]): string;
interface DecisionDocument {
  path: string;
  content: string;
  digest: string;
}
export declare function loadDecisionDocument({ path, files }: Decision): Promise<DecisionDocument | undefined>;
export declare function inspectRun(repo: Repo, choice: RunChoice): Promise<RunView>;
export declare function inspectRuns(repo: Repo, stream?: string): Promise<RunView[]>;
export declare function inspectLogs(repo: Repo, choice: RunChoice, task?: string): Promise<{
  id: string;
  entries: LogEntry[];
}>;
export declare function inspectDiff(repo: Repo, choice: RunChoice, name: string): Promise<string>;
export declare function reportRun(repo: Repo, choice: RunChoice): Promise<{
  id: string;
  markdown: string;
}>;
export declare function runsFolder({ commonDir }: Repo): string;
export declare function parseRunPath(path: string): {
  id: string;
  task?: string;
};
export declare function mayHaveRuns(fs: ReadableFileSystem, root: string): Promise<boolean>;
interface NamedTask {
  task: PlanTask;
  step: "work" | "review";
}
export declare function findTask(name: string, { intent, settings }: Planning, stored: StoredPlan, { template }: Playbook): NamedTask;
interface TaskBrief extends Brief {
  task: string;
  agent: string;
  size: {
    brief: number;
    plan: number;
  };
}
export declare function briefTask({ task, step }: NamedTask, planning: Planning, stored: StoredPlan, playbook: Playbook, place: {
  planRoot?: string | undefined;
  stamp: string;
}): TaskBrief;
export declare function staleRebuilds({ plan, evidence }: StoredPlan): Rebuild[];
export declare function withHistory(repo: Repo, home: PlanHome, stored: StoredPlan, tip: string, rebuilds: readonly Rebuild[]): Promise<Rebuild[]>;
export type {
  AgentJob,
  AgentResult,
  Answer,
  Attention,
  Combination,
  CombineJob,
  CommandJob,
  CommandResult,
  CompleteResult,
  Crew,
  Decision,
  DecisionDocument,
  Discarded,
  Executor,
  ExecutorOptions,
  Intent,
  JobContext,
  JobRecords,
  LandedWork,
  LastWork,
  LogEntry,
  LogEvent,
  Member,
  Pause,
  Planning,
  Playbook,
  ProveResult,
  Publication,
  RemoteExecutorOptions,
  Repo,
  Review,
  RunControls,
  RunEvent,
  RunState,
  RunSummary,
  RunView,
  Runner,
  Safeguards,
  Salvage,
  Settings,
  Site,
  Step,
  StoryOutcome,
  StreamTarget,
  TaskBrief,
  TaskView,
  WaitingWork,
  Watch,
  Worker,
  WorkerInfo,
  WorkerTools,
  Workers,
  WorkersOptions
};
