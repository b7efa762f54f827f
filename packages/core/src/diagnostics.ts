import type { BmadError } from "./errors.js";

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
export function toDiagnostic({ code, message, hint }: BmadError, file: string): Diagnostic {
  return { code, severity: "error", message, file, hint };
}

/** `file:line: message`, without the parts that are unknown. */
export function formatDiagnostic({ file, line, message }: Diagnostic): string {
  if (file === undefined) return message;
  return line === undefined ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}
