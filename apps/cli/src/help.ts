import type { Command, CommandGroup, Flag } from "./command.js";
import { GLOBAL_FLAGS } from "./flags.js";
import { columns } from "./render/columns.js";

export function usageLine({ name, args = [] }: Command): string {
  return ["bmad-swarm", name, ...args].join(" ");
}

export function flagLabel(name: string, { short, value }: Flag): string {
  return `${short ? `-${short}, ` : ""}--${name}${value ? ` <${value}>` : ""}`;
}

export function overview(groups: CommandGroup[]): string {
  const listed = groups.map(({ title, commands }) => {
    const rows = commands.map(({ name, args = [], summary }) => [[name, ...args].join(" "), summary]);
    return `${title}\n${columns(rows, "  ")}`;
  });
  return [
    "bmad-swarm takes a request or a BMAD plan to reviewed, tested, merged code.",
    ...listed,
    flagList(GLOBAL_FLAGS),
    "New here? Try `bmad-swarm demo`. Every command has its own --help.",
  ].join("\n\n");
}

export function commandHelp(command: Command): string {
  return [
    `${command.summary}.`,
    `Usage\n  ${usageLine(command)}`,
    flagList({ ...command.flags, ...GLOBAL_FLAGS }),
    `Example\n  bmad-swarm ${command.example}`,
  ].join("\n\n");
}

function flagList(flags: Record<string, Flag>): string {
  const rows = Object.entries(flags).map(([name, flag]) => [flagLabel(name, flag), flag.description]);
  return `Flags\n${columns(rows, "  ")}`;
}
