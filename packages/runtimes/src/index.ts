export {
  agentPrograms,
  descriptorOf,
  type KnownAgent,
  knownAgents,
  runtimeNames,
  steersAgent,
} from "./agents/index.js";
export { createRuntime } from "./create-runtime.js";
export { defaultPermissions } from "./default-permissions.js";
export { isAllowed, permissionsToRun } from "./permissions.js";
export { keepAwake } from "./process/awake.js";
export { findProgram, isInstalled } from "./process/find-program.js";
export { endProcess, identifyProcess, isRunning, type ProcessId } from "./process/identity.js";
export {
  type Access,
  directLauncher,
  extendAccess,
  type Launcher,
  type LaunchOptions,
  type LaunchRequest,
  type Layer,
} from "./process/launcher.js";
export { freePort, portAnswers } from "./process/ports.js";
export type { StartedProcess } from "./process/start.js";
export { agentVersion, describePayer } from "./programs.js";
export { assessRisk, type Risk } from "./risk.js";
export { runShell, type ShellOptions, type ShellResult } from "./run-shell.js";
export { recoverTask, runTask, type Task } from "./run-task.js";
export { isShortListed } from "./sandbox/defaults.js";
export type { SandboxOptions } from "./sandbox/options.js";
export { hostsNamedIn } from "./sandbox/rules.js";
export { openSandbox } from "./sandbox/sandbox.js";
export { checkServices, presetNames } from "./services/presets.js";
export { type RunningServices, type Service, type ServiceOptions, Services } from "./services/services.js";
export {
  type AgentEvent,
  type AgentOutcome,
  type AgentSession,
  type AnswerRequest,
  type Attendant,
  type Continuation,
  type Ending,
  type Environment,
  noUsage,
  type PermissionRequest,
  type Permissions,
  type Question,
  type Refusal,
  type Runtime,
  type RuntimeName,
  type RuntimeOptions,
  type SessionOptions,
  type TaskResult,
  type Usage,
} from "./types.js";
