import type { Host } from "@bmad/sdk";
import type { Flags } from "./flags.js";

export interface Flag {
  description: string;
  /** The placeholder that help shows for the flag's value. A flag without one is a switch. */
  value?: string;
  short?: string;
  repeatable?: boolean;
}

/** What help and parsing need to know. The code of a command is loaded only when it runs. */
export interface Command {
  /** One word, or two for a subcommand. */
  name: string;
  /** Such as `["<name>", "[kind]"]`: angle brackets are required, square ones optional. */
  args?: string[];
  summary: string;
  flags?: Record<string, Flag>;
  /** What follows `bmad-swarm` in a typical call. */
  example: string;
  load(): Promise<Handler>;
}

export interface CommandGroup {
  title: string;
  commands: Command[];
}

export interface Context {
  host: Host;
  args: string[];
  flags: Flags;
  json: boolean;
  /** Whether a person is there to answer a prompt. */
  interactive: boolean;
}

export interface Outcome {
  /** Printed under `--json`. */
  data: unknown;
  /** Printed otherwise. */
  text(): string;
  exitCode?: number;
  /** Print `data` on one line, for a command that keeps running after it. */
  oneLine?: boolean;
}

/** Resolves to `undefined` if the command has stdout to itself. */
export type Handler = (context: Context) => Promise<Outcome | undefined>;

export const EXIT = { done: 0, failed: 1, usage: 2, waiting: 3 } as const;

export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
