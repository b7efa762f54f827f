import { type Diagnostic, isBmadError } from "@bmad/core";

/** What one of doctor's checks found, or why it did not look. */
export type Findings = { summary: string; diagnostics: Diagnostic[] } | { skipped: string };

export const UPDATE = "Run: bmad-swarm update";

export function warning(code: string, message: string, hint: string): Diagnostic {
  return { code, severity: "warning", message, hint };
}

/** An expected failure as a finding. Anything else is a bug, and is thrown on. */
export function findingOf(error: unknown): Diagnostic {
  if (!isBmadError(error)) throw error;
  const { code, message, hint } = error;
  // With no agent chosen and none installed, all but `run` and `start` still work.
  return { code, severity: code === "no-runtime" ? "warning" : "error", message, hint };
}
