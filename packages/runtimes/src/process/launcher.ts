import type { Environment, RuntimeName } from "../types.js";
import { type StartedProcess, startProcess } from "./start.js";

/** Starts every agent and command. A sandbox is a launcher. */
export interface Launcher {
  start(request: LaunchRequest): Promise<StartedProcess>;
  /** No other sandbox can start inside it, so a program that has one of its own must do without. */
  forbidsNesting?: boolean;
  /** Whether `Access.layer` may be given. */
  canLayer?(): Promise<boolean>;
}

/** An overlay: `folder` also shows the files of `lower`, and takes all writes. One process has it at a time. */
export interface Layer {
  folder: string;
  lower: string;
  /** An empty folder on the same disk, for the kernel. */
  work: string;
}

/** What a process cannot do without, besides its working folder. Paths are absolute. */
export interface Access {
  write?: readonly string[];
  read?: readonly string[];
  /** Loopback ports on which its services listen. */
  ports?: readonly number[];
  /** Free loopback ports on which it will listen, and at which we must reach it. */
  serves?: readonly number[];
  /** It installs the project's dependencies, and so gets the user's credentials for their registries. */
  installs?: boolean;
  layer?: Layer | undefined;
}

/** `access` with `more` added to its lists. */
export function extendAccess(access: Access = {}, more: Access = {}): Access {
  const join = <T>(a: readonly T[] = [], b: readonly T[] = []): T[] => [...a, ...b];
  return {
    ...access,
    ...more,
    read: join(access.read, more.read),
    write: join(access.write, more.write),
    ports: join(access.ports, more.ports),
    serves: join(access.serves, more.serves),
  };
}

export interface LaunchRequest {
  /** The program and its arguments. */
  command: readonly string[];
  cwd?: string;
  env: Environment;
  access?: Access;
  /** Set for an agent, which also needs its sign-in and its provider. */
  agent?: RuntimeName;

  /** A folder in which its exit code and the end of its stdout are kept, even if we die first. */
  record?: string;
  /** For what the launcher has to tell the user about this process. One line. */
  onNotice?: (text: string) => void;
}

/** How a caller chooses the launcher. */
export interface LaunchOptions {
  /** `directLauncher` unless given. */
  launcher?: Launcher;
  access?: Access;
}

/** Confines nothing. */
export const directLauncher: Launcher = {
  start: ({ command, ...options }) => startProcess(command, options),
};

export function mayConfine({ launcher = directLauncher }: LaunchOptions): boolean {
  return launcher !== directLauncher;
}
