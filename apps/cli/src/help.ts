import type { NamedCommand } from "./command.js";
import { COMMAND_GROUPS, loadCommands } from "./commands/index.js";
import { type Flag, GLOBAL_FLAGS } from "./flags.js";
import { columns } from "./render/columns.js";

/** In the order that a new user takes them. */
const FIRST_STEPS = [
  ["demo", "Watch an example project being built, at no cost"],
  ["init", "Set up this project"],
  ["status", "See where its plan stands, and what to do next"],
  ["plan [request]", "See what a run would do"],
  ["run [request]", "Build, test, review and merge it"],
];

const NAMES_IN_A_LINE = /.{1,60}(?:, |$)/g;

export function usageLine({ name, args = [] }: NamedCommand): string {
  return ["bmad-swarm", name, ...args].join(" ");
}

export function flagLabel(name: string, { short, value }: Flag): string {
  return `${short ? `-${short}, ` : ""}--${name}${value ? ` <${value}>` : ""}`;
}

/** With `all`, each command has its summary, for which the whole program must be loaded. */
export async function overview(all: boolean): Promise<string> {
  const groups = Object.entries(COMMAND_GROUPS).map(([title, group]) => [title, Object.keys(group)] as const);
  const listed = all
    ? await Promise.all(groups.map(async ([title, names]) => commandList(title, await loadCommands(names))))
    : [`All commands\n${columns(groups.flatMap(nameRows), "  ")}`];
  return [
    "bmad-swarm takes a request or a BMAD plan to reviewed, tested, merged code.",
    `Start here\n${columns(FIRST_STEPS, "  ")}`,
    ...listed,
    flagList(GLOBAL_FLAGS),
    `Every command has its own --help.${all ? "" : " `bmad-swarm --help --all` says what each does."}`,
  ].join("\n\n");
}

export function commandList(title: string, commands: NamedCommand[]): string {
  const rows = commands.map(({ name, args = [], summary }) => [[name, ...args].join(" "), summary]);
  return `${title}\n${columns(rows, "  ")}`;
}

export function commandHelp(command: NamedCommand): string {
  return [
    `${command.summary}.`,
    `Usage\n  ${usageLine(command)}`,
    flagList({ ...command.flags, ...GLOBAL_FLAGS }),
    `Example\n  bmad-swarm ${command.example}`,
  ].join("\n\n");
}

function nameRows([title, names]: readonly [string, string[]]): string[][] {
  const lines = names.join(", ").match(NAMES_IN_A_LINE) ?? [];
  return lines.map((line, index) => [index === 0 ? title : "", line]);
}

function flagList(flags: Record<string, Flag>): string {
  const rows = Object.entries(flags).map(([name, flag]) => [flagLabel(name, flag), flag.description]);
  return `Flags\n${columns(rows, "  ")}`;
}
