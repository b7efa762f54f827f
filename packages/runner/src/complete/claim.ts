import type { StoredPlan } from "@bmad/artifact-store";
import type { Diagnostic } from "@bmad/core";
import type { PlanTask } from "@bmad/planner";
import type { PlanHome } from "../plans.js";

/** Someone's word that a task is done, and how to judge it. */
export interface CompleteOptions extends PlanHome {
  task: PlanTask;
  stored: StoredPlan;
  /** The reviewer's verdict, not yet validated. */
  review?: unknown;
  /** What the change is measured from. The default is the last commit that touched the plan. */
  base?: string | undefined;
  notes?: string | undefined;
  /** Write nothing, and do not ask for a verdict that is not given. */
  dryRun: boolean;
  /** In the name of a report. */
  stamp: string;
  signal?: AbortSignal | undefined;
}

export function refusal(code: string, message: string, hint: string): Diagnostic[] {
  return [{ code, severity: "error", message, hint }];
}
