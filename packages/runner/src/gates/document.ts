import type { StoredPlan } from "@bmad/artifact-store";
import { abridge, type Diagnostic, formatDiagnostic } from "@bmad/core";
import type { DocumentKind } from "@bmad/documents";
import { checkDocument, checkReport, checkStory, type GateOptions } from "@bmad/gates";
import { bullets, type PlanTask } from "@bmad/planner";
import type { Original } from "../engine/events.js";
import { type Gate, PASSED, type TaskChange, type Verdict } from "./gate.js";
import { altered, claimedStories, fingerprintsOf } from "./protection.js";

const MAX_PROBLEMS = 40;

/** The file that a task had to write is there, passes its checks, and has lost nothing that the plan had. */
export const document: Gate = {
  steps: ["check"],
  judge(change) {
    const { task, output, original } = change;
    if (!output) return PASSED;
    const claimed = claimedStories(change.stored, output.stored.plan);
    if (claimed.length > 0) {
      return refuse([
        `It gives these stories a status that only building them can: ${claimed.join(", ")}. Take that out.`,
      ]);
    }
    const diagnostics = findingsOf(change, output);
    const isRead =
      task.document && !task.rebuilds ? output.stored.plan.documents[task.document] : output.text !== undefined;
    if (!isRead) {
      const problem = output.text === undefined ? "was not written" : "cannot be read as such a document";
      return refuse([`${output.path} ${problem}.`], diagnostics, "missing-document");
    }
    const errors = diagnostics.filter(
      ({ severity, message }) => severity === "error" && !original?.findings.includes(message),
    );
    const problems = errors.length > 0 ? errors.map(describeFinding) : losses(task, output.stored, original);
    return problems.length > 0 ? refuse(problems, diagnostics) : { passed: true, diagnostics };
  },
};

function findingsOf(
  { task, settings, original }: TaskChange,
  { path, text, stored }: NonNullable<TaskChange["output"]>,
): Diagnostic[] {
  if (task.document) return checkWritten(task.document, stored, settings.gates, original !== undefined);
  if (task.story) return checkStory(task.story, stored, settings.gates);
  return text === undefined ? [] : checkReport({ path, text }, settings.gates);
}

/** A person's plan may go without criteria or ids. One that an unattended agent has just written may not. */
function checkWritten(
  kind: DocumentKind,
  stored: StoredPlan,
  { severity }: GateOptions,
  isUnattended: boolean,
): Diagnostic[] {
  const criteria = isUnattended && ({ "missing-criteria": "error" } as const);
  return checkDocument(kind, stored, { severity: { ...criteria, "unnumbered-requirements": "error", ...severity } });
}

function losses(task: PlanTask, { plan }: StoredPlan, original: Original | undefined): string[] {
  if (!original) return [];
  const now = fingerprintsOf(plan);
  const reworded = new Set(task.rebuilds?.map(({ story }) => `story ${story}`));
  const lost = altered(original.fingerprints, now).filter((name) => !(reworded.has(name) && now[name]));
  if (lost.length > 0) return [`These were in the plan before, and must stay as they were: ${lost.join(", ")}.`];
  const isNew = ({ id }: { id: string }): boolean => original.fingerprints[`story ${id}`] === undefined;
  return task.document === "epics" && !task.rebuilds && !plan.stories.some(isNew) ? ["It has no new story."] : [];
}

/** What the agent that extends a document is not to lose, and is not to blame for. */
export function originalOf({ document: kind, extend }: PlanTask, stored: StoredPlan, options: GateOptions): Original {
  const fingerprints = fingerprintsOf(stored.plan);
  if (extend && kind) {
    const errors = checkWritten(kind, stored, options, true).filter(({ severity }) => severity === "error");
    return { fingerprints, findings: errors.map(({ message }) => message) };
  }
  const isOwn = (name: string): boolean => kind === (name.startsWith("story ") ? "epics" : "prd");
  return {
    fingerprints: Object.fromEntries(Object.entries(fingerprints).filter(([name]) => !isOwn(name))),
    findings: [],
  };
}

function describeFinding(finding: Diagnostic): string {
  return [formatDiagnostic(finding), finding.hint].filter(Boolean).join(" ");
}

function refuse([first, ...rest]: string[], diagnostics: Diagnostic[] = [], code = "document-refused"): Verdict {
  return {
    passed: false,
    code,
    reason: `It did not pass its gate. ${first}`,
    detail: bullets(abridge(rest, MAX_PROBLEMS)),
    hint: "Write it so that it passes.",
    diagnostics,
  };
}
