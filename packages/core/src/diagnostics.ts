import { BmadError, type ErrorKind } from "./errors.js";

export type Severity = "error" | "warning" | "info";

/** A finding about the user's content. Unlike an error, it does not stop the work. */
export interface Diagnostic {
  code: string;
  severity: Severity;
  message: string;
  file?: string;
  /** From 1. */
  line?: number;
  hint?: string;
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}

/** For a failure that spoils one file and should not stop the others. */
export function toDiagnostic({ code, message, hint }: BmadError, file?: string): Diagnostic {
  return { code, severity: "error", message, ...(file !== undefined && { file }), hint };
}

/** For findings that do stop the work: one error, with a line for each. Its code is the first one's, unless given. */
export function toError(findings: readonly Diagnostic[], options: { code?: string; kind?: ErrorKind } = {}): BmadError {
  const { code = findings[0]?.code ?? "invalid", kind } = options;
  const hint = [...new Set(findings.flatMap((finding) => finding.hint ?? []))].join(" ") || "Correct that first.";
  return new BmadError(code, findings.map(formatDiagnostic).join("\n"), { hint, kind });
}

/** `file:line: message`, without the parts that are unknown. */
export function formatDiagnostic({ file, line, message }: Diagnostic): string {
  if (file === undefined) return message;
  return line === undefined ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}

export function countBySeverity(diagnostics: readonly Diagnostic[]): Record<Severity, number> {
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { severity } of diagnostics) counts[severity]++;
  return counts;
}
