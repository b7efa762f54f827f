import type { Diagnostic } from "@bmad/core";
import type { DocumentKind, Place, PlanDocument } from "@bmad/documents";
import { type CheckCode, checks } from "./catalog.js";
import type { GateOptions } from "./input.js";

export const documentTitles: Readonly<Record<DocumentKind, string>> = {
  brief: "product brief",
  research: "research",
  prd: "PRD",
  ux: "UX design",
  architecture: "architecture",
  epics: "epics document",
  spec: "spec",
  context: "project context",
};

export function finding(code: CheckCode, message: string, place?: Place): Diagnostic {
  const { severity, hint } = checks[code];
  return { code, severity, message, ...(place && { file: place.file, line: place.line }), hint };
}

export function applySeverity(diagnostics: readonly Diagnostic[], options: GateOptions = {}): Diagnostic[] {
  return diagnostics.flatMap((diagnostic) => {
    const severity = options.severity?.[diagnostic.code] ?? diagnostic.severity;
    return severity === "off" ? [] : [{ ...diagnostic, severity }];
  });
}

export function where({ file, line }: Place): string {
  return `${file}:${line}`;
}

/** Where a finding about a whole document points. */
export function topOf({ files, path }: PlanDocument): Place {
  return { file: files[0] ?? path, line: 1 };
}
