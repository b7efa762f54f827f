import { Readable, Writable } from "node:stream";
interface ProcessId {
  pid: number;
  started: string;
  mark?: string;
}
export declare function identifyProcess(pid: number): ProcessId;
export declare function isRunning({ pid, started }: ProcessId): boolean;
export declare function endProcess(id: ProcessId): Promise<void>;
interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}
interface StartedProcess {
  id: Required<ProcessId>;
  env?: Environment;
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  finished: Promise<Exit>;
  end(): Promise<Exit>;
  explain?(output: string): void;
}
interface Launcher {
  start(request: LaunchRequest): Promise<StartedProcess>;
}
interface Access {
  write?: readonly string[];
  read?: readonly string[];
}
interface LaunchRequest {
  command: readonly string[];
  cwd?: string;
  env: Environment;
  access?: Access;
  agent?: RuntimeName;
  listensOn?: number;
  record?: string;
  onNotice?: (text: string) => void;
}
interface LaunchOptions {
  launcher?: Launcher;
  access?: Access;
}
export declare const directLauncher: Launcher;
interface Recorded {
  code: number;
  output: string;
}
export declare const runtimeNames: readonly ["claude", "opencode", "acp", "command", "codex", "gemini"];
type RuntimeName = (typeof runtimeNames)[number];
type Environment = Readonly<Record<string, string | undefined>>;
interface RuntimeOptions {
  name: RuntimeName;
  command?: readonly string[];
  env: Environment;
  now: () => Date;
}
interface Runtime {
  readonly name: RuntimeName;
  check(): Promise<void>;
  openSession(options: SessionOptions): Promise<AgentSession>;
  recover?(call: FinishedCall): Promise<TaskResult | undefined>;
  close(): Promise<void>;
}
interface FinishedCall extends Recorded {
  resultFile: string;
  answer?: AnswerRequest;
}
interface AgentSession {
  send(prompt: string, signal: AbortSignal): Promise<TaskResult>;
  close(): Promise<void>;
}
interface SessionOptions extends LaunchOptions {
  cwd: string;
  role: {
    name: string;
    prompt: string;
  };
  model?: string;
  variables: Record<string, string>;
  permissions: Permissions;
  attendant?: Attendant;
  answer?: AnswerRequest;
  resultFile?: string;
  budgetUsd?: number;
  resume?: string;
  spent?: Usage;
  onEvent: (event: AgentEvent) => void;
}
interface Permissions {
  allow: readonly string[];
  directories: readonly string[];
}
interface AnswerRequest {
  schema: object;
  required: boolean;
}
interface Attendant {
  permit(request: PermissionRequest): Promise<boolean>;
  ask(questions: Question[]): Promise<string[][]>;
}
interface PermissionRequest {
  tool: string;
  input: unknown;
  action: "read" | "edit" | "shell" | "web" | "other";
  targets: string[];
}
interface Question {
  text: string;
  options: {
    label: string;
    description?: string;
  }[];
  multiple: boolean;
}
type AgentEvent =
{
  type: "text";
  text: string;
  plain?: boolean;
} | {
  type: "tool";
  id: string;
  name: string;
  input: unknown;
} | {
  type: "tool-result";
  id: string;
  output: string;
  failed: boolean;
} | {
  type: "retry";
  attempt: number;
  message: string;
  delayMs: number;
} |
{
  type: "usage";
  usage: Usage;
} |
{
  type: "process";
  process: ProcessId;
} | {
  type: "session";
  id: string;
};
interface Usage {
  costUsd: number;
  inputTokens: number;
  outputTokens: number;
}
export declare const noUsage: Usage;
type AgentOutcome = "finished" | "failed" | "timeout" | "cancelled" | "auth" | "rate-limit" | "budget";
type Refusal = "limit" | "outage" | "spend-cap" | "unknown-model" | "bad-key";
interface Continuation {
  session: string;
  cwd: string;
  usage: Usage;
}
interface TaskResult {
  outcome: AgentOutcome;
  message: string;
  answer?: unknown;
  usage: Usage;
  refusal?: Refusal;
  retryAfterMs?: number;
  continuation?: Continuation;
  crashed?: boolean;
}
export declare function createRuntime(options: RuntimeOptions): Runtime;
type Outcome = AgentOutcome;
type Session = AgentSession;
export declare function defaultPermissions(): string[];
export declare function permissionsToRun(commandLine: string): string[];
export declare function isAllowed({ action, targets }: PermissionRequest, cwd: string, permissions: Permissions): boolean;
export declare function isInstalled(program: string, env: Environment): Promise<boolean>;
export declare const knownAgents: readonly ["claude", "opencode", "codex", "gemini"];
type KnownAgent = (typeof knownAgents)[number];
interface AgentProgram {
  title: string;
  program: string;
  install: string;
  signIn: string;
}
export declare const agentPrograms: Record<KnownAgent, AgentProgram>;
export declare function agentVersion(agent: KnownAgent, env: Environment): Promise<string>;
interface Risk {
  level: "low" | "medium" | "high";
  reason: string;
}
export declare function assessRisk({ action, targets }: PermissionRequest, folders: readonly [string, ...string[]]): Risk;
interface ShellOptions extends LaunchOptions {
  command: string;
  args?: readonly string[];
  input?: string;
  cwd: string;
  env: Environment;
  timeoutMs: number;
  signal?: AbortSignal;
  onOutput?: (text: string) => void;
  onProcess?: (process: ProcessId) => void;
}
interface ShellResult {
  exitCode: number | null;
  timedOut: boolean;
  cancelled: boolean;
  output: string;
}
export declare function runShell(options: ShellOptions): Promise<ShellResult>;
interface Task extends Omit<SessionOptions, "attendant" | "resume" | "spent"> {
  prompt: string;
  resultFile: string;
  timeoutMs: number;
  budgetTokens?: number;
  budgetMs?: number;
  continuation?: Continuation;
  signal: AbortSignal;
}
export declare function runTask(runtime: Runtime, task: Task): Promise<TaskResult>;
export declare function recoverTask(runtime: Runtime, resultFile: string): Promise<TaskResult | undefined>;
interface SandboxOptions {
  env: Environment;
  home: string;
  caches: string;
  state: string;
  hidden?: readonly string[];
  allow?: Partial<Record<"read" | "write" | "env" | "network", readonly string[]>>;
}
export declare function openSandbox(options: SandboxOptions): Promise<Launcher>;
export type {
  Access,
  AgentEvent,
  AgentOutcome,
  AgentProgram,
  AgentSession,
  AnswerRequest,
  Attendant,
  Continuation,
  Environment,
  KnownAgent,
  LaunchOptions,
  LaunchRequest,
  Launcher,
  Outcome,
  PermissionRequest,
  Permissions,
  ProcessId,
  Question,
  Refusal,
  Risk,
  Runtime,
  RuntimeName,
  RuntimeOptions,
  SandboxOptions,
  Session,
  SessionOptions,
  ShellOptions,
  ShellResult,
  StartedProcess,
  Task,
  TaskResult,
  Usage
};
