import type { Diagnostic, Severity } from "@bmad/core";

/** What one of doctor's checks found, or why it did not look. */
export type Findings = { summary: string; diagnostics: Diagnostic[] } | { skipped: string };

export const UPDATE = "Run: bmad-swarm update";

export function finding(severity: Severity, code: string, message: string, hint: string): Diagnostic {
  return { code, severity, message, hint };
}
