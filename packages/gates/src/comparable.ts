import { BmadError, type Diagnostic, formatDiagnostic, toError } from "@bmad/core";
import type { GateInput } from "./input.js";

/** An unread PRD would look as if every requirement had been added or removed, and one in conflict as if reworded. */
export function refuseIncomparable({ plan, diagnostics = plan.diagnostics }: GateInput, when: string): void {
  const unsettled = diagnostics.find(({ code }) => code === "no-initiative");
  if (unsettled && !when) throw toError([unsettled], { code: unsettled.code });
  const source = plan.documents.prd ?? plan.documents.spec;
  if (!source) return;
  const cause = diagnostics.find(
    ({ code, file = "" }) => source.files.includes(file) && (!source.readable || code === "merge-conflict"),
  );
  if (!cause) return;
  throw new BmadError(
    cause.code,
    `The ${source.kind === "prd" ? "PRD" : "spec"}${when} cannot be compared. ${formatDiagnostic(cause)}`,
    {
      hint: when ? "Name a commit at which it is readable." : (cause.hint ?? ""),
    },
  );
}

/** Says so if the earlier plan has no requirements to compare with. */
export function nothingToCompare(before: GateInput, after: GateInput, since: string): Diagnostic[] {
  if (before.plan.documents.prd || before.plan.requirements.length > 0) return [];
  const file = after.plan.documents.prd?.path ?? after.plan.requirements[0]?.file;
  const [message, hint] = file
    ? [
        `${since} has no PRD, so every requirement counts as added.`,
        "If the PRD is older than that, check that git does not ignore it.",
      ]
    : [
        "There is no PRD, so there are no requirements to compare.",
        "If there is one, set artifacts.prd in swarm.yaml.",
      ];
  return [{ code: "nothing-to-compare", severity: "warning", message, file, hint }];
}
