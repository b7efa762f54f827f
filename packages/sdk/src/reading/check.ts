import { join, relative, sep } from "node:path";
import { findProjectRoot } from "@bmad/artifact-store";
import type { Diagnostic, Severity } from "@bmad/core";
import * as z from "zod";
import { defineOperation } from "../operation.js";
import { countBySeverity } from "./count-by-severity.js";
import { fromSurvey } from "./from-survey.js";

export interface CheckResult {
  ok: boolean;
  counts: Record<Severity, number>;
  diagnostics: Diagnostic[];
}

const input = z.object({
  stream: z.string().optional(),
  strict: z.boolean().default(false).describe("Whether a warning fails too."),
  relativeTo: z.string().optional().describe("The folder that paths start from, in place of the project's root."),
});

export const check = defineOperation(input, async (host, { stream, strict, relativeTo }): Promise<CheckResult> => {
  const root = await findProjectRoot(host.fs, host.cwd, host.home);
  const { diagnostics, planRoot } = await fromSurvey(host, { view: "check", root, stream }, (_, survey) => ({
    diagnostics: survey.diagnostics,
    planRoot: survey.stored.root,
  }));
  const counts = countBySeverity(diagnostics);
  const moved = (diagnostic: Diagnostic): Diagnostic => {
    if (relativeTo === undefined || diagnostic.file === undefined) return diagnostic;
    return { ...diagnostic, file: relative(relativeTo, join(planRoot, diagnostic.file)).replaceAll(sep, "/") };
  };
  return { ok: counts.error === 0 && !(strict && counts.warning > 0), counts, diagnostics: diagnostics.map(moved) };
});
