// What a coordinator and its workers say to each other. Workflow code imports this, so it holds no I/O.
import type { AgentJob, AgentResult, Combination, CombineJob, CommandJob, CommandResult, LogEvent } from "@bmad/runner";
import type { RuntimeName, Usage } from "@bmad/runtimes";

/** Part of each queue's name, so that releases which cannot understand each other never meet. */
const VERSION = 2;

export const WORKFLOW = "job";
/** How often a coordinator asks Temporal how a job is going. That is not billed. */
export const POLL_MS = 1000;
/** Temporal Cloud bills each heartbeat, so the pause between a job's heartbeats doubles from the first to the last. */
export const HEARTBEAT_MS = { first: 1000, last: 10_000 };
/** A worker that is silent for this long has lost its jobs. */
export const HEARTBEAT_TIMEOUT_MS = 3 * HEARTBEAT_MS.last;
/** The type of the failure by which a full worker hands a job back. */
export const BUSY = "busy";

/** Agents wait by their runtime. Every worker takes `shell` jobs, and runs the workflows. */
export type QueueKind = RuntimeName | "shell" | "workflows";

export function queueOf(repository: string, queueKind: QueueKind): string {
  return `bmad-swarm/${VERSION}/${repository}/${queueKind}`;
}

/** A value, with the commits that it names. */
export interface Payload<T> {
  commits: string[];
  value?: T;
  /** In place of a value that is too long for Temporal: the commit that holds it. */
  stored?: string;
}

/** A workflow's input. */
export interface JobInput {
  /** The activity's. */
  queue: string;
  /** Names the refs of one coordinator's jobs. */
  session: string;
  /** Names the ref at which a finished agent's reply is left. */
  id: string;
  order: Payload<Order>;
  /** It may have been done already, by an attempt that Temporal does not count or has forgotten. */
  repeated?: boolean;
}

/** What the coordinator's crew says of an agent job's role. */
interface Assignment {
  prompt: string;
  model: string | undefined;
  runtime: RuntimeName;
  command: string[] | undefined;
  permissions: string[];
}

export type Request =
  /** `plan` is a commit of the job's `planRoot`. */
  | { kind: "agent"; job: AgentJob; assignment: Assignment; plan?: string | undefined }
  | { kind: "command"; job: CommandJob }
  | { kind: "combine"; job: CombineJob };

export type Order = Request & { prefix: string; sandbox?: unknown };

export interface Results {
  /** `plan` is a commit of the job's `planRoot` as the agent left it. */
  agent: AgentResult & { plan?: string | undefined };
  command: CommandResult;
  combine: Combination;
}

export type Kind = keyof Results;

/** How far one attempt has come. Heartbeats carry it, and they add nothing to a workflow's history. */
export interface AttemptProgress {
  attempt: string;
  worker: string;
  /** By call. */
  usage: Record<string, Usage>;
  /** The log's older entries, in commits. `end` counts the entries up to the end of each. */
  pages: { commit: string; end: number }[];
  tail: LogEvent[];
}

/** A workflow's result is a payload of this. */
export interface Reply<K extends Kind = Kind> {
  result: Results[K];
  progress: AttemptProgress;
}

export interface Activities {
  carryOut(input: JobInput): Promise<Payload<Reply>>;
}

/** The one rule for what need not be done again: as on one machine, an agent that did not finish may be called anew. */
export function isSuccess(kind: Kind, result: Results[Kind]): boolean {
  if (kind === "agent") return (result as AgentResult).outcome === "finished";
  return kind === "combine" || (result as CommandResult).failure === undefined;
}
