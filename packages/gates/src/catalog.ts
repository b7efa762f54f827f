import type { Diagnostic, Severity } from "@bmad/core";

export type Gate = "quality" | "completeness" | "consistency" | "specificity" | "coverage";

export interface CheckDefinition {
  gate: Gate;
  /** Unless the caller sets another. */
  severity: Severity;
  /** The remedy. */
  hint: string;
}

/** Every check, by its stable code. */
export const checks = {
  "no-plan": {
    gate: "quality",
    severity: "error",
    hint: "Write a PRD or epics, or name their paths under `artifacts:` in swarm.yaml.",
  },
  "missing-document": { gate: "quality", severity: "error", hint: "Write the document." },
  "unreadable-document": { gate: "quality", severity: "error", hint: "Make each of its files readable UTF-8 text." },
  "empty-document": { gate: "quality", severity: "error", hint: "Write its content, or delete the file." },
  "no-requirements": {
    gate: "quality",
    severity: "error",
    hint: "Give each requirement an id and a line, such as `- FR1: A visitor can sign up.`",
  },
  "no-stories": {
    gate: "quality",
    severity: "error",
    hint: "Give each story a heading, such as `### Story 1.1: Sign up`, and acceptance criteria under it.",
  },
  "empty-required-section": {
    gate: "completeness",
    severity: "error",
    hint: "Fill it in, or say that it does not apply.",
  },
  "missing-section": { gate: "completeness", severity: "warning", hint: "Add the section, if it applies." },
  "empty-section": { gate: "completeness", severity: "warning", hint: "Fill it in, or remove the heading." },
  "empty-requirement": { gate: "completeness", severity: "warning", hint: "Say what is required, or remove the id." },
  "unnumbered-requirements": {
    gate: "completeness",
    severity: "warning",
    hint: "Start each with an id, as in `- FR1: A visitor can sign up.`",
  },
  "empty-epic": { gate: "completeness", severity: "warning", hint: "Add its stories before you build it." },
  placeholder: { gate: "completeness", severity: "warning", hint: "Replace it with the real content." },
  "missing-criteria": {
    gate: "completeness",
    severity: "warning",
    hint: "List them under `**Acceptance Criteria:**`, so that a reviewer can tell when the story is done.",
  },
  "missing-story": { gate: "completeness", severity: "error", hint: "Add the story to the epics document." },
  "duplicate-requirement": { gate: "consistency", severity: "error", hint: "Give one of them a new id." },
  "restated-requirement": {
    gate: "consistency",
    severity: "warning",
    hint: "If it is another requirement, give it a new id. Only the first definition is tracked.",
  },
  "unknown-requirement": { gate: "consistency", severity: "warning", hint: "Correct the id, or define it in the PRD." },
  "ambiguous-story": { gate: "consistency", severity: "error", hint: "Renumber one of them before it is built." },
  "reused-story-id": { gate: "consistency", severity: "warning", hint: "Renumber one, or archive the older plan." },
  "unknown-dependency": { gate: "consistency", severity: "error", hint: "Correct the id, or add that story." },
  "dependency-cycle": { gate: "consistency", severity: "error", hint: "Remove one of these dependencies." },
  "dropped-dependency": {
    gate: "consistency",
    severity: "warning",
    hint: "Remove the dependency, or restore that story.",
  },
  "unfinished-dependency": {
    gate: "consistency",
    severity: "warning",
    hint: "Correct one of the two statuses, or remove the dependency.",
  },
  "status-mismatch": {
    gate: "consistency",
    severity: "warning",
    hint: "The sprint file is what counts. Correct whichever is wrong.",
  },
  "failed-qa-gate": {
    gate: "consistency",
    severity: "warning",
    hint: "Set its status to `review` to have it tested and reviewed again, or correct the gate file.",
  },
  "story-not-in-sprint": { gate: "consistency", severity: "warning", hint: "Add it to the sprint file." },
  "story-not-in-epics": {
    gate: "consistency",
    severity: "warning",
    hint: "Add it to the epics document, or mark it deprecated in the sprint file.",
  },
  "stale-approval": {
    gate: "consistency",
    severity: "warning",
    hint: "Read the change, then run `bmad-swarm approve` on the document again.",
  },
  "stale-story": {
    gate: "consistency",
    severity: "warning",
    hint: "Rebuild it with `bmad-swarm run --stale`. If its code needs no change, set its status to `review`, and run.",
  },
  "lost-proof": {
    gate: "consistency",
    severity: "warning",
    hint: "Bring the test back. If the story no longer holds, reword it and rebuild it with `bmad-swarm run --stale`.",
  },
  "vague-wording": {
    gate: "specificity",
    severity: "warning",
    hint: "Put a number or an observable result in its place.",
  },
  "uncovered-requirement": {
    gate: "coverage",
    severity: "warning",
    hint: "Cite it in a story, or add it to an epic's `**FRs covered:**` line.",
  },
  "no-coverage-map": {
    gate: "coverage",
    severity: "info",
    hint: "Give each epic a line such as `**FRs covered:** FR1, FR2`, or cite requirements in stories.",
  },
} as const satisfies Record<string, CheckDefinition>;

export type CheckCode = keyof typeof checks;

/** Whether a finding is about how the plan is written, and says nothing of where the project stands. */
export function isAdvice({ code, severity }: Diagnostic): boolean {
  return severity !== "error" && Object.hasOwn(checks, code) && checks[code as CheckCode].gate !== "consistency";
}
