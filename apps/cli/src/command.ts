import type { Host } from "@bmad/sdk";
import type { Flag, Flags } from "./flags.js";

/** What each file in `commands/` exports, as `command`. */
export interface Command {
  /** Such as `["<name>", "[kind]"]`: angle brackets are required, square ones optional. */
  args?: string[];
  summary: string;
  flags?: Record<string, Flag>;
  /** What follows `bmad-swarm` in a typical call. */
  example: string;
  /** Resolves to `undefined` if the command has stdout to itself. */
  run(context: Context): Promise<CommandOutput | undefined>;
}

export interface NamedCommand extends Command {
  /** One word, or two for a subcommand. */
  name: string;
}

export interface Context {
  host: Host;
  args: string[];
  flags: Flags;
  json: boolean;
  /** Whether a person is there to answer a prompt. */
  interactive: boolean;
}

export interface CommandOutput {
  /** Printed under `--json`. */
  data: unknown;
  /** Printed otherwise. */
  text(): string;
  exitCode?: number;
  /** Print `data` on one line, for a command that keeps running after it. */
  oneLine?: boolean;
}

export const EXIT = { done: 0, failed: 1, usage: 2, waiting: 3 } as const;
