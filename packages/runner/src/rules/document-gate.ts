import type { StoredPlan } from "@bmad/artifact-store";
import { type Diagnostic, formatDiagnostic } from "@bmad/core";
import type { DocumentKind } from "@bmad/documents";
import { checkDocument, type GateOptions } from "@bmad/gates";
import { bullets, type PlanTask } from "@bmad/planner";
import type { Facts } from "../state/events.js";
import { altered, fingerprintsOf } from "./protected.js";

type Original = NonNullable<Facts["original"]>;

function errorsOf(kind: DocumentKind, stored: StoredPlan, { severity }: GateOptions): Diagnostic[] {
  // A person's plan may go without criteria or ids. One that an agent has just written may not.
  const findings = checkDocument(kind, stored, {
    severity: { "missing-criteria": "error", "unnumbered-requirements": "error", ...severity },
  });
  return findings.filter((finding) => finding.severity === "error");
}

/** What the agent that extends a document is not to lose, and is not to blame for. */
export function originalOf({ document, extend }: PlanTask, stored: StoredPlan, options: GateOptions): Original {
  const fingerprints = fingerprintsOf(stored.plan);
  if (extend && document) {
    return { fingerprints, findings: errorsOf(document, stored, options).map(({ message }) => message) };
  }
  const isOwn = (name: string): boolean => document === (name.startsWith("story ") ? "epics" : "prd");
  return {
    fingerprints: Object.fromEntries(Object.entries(fingerprints).filter(([name]) => !isOwn(name))),
    findings: [],
  };
}

/** Why the document that a task wrote cannot be accepted. Empty if it can. */
export function judgeDocument(
  kind: DocumentKind,
  stored: StoredPlan,
  original: Original,
  options: GateOptions,
): string[] {
  const problems = errorsOf(kind, stored, options)
    .filter(({ message }) => !original.findings.includes(message))
    .map(describeFinding);
  if (problems.length > 0) return problems;
  const lost = altered(original.fingerprints, fingerprintsOf(stored.plan));
  if (lost.length > 0) return [`These were in the plan before, and must stay as they were: ${lost.join(", ")}.`];
  const isNew = ({ id }: { id: string }): boolean => original.fingerprints[`story ${id}`] === undefined;
  return kind === "epics" && !stored.plan.stories.some(isNew) ? ["It has no new story."] : [];
}

export function describeFinding(finding: Diagnostic): string {
  return [formatDiagnostic(finding), finding.hint].filter(Boolean).join(" ");
}

export function listProblems(problems: readonly string[]): string {
  const shown = problems.slice(0, 40);
  return bullets(problems.length > shown.length ? [...shown, `and ${problems.length - shown.length} more`] : shown);
}
