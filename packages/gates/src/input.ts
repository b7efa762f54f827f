import type { Diagnostic, Severity } from "@bmad/core";
import type { Approval, DocumentKind, Evidence, Place, Plan, QaGate, SourceText } from "@bmad/documents";

/** A plan and what is recorded about it. What `loadPlan` of `@bmad/artifact-store` gives is one. */
export interface GateInput {
  plan: Plan;
  /** By story id. */
  evidence?: Readonly<Record<string, Evidence>>;
  approvals?: Partial<Record<DocumentKind, Approval>>;
  reviews?: readonly SourceText[];
  qaGates?: readonly QaGate[];
  /** For stories that declare none, by story id. */
  proposedDependencies?: Readonly<Record<string, string[]>> | null;
  /** Where each story is in the file that proposes them. */
  proposedAt?: Readonly<Record<string, Place>>;
  /** The problems of reading the plan. The default is `plan.diagnostics`. */
  diagnostics?: readonly Diagnostic[];
}

export interface GateOptions {
  /** By code, for the checks and for the problems of reading alike. */
  severity?: Readonly<Record<string, Severity | "off">>;
}
