import { hasErrors, paragraphs } from "@bmad/core";
import type { ChangesResult, UpdateResult } from "@bmad/sdk";
import { type CommandOutput, EXIT } from "../command.js";
import { colors } from "./colors.js";
import { columns } from "./columns.js";
import { printable, renderDiagnostics } from "./diagnostics.js";

const DONE = { create: colors.green("created"), update: colors.yellow("updated"), delete: colors.red("deleted") };

export interface Wording {
  /** For when nothing changed. */
  idle: string;
  before?: string;
  /** Said only after changes were made without an error. */
  after?: string;
}

export function changesOutput(
  result: ChangesResult & Partial<UpdateResult>,
  { idle, before, after }: Wording,
): CommandOutput {
  const { changes, diagnostics, sources = [] } = result;
  const failed = hasErrors(diagnostics);
  const dryRun = changes.some(({ diff }) => diff !== undefined);
  const closing = (): string | undefined => {
    if (changes.length === 0) return failed ? "Nothing was changed." : idle;
    if (dryRun) return "This was a dry run: nothing was changed.";
    return failed ? "The job is not finished. Correct the errors, then run the command again." : after;
  };
  const text = (): string =>
    paragraphs(
      before,
      ...sources.map(renderPin),
      ...changes.map(({ diff }) => diff && renderPatch(diff)),
      renderChanges(changes),
      renderDiagnostics(diagnostics),
      closing(),
    );
  return { data: result, text, exitCode: failed ? EXIT.failed : EXIT.done };
}

export function renderChanges(changes: ChangesResult["changes"]): string {
  return columns(
    changes.map(({ path, action, diff }) => [diff === undefined ? DONE[action] : `would ${action}`, printable(path)]),
    "  ",
  );
}

function renderPin({ remote, from, to, files }: UpdateResult["sources"][number]): string {
  const move = from === null ? `pinned at ${to.slice(0, 12)}` : `${from.slice(0, 12)} -> ${to.slice(0, 12)}`;
  const detail =
    from !== null && files === null ? "  The old commit is gone, so there is nothing to compare with." : "";
  const rows = columns(
    (files ?? []).map(({ path, change }) => [change, printable(path)]),
    "  ",
  );
  return [`${printable(remote)}: ${move}`, detail, rows].filter(Boolean).join("\n");
}

function renderPatch(diff: string): string {
  const paint = (line: string): string => {
    if (/^(\+\+\+|---) (a\/|b\/|\/dev)/.test(line)) return colors.bold(line);
    if (line.startsWith("@@")) return colors.cyan(line);
    return line.startsWith("+") ? colors.green(line) : line.startsWith("-") ? colors.red(line) : line;
  };
  return printable(diff).trimEnd().split("\n").map(paint).join("\n");
}
