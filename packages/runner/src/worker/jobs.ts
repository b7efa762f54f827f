import type { SourceText } from "@bmad/documents";
import type { AnswerRequest, ProcessId, TaskResult, Usage } from "@bmad/runtimes";
import type { Commands } from "../state/spec.js";
import type { LogHeading } from "../store/logs.js";

/**
 * Carries out the steps of tasks. Jobs and results are plain JSON that name commits, and a job holds no decision, so
 * another implementation may run them on other machines.
 */
export interface Worker {
  /** Repeating a job whose agent finished gives the same result, and starts no agent. */
  runAgent(job: AgentJob, watch: Watch): Promise<AgentResult>;
  runTests(job: TestJob, watch: Watch): Promise<CommandFailure | undefined>;
  /** Makes the workspace for a merge to come, at `commit`, so that the merge itself has only to catch up. */
  reserve(workspace: string, commit: string): Promise<void>;
  /** Makes and tests a commit on top of `tip`. It moves no branch. */
  merge(job: MergeJob, watch: Watch): Promise<MergeResult>;
  /** Checks out `commit` for a person to read and edit, and resolves to the project's folder there. */
  lend(job: Loan): Promise<string>;
  /** Commits what the job with this key has left in its workspace, if it got as far as changing files. */
  salvage(workspace: string, key: string): Promise<Work | undefined>;
  release(workspace: string): Promise<void>;
}

export interface Watch {
  signal: AbortSignal;
  onProcess(process: ProcessId): void;
  /** The total so far of one agent call. */
  onUsage(call: string, usage: Usage): void;
}

export interface Job {
  /** Jobs that name the same workspace share a worktree, and its set-up. */
  workspace: string;
  commit: string;
  commands: Commands;
  log: LogHeading;
}

export interface Work {
  base: string;
  commit: string;
}

export interface Loan extends Work {
  workspace: string;
  key: string;
}

export interface AgentJob extends Job {
  key: string;
  role: string;
  brief: string;
  story?: string | undefined;
  /** Relative to the project's folder, or absolute and outside the worktree. */
  output?: string | undefined;
  /** Folders outside the worktree that the agent needs. */
  directories: string[];
  answer: AnswerRequest;
  budgetUsd?: number | undefined;
  /** Given for an agent whose changes are kept. Any other may not edit. */
  change?: {
    base: string;
    /** Move the work here first, leaving any conflict in the files. */
    onto?: string | undefined;
    /** Paths from the top of the repository to put back as `base` has them. */
    restore: string[];
  };
}

export interface AgentResult extends TaskResult {
  work?: Work;
}

export type TestJob = Job;

export interface CommandFailure {
  /** One line. */
  reason: string;
  output: string;
}

export interface MergeJob extends Omit<Job, "commit"> {
  tip: string;
  /** Left out where only `files` are added. */
  work?: Work | undefined;
  /** Keep the work's commits, as a second parent. Otherwise it is squashed. */
  keepHistory?: boolean;
  files: SourceText[];
  message: string;
}

export type MergeResult =
  | { outcome: "merged"; commit: string }
  | { outcome: "conflict"; paths: string[] }
  | ({ outcome: "failed" } & CommandFailure);
