import type { AuthenticateRequest } from "@agentclientprotocol/sdk";
import type { Environment, SessionOptions } from "../types.js";

/** All that we know of one coding agent. */
export interface AgentDescriptor {
  title: string;
  program: string;
  /** A command that starts the agent itself, and prints its version. */
  version: string;
  /** Without `--allow-scripts`, npm 12 leaves a stub in place of a program that an install script fetches. */
  install: string;
  signIn: string;
  reportsCost: boolean;
  /** Its files and folders in a project. An agent that could edit these could widen its own permissions. */
  projectSettings: string[];
  /** The name of a protocol of its own, or how to start it for the Agent Client Protocol. */
  protocol: "claude" | "opencode" | ((env: Environment, session: SessionOptions) => AcpLaunch);
  needs(env: Environment, home: string): Needs;
  /** Completes "It is paid for by ...". */
  payer(env: Environment, home: string): Promise<string>;
}

/** What an agent cannot do without in a sandbox. Paths are absolute, and `*` in a name stands for any text. */
export interface Needs {
  variables: string[];
  hosts: string[];
  /** Where it keeps its sign-in and its sessions. */
  folder: string;
  /**
   * Whose folder it sees there: a job's own, which outlasts a process so that a session can go on; one that all
   * sandboxes share; or the user's.
   */
  owner: "job" | "sandboxes" | "user";
  /** Within a folder that sandboxes share, the folders that are still each job's own. */
  sessions?: string[];
  /** Read-only. The addresses, variables and programs that they name are allowed too. A folder's name ends in `/`. */
  settings: string[];
  /** Variables that hold more settings. */
  inlineSettings?: string[];
  /** Writable, because a sign-in is renewed in place. */
  signIn: string[];
  /** A JSON file that holds much besides a sign-in. The agent gets a copy with only these keys. */
  excerpt?: { path: string; keys: string[] };
}

/** How an agent that speaks the Agent Client Protocol is started for a session. */
export interface AcpLaunch {
  command: readonly string[];
  env: Environment;
  /** Whether `command` and `env` already name the model. */
  hasModel: boolean;
  /** Whether each `usage_update` gives the tokens of one request. The total comes only when a turn ends well. */
  countsRequests: boolean;
  /** Tried if the agent says that nobody is signed in. */
  authentication?: AuthenticateRequest;
  /** Called when its process has ended. */
  tidy?(): Promise<unknown>;
}
