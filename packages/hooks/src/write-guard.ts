import type { ToolEvent } from "./event.js";
import { leadAgent } from "./settings.js";

const LEAD_NOTES = ["decision-log.md", "project-context.md"];
const WRITING_TOOLS = ["Write", "Edit", "MultiEdit", "NotebookEdit"];
const LEAD_PROGRAMS = "bmad-swarm cd pwd ls cat head tail wc grep find jq echo date mktemp".split(" ");
const LEAD_GIT_COMMANDS = "status diff log show ls-files rev-parse add commit merge worktree".split(" ");

/** The options with which `find` and `git` write a file or start another program. */
const WRITING_OPTION = /^(-(exec|execdir|ok|okdir|delete|fls|fprint\w*)$|--output)/;
/** Text that the shell takes literally. Double quotes that hold a command substitution do not match. */
const QUOTED_OR_COMMENT = /(?<!\S)#[^\n]*|'[^']*'|"(?:[^"\\`$]|\\.|\$(?!\())*"|\\./gs;
const HARMLESS_REDIRECTION = /\d?>(&\d|\s*\/dev\/null)(?=[\s;&|]|$)/g;

/** Why the lead may not make this call; `undefined` if it may, or if the caller is not the lead. */
export function leadRefusal({ agentType, agentId, tool, path = "", command = "" }: ToolEvent): string | undefined {
  if (agentType !== leadAgent || agentId !== undefined) return undefined;
  if (WRITING_TOOLS.includes(tool) && !LEAD_NOTES.some((name) => path.endsWith(`/${name}`))) {
    return `The ${leadAgent} writes only ${LEAD_NOTES.join(" and ")}. Give this change to a teammate.`;
  }
  if (tool === "Bash" && !isLeadCommandLine(command)) {
    return (
      `The ${leadAgent} runs only ${LEAD_PROGRAMS.join(", ")} and git (${LEAD_GIT_COMMANDS.join(", ")}), ` +
      "with no redirection or command substitution. Give anything else to a teammate."
    );
  }
  return undefined;
}

/** An allow list, since no list of the ways to write a file from a shell is ever complete. */
function isLeadCommandLine(line: string): boolean {
  const plain = line.replace(QUOTED_OR_COMMENT, asPlainWord).replace(HARMLESS_REDIRECTION, " ");
  if (/[<>`()'"]/.test(plain)) return false;
  return plain
    .split(/[;&|\n]/)
    .filter((command) => command.trim() !== "")
    .every((command) => isLeadCommand(command.trim().split(/\s+/)));
}

function asPlainWord(quoted: string): string {
  if (quoted.startsWith("#")) return "";
  return quoted.replace(/['"\\]/g, "").replace(/[^\w=./-]/g, "_");
}

function isLeadCommand([program = "", ...args]: string[]): boolean {
  if (args.some((arg) => WRITING_OPTION.test(arg))) return false;
  if (program === "npx") return args[0] === "bmad-swarm";
  if (program === "git") return LEAD_GIT_COMMANDS.includes(args[args[0] === "-C" ? 2 : 0] ?? "");
  return LEAD_PROGRAMS.includes(program);
}
