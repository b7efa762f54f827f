import type { Stream } from "@bmad/artifact-store";
import { type Plan, requirementFingerprints } from "@bmad/documents";
import { basePlan } from "./requirement-changes.js";
import { loadTrunkPlan, type Workspace } from "./workspace.js";

/** The trunk's requirements as they were when the stream was made, as a plan to compare its `own` with. */
export async function loadBasePlan(workspace: Workspace, stream: Stream, own: Plan): Promise<Plan> {
  const [base, trunk] = await Promise.all([workspace.studio.streams.base(stream), loadTrunkPlan(workspace)]);
  return basePlan(base ?? requirementFingerprints(trunk.plan), own, trunk.plan);
}
