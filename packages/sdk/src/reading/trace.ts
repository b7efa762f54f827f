import type { Diagnostic } from "@bmad/core";
import { deriveStandings, type Standing, type Trace, tracePlan } from "@bmad/gates";
import * as z from "zod";
import { defineOperation } from "../operation.js";
import { loadProjectPlan } from "../plans/load-project-plan.js";
import { openProject } from "../project.js";
import { waitingWork } from "../runs/waiting-work.js";

export interface TraceResult extends Trace {
  /** What to say of each requirement, by id. */
  standings: Record<string, Standing>;
  /** The stories that a run has built, and that are not merged. */
  built: string[];
  /** The problems of reading the plan. */
  diagnostics: Diagnostic[];
}

export const trace = defineOperation(
  z.object({ stream: z.string().optional() }),
  async (host, { stream }): Promise<TraceResult> => {
    const project = await openProject(host);
    const stored = await loadProjectPlan(host, project, stream);
    const traced = tracePlan(stored);
    const built = (await waitingWork(host, project, stream))?.done ?? [];
    return { ...traced, standings: deriveStandings(traced, built), built, diagnostics: stored.diagnostics };
  },
);
