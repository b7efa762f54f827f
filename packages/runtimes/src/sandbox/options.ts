import type { Environment } from "../types.js";

export interface SandboxOptions {
  /** The environment that we inherited. A process gets only what it needs of that. */
  env: Environment;
  home: string;
  /** A folder for package caches, which all of its processes share. */
  caches: string;
  /** A folder for agents' sessions. */
  state: string;
  /** A folder for what agents share with those of every other project. The default is `state`. */
  shared?: string;
  /** The user's checkout. The registries that its settings name can be reached. */
  project?: string;
  /** Folders that show as empty and refuse writes, apart from what a process is given inside them. */
  hidden?: readonly string[];
  /** Added to the defaults. Paths are absolute. */
  allow?: Partial<Record<"read" | "write" | "env" | "network", readonly string[]>>;
}
