import type { SharedRecords } from "@bmad/artifact-store";
import type { AnswerRequest, Continuation, ProcessId, TaskResult, Usage } from "@bmad/runtimes";
import type { Clash } from "../combining/inspect.js";
import type { Allowance } from "../engine/budget.js";
import type { Work } from "../engine/results.js";
import type { Commands, Fallback, Settings } from "../engine/spec.js";
import type { CommandRequest, CommandResult, JobFiles, Overlay } from "../gates/command.js";
import type { Log, LogHeading } from "./logs.js";

export type { CommandRequest, CommandResult, Overlay, Work };

/**
 * Carries out jobs. Jobs and results are plain JSON that name commits, and a job holds no decision, so another
 * implementation may run them on other machines.
 */
export interface Executor {
  /** Whether its jobs run in a sandbox. */
  readonly confined: boolean;
  /** Repeating a job whose agent finished gives the same result, and starts no agent. */
  runAgent(job: AgentJob, watch: Watch): Promise<AgentResult>;
  /** In a checkout that has the commit, what the set-up made, and nothing that an earlier job left. */
  runCommand(job: CommandJob, watch: Watch): Promise<CommandResult>;
  /** Merges two commits, and settles the conflicts that a program can. It makes no commit and moves no branch. */
  combine(job: CombineJob, watch: Watch): Promise<Combination>;
  /** Call once the result of this agent job is in the journal. Its checkout is then free for other jobs. */
  release(key: string): void;
  /** No agent of the task will go on in its session, so the checkout that was kept for that may serve others. */
  forget?(run: string, task: string): void;
  /** What agent jobs have left that were cut off, by this process or one that died. None may be under way. */
  salvage(run: string, jobs: readonly { key: string; task: string }[]): Promise<Record<string, Salvage>>;
  /** Ends every process that it started, and removes its folders, unless one holds a job that is not released. */
  close(): Promise<void>;
}

export interface Watch {
  signal: AbortSignal;
  onProcess(process: ProcessId): void;
  /** The total so far of one agent call. */
  onUsage(call: string, usage: Usage): void;
  /** Takes what the user should see while the job is still under way. */
  onNotice?: ((text: string) => void) | undefined;
  /** Takes the log of a job that has no run to keep it. */
  onLog?: Log | undefined;
}

/** What a job is given besides its checkout. */
export type Provisions = Pick<Settings, "services" | "prepare" | "env" | "examples">;

/** What every job of a run shares. */
export interface JobContext extends Provisions {
  /** Missing before there is a run, when nothing is logged or kept. */
  run?: string | undefined;
  log: LogHeading;
  /** Ignored files of the user's that each checkout needs. */
  copy: readonly string[];
  timeoutMs: number;
}

export type JobSettings = Provisions & Pick<JobContext, "copy" | "timeoutMs">;

export function jobSettings({ copy, timeoutMs, services, prepare, env, examples }: JobSettings): JobSettings {
  return { copy, timeoutMs, services, prepare, env, examples };
}

export interface AgentJob extends JobContext, JobFiles, Work, Allowance {
  key: string;
  commands: Commands;
  role: string;
  /** The runtime that the role has had so far in this run. */
  runtime?: string | undefined;
  brief: string;
  /** Written as JSON to the file that `BMAD_INPUT` names. */
  input?: unknown;
  story?: string | undefined;
  /** For QA: the folder for its scenarios, from the project's. */
  scenarios?: string | undefined;
  /** Relative to the project's folder, or absolute and outside the checkout. */
  output?: string | undefined;
  /** Folders outside the checkout that the agent needs. */
  directories: string[];
  /** The folder outside the checkout in which the brief has the agent read the plan, if there is one. */
  planRoot?: string | undefined;
  answer: AnswerRequest;
  /** Files and folders in which its work may hold a key, or be of any size. */
  allowFiles?: readonly string[] | undefined;
  /** In place of the role's own agent. */
  fallback?: Fallback | undefined;
  /** The session to go on in, if the agent can. It is then told `followUp`, and not the whole brief. */
  continuation?: Continuation | undefined;
  followUp?: string | undefined;
  /** Keep its session, and its checkout, until the executor is told to `forget` them. */
  keepsSession?: boolean | undefined;
  /** Whether its changes are kept. Otherwise it may not edit. */
  edits: boolean;
}

export interface AgentResult extends TaskResult {
  /** Held by a ref. Like the rest of the result, it holds no secret. */
  work?: Work | undefined;
  /** What it wrote that is not in the work, since git ignores it or it was copied in. From the top of the repository. */
  leftOut?: string[] | undefined;
}

export interface Salvage {
  work?: Work | undefined;
  /** What an agent that got to its end has spent. */
  spent?: { call: string; usage: Usage } | undefined;
}

export interface CommandJob extends JobContext, Omit<CommandRequest, "timeoutMs"> {
  /** For the command alone, in place of `timeoutMs`. */
  commandTimeoutMs?: number | undefined;
  /** Run the set-up again, and trust none that is saved. */
  fresh?: boolean | undefined;
}

export interface CombineJob extends JobContext {
  ours: string;
  theirs: string;
  /** The files to merge by story, where both sides may have recorded some. */
  records?: SharedRecords | undefined;
  /** By file or folder, the command that writes it again, after `setup`. */
  generate?: Record<string, string> | undefined;
  setup?: string | undefined;
  allowFiles?: readonly string[] | undefined;
}

export interface Combination {
  /** With markers in the files that conflict. */
  tree: string;
  /** From the top of the repository. */
  conflicts: string[];
  /** By path: their side of each conflict that can hold no markers. The tree has ours. */
  binary: Record<string, string>;
  /** The conflicts in which one side has deleted or moved the file. They have no markers either. */
  oneSided?: string[];
  /** The conflicts that markers do not explain, and which may have none. */
  clashes?: Clash[];
  /** The conflicts that a rule has settled. */
  settled?: { path: string; how: string }[];
  /** Those among them where both additions are kept, though their order may matter. */
  ordered?: string[];
}
