import { realpath } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { ifExists, isInside } from "@bmad/core";
import { agentPrograms } from "./agents/index.js";
import type { PermissionRequest, Permissions, SessionOptions } from "./types.js";

/** The entries that allow a command line, whether it is run whole or a part at a time. */
export function permissionsToRun(commandLine: string): string[] {
  return [...new Set([commandLine.trim(), ...splitCommands(commandLine)])].map((command) => `shell:${command}`);
}

export function shellPrefixes(allow: readonly string[]): string[] {
  return allow.filter((entry) => entry.startsWith("shell:")).map((entry) => entry.slice("shell:".length).trim());
}

/**
 * The simple commands of a command line: it is cut at `;`, `&`, `|` and line ends that are not quoted or escaped.
 * `shell-quote` takes a line end for a space, which would hide the second of two commands.
 */
export function splitCommands(commandLine: string): string[] {
  const commands = commandLine.match(/(?:\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|[<>]&|&>|[^;&|\n])+/g) ?? [];
  return commands.map((command) => command.trim()).filter(Boolean);
}

/** Whether one of `folders` holds `path`, going by their names alone. */
export function anyHolds(folders: readonly string[], path: string): boolean {
  return folders.some((folder) => isInside(relative(folder, path), "."));
}

/** The one rule behind every runtime's permission requests. */
export function isAllowed({ action, targets }: PermissionRequest, cwd: string, permissions: Permissions): boolean {
  const { allow, directories } = permissions;
  const folders = [cwd, ...directories];
  const all = (test: (target: string) => boolean): boolean => targets.length > 0 && targets.every(test);
  switch (action) {
    case "read":
      return allow.includes("read") || all((path) => anyHolds(folders, resolve(cwd, path)));
    case "edit":
    case "delete":
      return allow.includes("edit") && all((path) => isEditable(folders, resolve(cwd, path)));
    case "shell":
      return allow.includes("shell") || all((commandLine) => mayRun(shellPrefixes(allow), commandLine));
    case "web":
      return allow.includes("web");
    case "other":
      return false;
  }
}

/** An agent that could edit these could widen its own permissions. */
export const SETTINGS: string[] = [".git", ...Object.values(agentPrograms).flatMap((agent) => agent.projectSettings)];

export function isEditable(folders: readonly string[], path: string): boolean {
  return folders.some((folder) => {
    const settings = SETTINGS.map((name) => resolve(folder, name));
    return anyHolds([folder], path) && !anyHolds(settings, path);
  });
}

/** As in `CI=1 npm test`. */
const VARIABLES = /^(?:\w+=[^\s'"]*\s+)+/;
const SUBSTITUTION = /\$\(|`|[<>]\(/;
/** Its lines are data, and not commands. */
const HERE_DOCUMENT = /<<-? *(['"]?)(\w+)\1(.*)\n([^]*?)^\t*\2$/gm;

export function mayRun(prefixes: string[], commandLine: string): boolean {
  if (prefixes.includes(commandLine.trim())) return true;
  const code = commandLine.replace(HERE_DOCUMENT, (whole, quote: string, _end, rest: string, body: string) =>
    quote === "" && SUBSTITUTION.test(body) ? whole : rest,
  );
  const unquoted = code.replace(/\\[^]|'[^']*'|("(?:\\[^]|[^"\\])*")/g, "$1");
  if (SUBSTITUTION.test(unquoted)) return false;
  const hasPrefix = (command: string): boolean => prefixes.some((prefix) => `${command} `.startsWith(`${prefix} `));
  const commands = splitCommands(code);
  return (
    commands.length > 0 && commands.every((command) => hasPrefix(command) || hasPrefix(command.replace(VARIABLES, "")))
  );
}

export type Decision = { allowed: true } | { allowed: false; reason: string };

/** Asks the attendant about whatever the list does not allow. The reason is worded for the model. */
export async function decide(request: PermissionRequest, session: SessionOptions): Promise<Decision> {
  const { cwd, permissions, attendant } = session;
  // Agents report a folder that lies behind a symbolic link by either of its names.
  const real = await Promise.all([cwd, ...permissions.directories].map((path) => ifExists(realpath(path))));
  const directories = [...permissions.directories, ...real.filter((path) => path !== undefined)];
  if (isAllowed(request, cwd, { ...permissions, directories }) || (await attendant?.permit(request))) {
    return { allowed: true };
  }
  const reason = attendant
    ? "The user denied this. Do not try it another way; ask what they would prefer."
    : `This is not permitted, and nobody is here to approve it. You are allowed: ${permissions.allow.join(", ")}.`;
  return { allowed: false, reason };
}

export const NOBODY_TO_ASK = "Nobody is here to answer. Follow your instructions on what to do when you are blocked.";
