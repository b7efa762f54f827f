import type { Diagnostic } from "@bmad/core";
import { deriveStandings, type Standing, type Trace, tracePlan } from "@bmad/gates";
import * as z from "zod";
import { openContext } from "../context/context.js";
import { defineOperation } from "../context/operation.js";
import { lastWork } from "../context/runs/waiting-work.js";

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
  async (host, input): Promise<TraceResult> => {
    const { project, stream, stored } = await openContext(host, input.stream);
    const traced = tracePlan(stored);
    const built = (await lastWork(host, project, stream)).waiting?.done ?? [];
    return { ...traced, standings: deriveStandings(traced, built), built, diagnostics: stored.diagnostics };
  },
);
