import type { Diagnostic } from "@bmad/core";
import { deriveProgress, deriveWords, type RequirementProgress, type Trace, tracePlan } from "@bmad/gates";
import * as z from "zod";
import { openContext } from "../context/context.js";
import { defineOperation } from "../context/operation.js";
import { lastWork } from "../context/runs/waiting-work.js";

export interface TraceResult extends Trace {
  /** How far each requirement is built, by id. */
  standings: Record<string, RequirementProgress>;
  /** The same, in the word to show, which for a finished one says how far it was proven. */
  words: Record<string, string>;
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
    const [standings, words] = [deriveProgress(traced, built), deriveWords(traced, built)];
    return { ...traced, standings, words, built, diagnostics: stored.diagnostics };
  },
);
