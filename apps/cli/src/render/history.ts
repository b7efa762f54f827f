import { stripVTControlCharacters } from "node:util";
import { plainLine } from "@bmad/core";
import { describeCost, type LogEntry, type RunSummary } from "@bmad/sdk";
import { colors } from "./colors.js";
import { columns } from "./columns.js";
import { printable } from "./diagnostics.js";

const SHOWN = 200;

export function renderRuns(runs: readonly RunSummary[]): string {
  if (runs.length === 0) return "There is no run yet. Start one with `bmad-swarm run`.";
  const rows = runs.map(({ id, status, interrupted, stories, costUsd, branch, request }) => [
    id,
    interrupted ? "interrupted" : status,
    `${stories.filter((story) => story.status === "done").length}/${stories.length}`,
    describeCost(costUsd),
    branch,
    plainLine(printable(request ?? ""), 50),
  ]);
  return columns([["Run", "Status", "Stories", "Cost", "Branch", "Request"].map(colors.bold), ...rows]);
}

export function renderLogs(entries: readonly LogEntry[]): string {
  let heading = "";
  const pieces = entries.map((entry) => {
    const own = `${entry.task}, attempt ${entry.attempt}: ${entry.step}`;
    const start = own === heading ? "" : `\n\n${colors.bold(own)}\n`;
    heading = own;
    return start + renderEntry(entry);
  });
  return (
    pieces
      .join("")
      .replace(/\n{3,}/g, "\n\n")
      .trim() || "Nothing has been logged."
  );
}

function renderEntry(entry: LogEntry): string {
  switch (entry.type) {
    case "brief":
      return colors.dim(`${printable(entry.text)}\n\n`);
    case "text":
    case "output":
      return printable(stripVTControlCharacters(entry.text));
    case "tool":
      return colors.cyan(`\n> ${printable(entry.name)} ${plainLine(JSON.stringify(entry.input) ?? "", SHOWN)}\n`);
    case "tool-result":
      return (entry.failed ? colors.red : colors.dim)(`  ${plainLine(printable(entry.output), SHOWN)}\n`);
    case "retry":
      return colors.yellow(`\nRetry ${entry.attempt}: ${printable(entry.message)}\n`);
  }
}
