export { createRuntime } from "./create-runtime.js";
export {
  defaultPermissions,
  isAllowed,
  permissionsToRun,
} from "./permissions.js";
export { isInstalled } from "./process/find-program.js";
export { endProcess, identifyProcess, isRunning, type ProcessId } from "./process/identity.js";
export {
  type Access,
  directLauncher,
  type Launcher,
  type LaunchOptions,
  type LaunchRequest,
} from "./process/launcher.js";
export type { StartedProcess } from "./process/start.js";
export { type AgentProgram, agentPrograms, agentVersion, type KnownAgent, knownAgents } from "./programs.js";
export { assessRisk, type Risk } from "./risk.js";
export { runShell, type ShellOptions, type ShellResult } from "./run-shell.js";
export { recoverTask, runTask, type Task } from "./run-task.js";
export type { SandboxOptions } from "./sandbox/options.js";
export { openSandbox } from "./sandbox/sandbox.js";
export {
  type AgentEvent,
  type AgentOutcome,
  type AgentSession,
  type AnswerRequest,
  type Attendant,
  type Continuation,
  type Environment,
  noUsage,
  type PermissionRequest,
  type Permissions,
  type Question,
  type Refusal,
  type Runtime,
  type RuntimeName,
  type RuntimeOptions,
  runtimeNames,
  type SessionOptions,
  type TaskResult,
  type Usage,
} from "./types.js";
