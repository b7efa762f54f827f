import { posix } from "node:path";
import { approvalFile, writeArtifact } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import type { DocumentKind } from "@bmad/documents";
import { approveDocument, documentNamed } from "@bmad/gates";
import * as z from "zod";
import { gateOptions } from "../config/plan-options.js";
import { openContext } from "../context/context.js";
import { defineOperation } from "../context/operation.js";

export interface ApproveResult {
  artifact: DocumentKind;
  path: string;
  state: "approved";
  approvedAt: string;
  /** The file that records it. */
  record: string;
  /** False if an earlier approval still held, and nothing was written. */
  changed: boolean;
}

const input = z.object({
  artifact: z.string().describe("A kind of document, such as `prd`, or the document's path."),
  stream: z.string().optional(),
  shown: z.string().optional().describe("The `fingerprint` of the text that was read. Any other text is refused."),
});

export const approve = defineOperation(input, async (host, { artifact, stream, shown }): Promise<ApproveResult> => {
  const { project, stored } = await openContext(host, stream);
  const kind = documentNamed(posix.normalize(artifact), stored.plan);
  if (shown !== undefined && shown !== stored.plan.documents[kind]?.fingerprint) {
    throw new BmadError("document-changed", "The document has changed since it was shown.", {
      hint: "Read it as it is now, and approve it again.",
      kind: "conflict",
    });
  }
  const { approval, changed } = approveDocument(kind, stored, host.now().toISOString(), gateOptions(project.config));
  const file = approvalFile(stored.layout.approvals, approval);
  // A stream's plan is in the store, which is on the disk.
  if (changed) await writeArtifact(stored.root, file);
  const path = stored.plan.documents[kind]?.path ?? stored.layout.documents[kind];
  return { artifact: kind, path, state: "approved", approvedAt: approval.approvedAt, record: file.path, changed };
});
