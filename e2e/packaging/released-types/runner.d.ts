import { PlanOptions, StoredPlan } from "@bmad/artifact-store";
import { ApprovalPolicy, Brief, Entry, Phase, PlanTask, Rating, TemplateTask } from "@bmad/planner";
import { DocumentKind, Evidence, SourceText } from "@bmad/documents";
import { AgentEvent, AnswerRequest, ProcessId, Runtime, TaskResult, Usage } from "@bmad/runtimes";
import { Diagnostic, Severity } from "@bmad/core";
import { Environment, Git } from "@bmad/git";
import { Progress, TaskState } from "@bmad/task-graph";
interface Intent {
  request?: string | undefined;
  entry?: Entry | undefined;
  epics: string[];
  stories: string[];
  inOrder: boolean;
}
interface Commands {
  setup?: string | undefined;
  test?: string | undefined;
}
interface Settings extends Commands, ApprovalPolicy {
  parallel: number;
  maxAttempts: number;
  timeoutMs: number;
  budgetUsd?: number | undefined;
  copy: string[];
  program?: string[] | undefined;
  requireTests: boolean;
  requireReview: boolean;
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
  member(role: string): Promise<Member>;
  permissions(commands: Commands): string[];
}
interface Playbook {
  template: readonly TemplateTask[];
  guides: Partial<Record<DocumentKind | "story" | "review", string>>;
}
interface SiteOptions {
  root: string;
  env: Environment;
  now: () => Date;
  scratch: string;
}
interface Site extends SiteOptions {
  git: Git;
  prefix: string;
  commonDir: string;
}
export declare function openSite(options: SiteOptions): Promise<Site>;
type PlanHome = Pick<RunSpec, "settings" | "stream">;
export declare function refuseUnreadable({ diagnostics }: StoredPlan): void;
type Planning = Pick<RunSpec, "intent" | "settings" | "greenfield">;
export declare function planTasks({ intent, settings, greenfield }: Planning, stored: StoredPlan, { template }: Playbook, rating?: Rating): PlanTask[];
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
interface CompleteOptions extends PlanHome {
  task: PlanTask;
  stored: StoredPlan;
  review?: unknown;
  base?: string | undefined;
  notes?: string | undefined;
  dryRun: boolean;
  stamp: string;
  signal?: AbortSignal | undefined;
}
interface CompleteResult {
  ok: boolean;
  task: string;
  diagnostics: Diagnostic[];
  written: string[];
}
export declare function completeTask(site: Site, options: CompleteOptions): Promise<CompleteResult>;
type Step = "work" | "check" | "test" | "review" | "merge" | "approve" | "expand";
type RunOutcome = "done" | "failed" | "waiting" | "cancelled";
interface Review {
  verdict: "approve" | "changes";
  findings: NonNullable<Evidence["review"]>["findings"];
}
interface Facts {
  base?: string;
  commit?: string;
  notes?: string;
  answer?: unknown;
  flags?: string[];
  tests?: {
    command: string;
    passed: boolean;
  };
  review?: Review;
  commands?: Commands;
  feedback?: string;
  restore?: string[];
  rebase?: boolean;
  revising?: boolean;
  original?: {
    fingerprints: Record<string, string>;
    findings: string[];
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
}
type Answer = {
  type: "approve";
} | {
  type: "choose";
  choice: string;
} | {
  type: "feedback";
  text: string;
};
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
  greenfield?: boolean;
} | {
  type: "planned";
  tasks: PlanTask[];
} | {
  type: "task-started";
  task: string;
  step: Step;
  facts: Facts;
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
  facts: Facts;
} | {
  type: "rate-limited";
  task: string;
  waitMs: number;
} | {
  type: "step-passed";
  task: string;
  step: Step;
  next: Step;
  facts: Facts;
} | {
  type: "attempt-failed";
  task: string;
  step: Step;
  next: Step;
  reason: string;
  facts: Facts;
} | {
  type: "task-done";
  task: string;
} | {
  type: "task-failed";
  task: string;
  step: Step;
  next: Step;
  reason: string;
  facts: Facts;
} | {
  type: "task-paused";
  task: string;
  facts: Facts;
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
  facts: Facts;
} |
{
  type: "task-reopened";
  task: string;
  afresh: boolean;
  facts: Facts;
} | {
  type: "decision-raised";
  task: string;
  decision: Decision;
  facts: Facts;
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
} | {
  type: "run-ended";
  status: RunOutcome;
  reason?: string;
};
type RunEvent = RunEventBody & {
  at: string;
};
interface TaskRecord {
  step?: Step | undefined;
  attempt: number;
  firstAttempt: number;
  turn: number;
  facts: Facts;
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
}
interface RunState {
  spec: RunSpec;
  startedAt: string;
  tasks: PlanTask[];
  progress: Progress;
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
}
interface StoryOutcome {
  id: string;
  title: string;
  status: "done" | "failed" | "blocked" | "pending";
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
  stories: StoryOutcome[];
  decisions: Decision[];
  merge: {
    merged: boolean;
    reason?: string;
  } | null;
}
interface TaskView extends PlanTask, Usage, Pick<Facts, "tests" | "review" | "notes">, Pick<TaskRecord, "setbacks"> {
  label: string;
  state: TaskState;
  step: Step | null;
  attempts: number;
  flags: string[];
  branch: string | null;
  startedAt: string | null;
  endedAt: string | null;
}
interface RunView extends RunSummary {
  tasks: TaskView[];
}
interface Presence {
  alive: boolean;
  answered?: ReadonlySet<string>;
}
export declare function summarizeRun({ tasks: _tasks, ...summary }: RunView): RunSummary;
export declare function describeRun(state: RunState, { alive, answered }: Presence): RunView;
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
interface RunChoice {
  id?: string | undefined;
  stream?: string | undefined;
}
export declare function inspectRun(site: Site, choice: RunChoice): Promise<RunView>;
export declare function inspectRuns(site: Site, stream?: string): Promise<RunView[]>;
export declare function inspectLogs(site: Site, choice: RunChoice, task?: string): Promise<{
  id: string;
  entries: LogEntry[];
}>;
export declare function inspectDiff(site: Site, choice: RunChoice, name: string): Promise<string>;
export declare function reportRun(site: Site, choice: RunChoice): Promise<{
  id: string;
  markdown: string;
}>;
interface WaitingWork {
  run: string;
  status: RunView["status"];
  branch: string;
  done: string[];
  decisions: string[];
  command: string;
  message: string;
}
export declare function findWaitingWork(site: Site, stream: StreamTarget | undefined): Promise<WaitingWork | undefined>;
interface Worker {
  runAgent(job: AgentJob, watch: Watch): Promise<AgentResult>;
  runTests(job: TestJob, watch: Watch): Promise<CommandFailure | undefined>;
  reserve(workspace: string, commit: string): Promise<void>;
  merge(job: MergeJob, watch: Watch): Promise<MergeResult>;
  lend(job: Loan): Promise<string>;
  salvage(workspace: string, key: string): Promise<Work | undefined>;
  release(workspace: string): Promise<void>;
}
interface Watch {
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
interface Work {
  base: string;
  commit: string;
}
interface Loan extends Work {
  workspace: string;
  key: string;
}
interface AgentJob extends Job {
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
interface AgentResult extends TaskResult {
  work?: Work;
}
type TestJob = Job;
interface CommandFailure {
  reason: string;
  output: string;
}
interface MergeJob extends Omit<Job, "commit"> {
  tip: string;
  work?: Work | undefined;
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
interface RunControls {
  onEvent?: ((event: RunEvent, state: RunState) => void) | undefined;
  onNotice?: ((text: string) => void) | undefined;
  signal?: AbortSignal | undefined;
  ask?: ((decision: Decision, signal: AbortSignal) => Promise<Answer | undefined>) | undefined;
}
interface Runner extends RunControls {
  site: Site;
  crew: Crew;
  playbook: Playbook;
}
interface Session {
  merge: boolean;
  retry: boolean;
  budgetUsd?: number | undefined;
  refresh?: {
    settings: Settings;
    head: string | undefined;
  };
}
interface ResumeOptions extends RunChoice, Omit<Session, "refresh"> {
  configuredBudgetUsd?: number | undefined;
}
export declare function resumeRun(runner: Runner, options: ResumeOptions): Promise<RunView>;
export declare function cancelRun(runner: Runner, choice: RunChoice): Promise<RunView>;
interface DecideOptions extends RunChoice {
  decision?: string | undefined;
  answer: Answer;
}
export declare function decideRun(site: Site, options: DecideOptions): Promise<{
  run: RunView;
  decision: Decision;
}>;
interface StartOptions {
  intent: Intent;
  settings: Settings;
  stream?: StreamTarget | undefined;
  merge: boolean;
}
export declare function startRun(runner: Runner, options: StartOptions): Promise<RunView | undefined>;
export declare function rateRequest(runner: Runner, { intent, settings }: Planning, { plan, evidence }: StoredPlan): Promise<Rating>;
export declare function runsFolder({ commonDir }: Site): string;
export type {
  Answer,
  CompleteResult,
  Crew,
  Decision,
  Intent,
  LogEntry,
  Member,
  Planning,
  Playbook,
  Review,
  RunControls,
  RunEvent,
  RunState,
  RunSummary,
  RunView,
  Runner,
  Settings,
  Site,
  Step,
  StoryOutcome,
  StreamTarget,
  TaskBrief,
  TaskView,
  WaitingWork,
  Worker
};
