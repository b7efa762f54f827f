import { BmadError, listSome } from "@bmad/core";
import {
  type Approval,
  changedFingerprints,
  type DocumentKind,
  type Plan,
  recordFingerprints,
  storyFingerprints,
} from "@bmad/documents";
import { documentTitles } from "./finding.js";
import type { GateInput } from "./input.js";

type Fingerprints = Readonly<Record<string, string>>;

const WHOLE_DOCUMENT = "document";

/** Records what a document says now. The requirements that it defines are recorded singly, so that a change can be named. */
export function approvalFor(plan: Plan, kind: DocumentKind, approvedAt: string): Approval {
  if (!plan.documents[kind]) {
    throw new BmadError("missing-document", `There is no ${documentTitles[kind]} to approve.`, {
      hint: "Write it first.",
      kind: "not-found",
    });
  }
  return { version: 1, artifact: kind, approvedAt, fingerprints: documentFingerprints(plan, kind) };
}

function documentFingerprints(plan: Plan, kind: DocumentKind): Fingerprints {
  const { fingerprint = "", codeFingerprint } = plan.documents[kind] ?? {};
  const files = new Set(kind === "prd" || kind === "spec" ? plan.documents[kind]?.files : []);
  const requirements = plan.requirements.filter(({ file }) => files.has(file));
  return recordFingerprints([{ id: WHOLE_DOCUMENT, fingerprint, codeFingerprint }, ...requirements]);
}

/** What has changed since the approval, or `undefined` if it still holds. */
export function changeSinceApproval(plan: Plan, approval: Approval): string | undefined {
  const now = documentFingerprints(plan, approval.artifact);
  const changed = changedFingerprints(approval.fingerprints, now);
  // A spec's capabilities stop being the requirements when a PRD is written, which changes nothing in the spec.
  if (approval.artifact === "spec" && !changed.includes(WHOLE_DOCUMENT)) return undefined;
  // If the text is the same, so are its requirements, even those that an earlier release did not read.
  if (changed.every((id) => id !== WHOLE_DOCUMENT && !(id in approval.fingerprints))) return undefined;
  const named = changed.filter((key) => key !== WHOLE_DOCUMENT);
  return named.length > 0 ? describe(named, approval.fingerprints, now) : "its text changed";
}

/** The finished stories whose evidence no longer covers what they must do, by id, each with what changed. */
export function staleStories({ plan, evidence = {} }: GateInput): Map<string, string> {
  const stale = new Map<string, string>();
  for (const story of plan.stories) {
    const recorded = evidence[story.id]?.fingerprints;
    if (story.status !== "done" || !recorded) continue;
    const now = storyFingerprints(plan, story, recorded);
    const changed = changedFingerprints(recorded, now);
    if (changed.length > 0) stale.set(story.id, describe(changed, recorded, now));
  }
  return stale;
}

function describe(keys: readonly string[], before: Fingerprints, now: Fingerprints): string {
  return listSome(
    keys.map((key) => {
      if (key === "story") return "its title or criteria changed";
      if (!(key in before)) return `${key} was added`;
      return key in now ? `${key} changed` : `${key} was removed`;
    }),
  );
}
