import { plain } from "../report.js";
import type { Overview, OverviewItem } from "./model.js";

export function overviewAsMarkdown(title: string, overview: Overview): string {
  const sections = overview.map(
    ({ title: heading, items }) => `## ${heading}\n\n${items.map(entry).join("\n") || "Nothing."}`,
  );
  return [`# ${plain(title)}`, ...sections].join("\n\n");
}

function entry({ text, command, details = [] }: OverviewItem): string {
  const lead = `- ${prose(text)}${command ? `: ${code(command)}` : ""}`;
  return [lead, ...details.map((detail) => `  - ${prose(detail)}`)].join("\n");
}

/** Escapes all Markdown except code spans. */
function prose(text: string): string {
  return plain(text).replace(/\\`([^`]+?)\\`/g, (_, inner: string) =>
    code(inner.replace(/\\(.)/g, "$1").replaceAll("\u200B", "")),
  );
}

function code(text: string): string {
  const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  const space = fence.length > 1 ? " " : "";
  return `${fence}${space}${text.replace(/\s*\n\s*/g, " ")}${space}${fence}`;
}
