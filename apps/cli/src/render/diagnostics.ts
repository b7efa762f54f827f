import { counted, type Diagnostic, formatDiagnostic, type Severity } from "@bmad/core";
import { colors } from "./colors.js";

const SEVERITIES: readonly Severity[] = ["error", "warning", "info"];
const PAINT = { error: colors.red, warning: colors.yellow, info: colors.cyan };

/** Grouped by code, errors first, with at most `perGroup` of each shown. Empty if there are none. */
export function renderDiagnostics(diagnostics: readonly Diagnostic[], perGroup = Number.POSITIVE_INFINITY): string {
  const groups = new Map<string, Diagnostic[]>();
  for (const severity of SEVERITIES) {
    for (const diagnostic of diagnostics.filter((each) => each.severity === severity)) {
      const title = `${PAINT[severity](severity)} ${colors.bold(diagnostic.code)}`;
      const group = groups.get(title) ?? [];
      group.push(diagnostic);
      groups.set(title, group);
    }
  }
  return [...groups].map(([title, group]) => renderGroup(title, group, perGroup)).join("\n\n");
}

function renderGroup(title: string, group: readonly Diagnostic[], limit: number): string {
  const listed = group.slice(0, limit);
  const hints = new Set(listed.flatMap(({ hint }) => hint ?? []));
  return [
    group.length > 1 ? `${title} (${group.length})` : title,
    ...listed.map((diagnostic) => `  ${printable(formatDiagnostic(diagnostic))}`),
    ...(group.length > limit ? [colors.dim(`  and ${group.length - limit} more`)] : []),
    ...[...hints].map((hint) => colors.dim(`  Fix: ${printable(hint)}`)),
  ].join("\n");
}

/** "2 errors, 1 warning", or "" for none. */
export function renderCounts(counts: Readonly<Record<Severity, number>>): string {
  return SEVERITIES.filter((severity) => counts[severity] > 0)
    .map((severity) => counted(counts[severity], severity === "info" ? "note" : severity))
    .join(", ");
}

/** A user's text may hold control characters, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}
