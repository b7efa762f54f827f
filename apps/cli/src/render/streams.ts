import { type Diagnostic, listSome } from "@bmad/core";
import type { StreamChange, StreamSummary } from "@bmad/sdk";
import { colors } from "./colors.js";
import { columns } from "./columns.js";
import { printable } from "./diagnostics.js";

const MAX_ITEMS = 10;

export function withDiagnostics(text: string, diagnostics: Diagnostic[]): string {
  const notes = diagnostics.map(({ severity, message, hint }) => {
    const label = { error: colors.red("Error: "), warning: colors.yellow("Warning: "), info: "" }[severity];
    return label + printable([message, hint].filter(Boolean).join(" "));
  });
  return [text, ...notes].join("\n");
}

export function renderNewStream(verb: string, stream: StreamChange): string {
  const next = stream.worktree
    ? `Work on it with: cd "$(bmad-swarm stream switch ${stream.name})"`
    : `Work on it with --stream, as in: bmad-swarm status --stream ${stream.name}`;
  return [withDiagnostics(`${verb} the stream "${stream.name}".`, stream.diagnostics), places(stream), next].join("\n");
}

export function places({ folder, branch, worktree }: StreamSummary): string {
  const rows = [
    ["Plan", folder],
    ["Branch", branch],
    ["Worktree", worktree],
  ].filter((row): row is string[] => row[1] !== null);
  return columns(
    rows.map((row) => row.map(printable)),
    "  ",
  );
}

export function stateOf({ status, outcome, pending }: StreamSummary): string {
  const state = status === "archived" && outcome ? `archived, ${outcome}` : status;
  return pending ? `${state}; \`stream ${pending.action}\` is unfinished` : state;
}

export function some(items: string[]): string {
  return printable(listSome(items, MAX_ITEMS));
}
