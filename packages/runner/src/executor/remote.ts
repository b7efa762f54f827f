// What passes between a run and the package that has other machines carry out its jobs. Neither bundles the other.
import type { Environment, Launcher, Runtime, RuntimeName } from "@bmad/runtimes";
import type { Repo } from "../repo.js";
import type { Executor } from "./jobs.js";
import type { ExecutorOptions } from "./local-executor.js";

export interface WorkersOptions {
  /** `host:port`. The default comes from Temporal's own settings. */
  temporal?: string | undefined;
  /** Through which commits travel. A relative path starts at `root`. */
  repository: string;
  root: string;
  /** With what it takes to reach both. */
  env: Environment;
  onNotice?: ((text: string) => void) | undefined;
}

export interface WorkerInfo {
  name: string;
  slots: number;
  runtimes: RuntimeName[];
}

export interface RemoteExecutorOptions extends ExecutorOptions {
  /** The program that is a role's agent, for the `acp` and `command` runtimes. */
  commandOf(role: string): string[] | undefined;
  /** The `run.sandbox` setting, from which a worker makes its own launcher. */
  sandbox?: unknown;
  /** The run is being given up, so jobs that outlived its process are ended, and not left to go on. */
  stopping?: boolean | undefined;
}

export interface Workers {
  /** Those that serve the repository. Throws unless both it and the server can be reached. */
  list(): Promise<WorkerInfo[]>;
  openExecutor(options: RemoteExecutorOptions): Promise<Executor>;
  close(): Promise<void>;
}

/** What a worker's machine brings to a job. */
export interface WorkerTools {
  /** The repository at `root`, with the environment that agents and commands get. */
  repo(root: string): Promise<Repo>;
  /** The runtimes whose jobs it can take. */
  installed(): Promise<RuntimeName[]>;
  /** Throws, with the remedy, if it cannot be started. */
  runtime(name: RuntimeName, command: string[] | undefined): Promise<Runtime>;
  /** For a job's `run.sandbox`. Throws if that cannot be honoured here. */
  launcher(repo: Repo, sandbox: unknown): Promise<Launcher | undefined>;
  close(): Promise<void>;
}
