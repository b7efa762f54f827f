import { BmadError, formatDiagnostic } from "@bmad/core";
import { type Approval, type DocumentKind, documentKinds, type Plan } from "@bmad/documents";
import { artifactState } from "./assess.js";
import { checkDocument } from "./check.js";
import type { GateInput, GateOptions } from "./input.js";
import { approvalFor } from "./staleness.js";

const MAX_ERRORS = 5;

/** Refuses a draft. An approval that still holds is kept, with its date, and `changed` is then false. */
export function approveDocument(
  kind: DocumentKind,
  input: GateInput,
  approvedAt: string,
  options?: GateOptions,
): { approval: Approval; changed: boolean } {
  const { state } = artifactState(kind, input, options);
  if (state === "draft") {
    const errors = checkDocument(kind, input, options).filter(({ severity }) => severity === "error");
    const lines = ["A draft cannot be approved.", ...errors.slice(0, MAX_ERRORS).map(formatDiagnostic)];
    throw new BmadError("gate-failed", lines.join("\n"), { hint: "`bmad-swarm check` says how to correct it." });
  }
  const earlier = input.approvals?.[kind];
  if (state === "approved" && earlier) return { approval: earlier, changed: false };
  return { approval: approvalFor(input.plan, kind, approvedAt), changed: true };
}

/** The document that a person means by its kind or by its path, which is normalised. */
export function documentNamed(typed: string, { documents }: Plan): DocumentKind {
  const path = typed.replace(/\/$/, "");
  const kind =
    documentKinds.find((each) => each === typed.toLowerCase().replace(/^product-/, "")) ??
    documentKinds.find((each) => documents[each]?.path === path || documents[each]?.files.includes(path));
  if (kind) return kind;
  throw new BmadError("unknown-artifact", `"${typed}" is not a document of the plan.`, {
    hint: `Use a path that \`bmad-swarm status\` shows, or one of: ${documentKinds.join(", ")}.`,
    kind: "not-found",
  });
}
