import type { Diagnostic } from "@bmad/core";
import { type Trace, tracePlan } from "@bmad/gates";
import * as z from "zod";
import { defineOperation } from "../operation.js";
import { loadProjectPlan } from "../plans/load-project-plan.js";
import { openProject } from "../project.js";

export interface TraceResult extends Trace {
  /** The problems of reading the plan. */
  diagnostics: Diagnostic[];
}

export const trace = defineOperation(
  z.object({ stream: z.string().optional() }),
  async (host, { stream }): Promise<TraceResult> => {
    const stored = await loadProjectPlan(host, await openProject(host), stream);
    return { ...tracePlan(stored), diagnostics: stored.diagnostics };
  },
);
