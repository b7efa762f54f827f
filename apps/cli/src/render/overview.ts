import type { Overview, OverviewItem } from "@bmad/sdk";
import { colors } from "./colors.js";
import { printable } from "./diagnostics.js";

/** The sections that have something to say, each with at most `limit` items. */
export function renderOverview(overview: Overview, limit: number): string {
  return overview
    .filter(({ items }) => items.length > 0)
    .map(({ title, items }) => {
      const more =
        items.length > limit ? [colors.dim(`  and ${items.length - limit} more, in \`bmad-swarm report --all\``)] : [];
      return [colors.bold(title), ...items.slice(0, limit).map(renderItem), ...more].join("\n");
    })
    .join("\n\n");
}

function renderItem({ text, command, details = [] }: OverviewItem): string {
  const lines = [command ? `${text}: ${command}` : text, ...details];
  return `  ${printable(lines.join("\n")).replaceAll("\n", "\n    ")}`;
}
