interface ProcessId {
  pid: number;
  started: string;
  mark?: string;
}
export declare function identifyProcess(pid: number): ProcessId;
export declare function isRunning({ pid, started }: ProcessId): boolean;
export declare function endProcess(id: ProcessId): Promise<void>;
export declare const runtimeNames: readonly ["claude", "opencode", "acp", "command"];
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
  openSession(options: SessionOptions): Promise<Session>;
  close(): Promise<void>;
}
interface Session {
  send(prompt: string, signal: AbortSignal): Promise<TaskResult>;
  close(): Promise<void>;
}
interface SessionOptions {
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
type Outcome = "finished" | "failed" | "timeout" | "cancelled" | "auth" | "rate-limit" | "budget";
interface TaskResult {
  outcome: Outcome;
  message: string;
  answer?: unknown;
  usage: Usage;
  retryAfterMs?: number;
  crashed?: boolean;
}
export declare function createRuntime(options: RuntimeOptions): Runtime;
export declare function defaultPermissions(): string[];
export declare function permissionsToRun(commandLine: string): string[];
export declare function isAllowed({ action, targets }: PermissionRequest, cwd: string, permissions: Permissions): boolean;
export declare function isInstalled(program: string, env: Environment): Promise<boolean>;
interface Risk {
  level: "low" | "medium" | "high";
  reason: string;
}
export declare function assessRisk({ action, targets }: PermissionRequest, folders: readonly [string, ...string[]]): Risk;
interface ShellOptions {
  command: string;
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
interface Task extends Omit<SessionOptions, "attendant" | "resume"> {
  prompt: string;
  resultFile: string;
  timeoutMs: number;
  signal: AbortSignal;
}
export declare function runTask(runtime: Runtime, task: Task): Promise<TaskResult>;
export type {
  AgentEvent,
  AnswerRequest,
  Attendant,
  Environment,
  Outcome,
  PermissionRequest,
  Permissions,
  ProcessId,
  Question,
  Risk,
  Runtime,
  RuntimeName,
  RuntimeOptions,
  Session,
  SessionOptions,
  ShellOptions,
  ShellResult,
  Task,
  TaskResult,
  Usage
};
