import type { RuntimeName } from "./agents/index.js";
import type { ProcessId } from "./process/identity.js";
import type { LaunchOptions } from "./process/launcher.js";
import type { Recorded } from "./process/record.js";

export type { RuntimeName };

export type Environment = Readonly<Record<string, string | undefined>>;

export interface RuntimeOptions {
  name: RuntimeName;
  /** The program and its arguments, for `acp` and `command`. */
  command?: readonly string[];
  /** The agent's whole environment, `PATH` included. */
  env: Environment;
  now: () => Date;
}

export interface Runtime {
  readonly name: RuntimeName;
  /** Throws a `BmadError` with the remedy if the agent cannot be started. Spends nothing. */
  check(): Promise<void>;
  openSession(options: SessionOptions): Promise<AgentSession>;
  /** For `recoverTask`. An agent that ends when we do has none. */
  recover?(call: FinishedCall): Promise<TaskResult | undefined>;
  /** Ends whatever the sessions share. */
  close(): Promise<void>;
}

export interface FinishedCall extends Recorded {
  resultFile: string;
  answer?: AnswerRequest;
}

/** An agent with a memory of its earlier turns. */
export interface AgentSession {
  /** Runs one turn, which `signal` aborts. The agent's failure is a result, not an exception. */
  send(prompt: string, signal: AbortSignal): Promise<TaskResult>;
  close(): Promise<void>;
}

export interface SessionOptions extends LaunchOptions {
  cwd: string;
  /** The user's own checkout, if `cwd` is a copy of it. The agent keeps to the settings that they have there. */
  project?: string;
  /** Its prompt becomes the system prompt, where the agent has one. */
  role: { name: string; prompt: string };
  model?: string;
  /** Added to the agent's environment. */
  variables: Record<string, string>;
  permissions: Permissions;
  /** Who is asked about anything that `permissions` does not allow. With nobody there, it is refused. */
  attendant?: Attendant;
  answer?: AnswerRequest;
  /** Where a `command` agent writes its answer. What `recoverTask` needs is kept in the folder `<resultFile>.record`. */
  resultFile?: string;
  budgetUsd?: number;
  /** The id from an earlier `session` event, to go on where that session stopped. */
  resume?: string;
  /** The last `usage` of that session. */
  spent?: Usage;
  onEvent: (event: AgentEvent) => void;
}

export interface Permissions {
  /** `read` (anywhere), `edit`, `web`, `shell` (any command) or `shell:<command prefix>`. */
  allow: readonly string[];
  /** The agent may always read these folders and `cwd`, and `edit` covers nothing else. */
  directories: readonly string[];
}

export interface AnswerRequest {
  /** A JSON Schema. */
  schema: object;
  required: boolean;
}

export interface Attendant {
  permit(request: PermissionRequest): Promise<boolean>;
  /** One answer for each question, in order: the labels chosen, or free text. */
  ask(questions: Question[]): Promise<string[][]>;
}

export interface PermissionRequest {
  /** The agent's own name for the tool. */
  tool: string;
  input: unknown;
  /** A `delete` is an edit that deletes, empties or moves a file. The `edit` permission covers both. */
  action: "read" | "edit" | "delete" | "shell" | "web" | "other";
  /** The paths, commands or addresses that it would act on. */
  targets: string[];
}

export interface Question {
  text: string;
  options: { label: string; description?: string }[];
  multiple: boolean;
}

/** Plain JSON. */
export type AgentEvent =
  /** The next piece of what the agent says; pieces join without a separator. It is Markdown unless `plain`. */
  | { type: "text"; text: string; plain?: boolean }
  | { type: "tool"; id: string; name: string; input: unknown }
  | { type: "tool-result"; id: string; output: string; failed: boolean }
  | { type: "retry"; attempt: number; message: string; delayMs: number }
  /** The session's total so far: never add two of them. */
  | { type: "usage"; usage: Usage }
  /** Record it, and `endProcess` can clean up after a crash. */
  | { type: "process"; process: ProcessId }
  | { type: "session"; id: string };

export interface Usage {
  costUsd: number;
  inputTokens: number;
  outputTokens: number;
}

export const noUsage: Usage = { costUsd: 0, inputTokens: 0, outputTokens: 0 };

export type AgentOutcome = "finished" | "failed" | "timeout" | "cancelled" | "auth" | "rate-limit" | "budget";

/** Why a model's provider would not serve. A `limit` and an `outage` pass, and the rest need the user. */
export type Refusal = "limit" | "outage" | "spend-cap" | "unknown-model" | "bad-key";

/** What an agent needs to go on with a task in its own session. Plain JSON. */
export interface Continuation {
  session: string;
  cwd: string;
  usage: Usage;
  /** The agent got to its end there, and was not cut off. */
  finished?: true;
}

export type Ending = Omit<TaskResult, "usage">;

export interface TaskResult {
  /** `finished` means that the agent stopped by itself, not that its work is good. */
  outcome: AgentOutcome;
  /** The agent's last words, or why it failed. */
  message: string;
  /** Parsed, but not validated. */
  answer?: unknown;
  usage: Usage;
  /** Set where the failure is the provider's, and not the task's. */
  refusal?: Refusal;
  retryAfterMs?: number;
  /** After a refusal, if the agent has work in its session that is worth keeping. Also for `keepsSession`. */
  continuation?: Continuation;
  /** The agent's process died in mid-turn. */
  crashed?: boolean;
}
