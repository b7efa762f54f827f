import { stripVTControlCharacters } from "node:util";
import { plainLine } from "@bmad/core";
import { type LogEntry, logs } from "@bmad/sdk";
import type { Command } from "../command.js";
import { colors } from "../render/colors.js";
import { printable } from "../render/diagnostics.js";
import { RUN_FLAG } from "../shared-flags.js";

const RUN_ID = /^\d{8}-\d{6}$/;
const MAX_LINE_LENGTH = 200;

export const command: Command = {
  args: ["[task]"],
  summary: "Show what agents said and did, and what the tests printed",
  flags: { briefs: { description: "Show each agent's brief too" }, ...RUN_FLAG },
  example: "logs 1.2",
  async run({ host, args: [name], flags }) {
    // The other commands take a run's id here, so people will give one.
    const choice = name !== undefined && RUN_ID.test(name) ? { id: name } : { id: flags.text("run"), task: name };
    const data = await logs(host, { ...choice, stream: flags.text("stream") });
    return { data, text: () => renderLogs(data.entries.filter(({ type }) => type !== "brief" || flags.has("briefs"))) };
  },
};

function renderLogs(entries: readonly LogEntry[]): string {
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
      return colors.cyan(
        `\n> ${printable(entry.name)} ${plainLine(JSON.stringify(entry.input) ?? "", MAX_LINE_LENGTH)}\n`,
      );
    case "tool-result":
      return (entry.failed ? colors.red : colors.dim)(`  ${plainLine(printable(entry.output), MAX_LINE_LENGTH)}\n`);
    case "retry":
      return colors.yellow(`\nRetry ${entry.attempt}: ${printable(entry.message)}\n`);
  }
}
