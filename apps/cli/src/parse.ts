import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import { errorMessage, suggest } from "@bmad/core";
import type { NamedCommand } from "./command.js";
import { COMMAND_NAMES, loadCommands } from "./commands/index.js";
import { type Flag, Flags, GLOBAL_FLAGS, usageError } from "./flags.js";
import { usageLine } from "./help.js";

const DASH_HINT =
  'Put `--` before text that begins with a dash, as in `bmad-swarm run -- "-v is broken"`. For a flag\'s value, write --flag="-text".';

export interface Invocation {
  command: NamedCommand;
  args: string[];
  flags: Flags;
}

/** A first, forgiving pass: enough to find the command, and to know how to report an error. */
export function parseGlobals(argv: string[]): { words: string[]; flags: Flags } {
  const { positionals, values } = parseArgs({ args: argv, options: toOptions(GLOBAL_FLAGS), strict: false });
  return { words: positionals, flags: new Flags(values) };
}

/** `run "-v flag is broken"` would be read as the flags -v, -f, -l and so on. */
export function refuseTextAsFlags(argv: string[]): void {
  const end = argv.indexOf("--");
  const text = argv.slice(0, end < 0 ? undefined : end).find((word) => /^-(?!C)[^=]*\s/.test(word));
  if (text !== undefined) throw usageError(`"${text}" begins with a dash, and so would be read as flags.`, DASH_HINT);
}

/** The command that `words` begin with, or all the subcommands of a lone first word. */
export async function findCommands(words: string[]): Promise<NamedCommand[]> {
  const [first = "", second] = words;
  const exact = COMMAND_NAMES.find((name) => name === first || name === `${first} ${second}`);
  if (exact) return loadCommands([exact]);
  const family = await loadCommands(COMMAND_NAMES.filter((name) => name.startsWith(`${first} `)));
  if (family.length > 0 && second === undefined) return family;
  const typed = family.length > 0 ? `${first} ${second}` : first;
  const [closest] = suggest(typed, COMMAND_NAMES);
  const listing =
    family.length > 0 ? `Usage: ${family.map(usageLine).join("\n       ")}` : "`bmad-swarm --help` lists the commands.";
  const hint = closest ? `Did you mean \`bmad-swarm ${closest}\`?` : listing;
  throw usageError(`There is no command "${typed}".`, hint);
}

export function parseInvocation(argv: string[], command: NamedCommand): Invocation {
  const options = toOptions({ ...GLOBAL_FLAGS, ...command.flags });
  const usage = `Usage: ${usageLine(command)}. Add --help for more.`;
  let parsed: ReturnType<typeof parseArgs>;
  try {
    parsed = parseArgs({ args: argv, options, allowPositionals: true });
  } catch (error) {
    const unknown = /^Unknown option '(--?)([^']*)'/.exec(errorMessage(error));
    if (!unknown) throw usageError(errorMessage(error), usage);
    const [closest] = suggest(unknown[2] ?? "", Object.keys(options));
    throw usageError(
      `\`${command.name}\` has no flag ${unknown[1]}${unknown[2]}.`,
      closest ? `Did you mean --${closest}?` : usage,
    );
  }

  const args = parsed.positionals.slice(command.name.split(" ").length);
  const expected = command.args ?? [];
  const missing = expected[args.length];
  if (missing?.startsWith("<")) throw usageError(`\`${command.name}\` needs ${missing}.`, usage);
  if (args.length > expected.length) {
    throw usageError(`Unexpected argument "${args[expected.length]}".`, `Put text that has spaces in quotes. ${usage}`);
  }
  return { command, args, flags: new Flags(parsed.values) };
}

function toOptions(flags: Record<string, Flag>): ParseArgsOptionsConfig {
  return Object.fromEntries(
    Object.entries(flags).map(([name, { value, short, repeatable = false }]) => [
      name,
      { type: value ? "string" : "boolean", multiple: repeatable, ...(short && { short }) },
    ]),
  );
}
