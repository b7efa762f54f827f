import * as fs from "node:fs/promises";
import { homedir } from "node:os";
import type { FileSystem } from "@bmad/core";

/** All that an operation knows of the machine. */
export interface Host {
  /** Where the operation acts as if started. */
  cwd: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  /** The disk, for the libraries that take a file system. */
  fs: FileSystem;
  now: () => Date;
}

/** The host that is this process. */
export function nodeHost(overrides: Partial<Omit<Host, "fs">> = {}): Host {
  return { cwd: process.cwd(), home: homedir(), env: process.env, now: () => new Date(), ...overrides, fs };
}
