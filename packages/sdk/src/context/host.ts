import * as fs from "node:fs/promises";
import { homedir } from "node:os";
import type { FileSystem } from "@bmad/core";

/** All that an operation knows of the machine. */
export interface Host {
  /** Where the operation acts as if started. */
  cwd: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  /** The disk, as `nodeHost` sets it. Another isolates nothing: git, agents, the store and watchers never see it. */
  fs: FileSystem;
  now: () => Date;
  /** An existing folder in which `status` and `check` may keep their answers. Give each release its own. */
  cache?: string | undefined;
}

interface HostOptions extends Partial<Omit<Host, "fs">> {
  /** @deprecated Use a temporary folder. This serves only for the plan, settings, resources and generated files. */
  fs?: FileSystem;
}

/** The host that is this process. */
export function nodeHost(overrides: HostOptions = {}): Host {
  return { cwd: process.cwd(), home: homedir(), env: process.env, fs, now: () => new Date(), ...overrides };
}
