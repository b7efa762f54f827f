import type { Diagnostic } from "@bmad/core";
import { applyPlan, type Change, type FilePlan, renderDiff } from "@bmad/generators";
import type { PinChange } from "@bmad/git";
import type { Host } from "../host.js";

export interface ChangesResult {
  /** A dry run gives each its unified diff. */
  changes: (Pick<Change, "path" | "action"> & { diff?: string })[];
  diagnostics: Diagnostic[];
}

export interface UpdateResult extends ChangesResult {
  /** The remotes whose pins were set or moved. */
  sources: PinChange[];
}

export async function applyChanges(host: Host, root: string, plan: FilePlan, dryRun = false): Promise<ChangesResult> {
  if (!dryRun) await applyPlan(host.fs, root, plan);
  const changes = plan.changes.map((change) => ({
    path: change.path,
    action: change.action,
    ...(dryRun && { diff: renderDiff(change) }),
  }));
  return { changes, diagnostics: plan.diagnostics };
}
