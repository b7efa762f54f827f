// Released names that the runner no longer uses.
import type { SourceText } from "@bmad/documents";
import type { AnswerRequest, ProcessId, TaskResult, Usage } from "@bmad/runtimes";
import type { Commands } from "./engine/spec.js";
import type { LogHeading } from "./executor/logs.js";
import { openRepo, type Repo } from "./repo.js";

/** @deprecated Use `Repo`. */
export type Site = Repo;

/** @deprecated Use `openRepo`. */
export const openSite: typeof openRepo = openRepo;

/** @deprecated A run takes an `Executor`. */
export interface Worker {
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

type MergeResult =
  | { outcome: "merged"; commit: string }
  | { outcome: "conflict"; paths: string[] }
  | ({ outcome: "failed" } & CommandFailure);
