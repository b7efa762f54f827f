import type { Diagnostic } from "@bmad/core";
import { documentKinds } from "@bmad/documents";
import type { GateInput, GateOptions } from "./input.js";
import { type JudgedReport, judgeReports } from "./reports.js";

export interface MatchedArtifact extends JudgedReport {
  id: string;
}

/** What a method's patterns matched, other than the plan's documents. Each is judged as a report. */
export function judgeMatches(
  matches: readonly { artifact: string; paths: string[] }[],
  read: (path: string) => Promise<string>,
  options?: GateOptions,
): Promise<MatchedArtifact[]> {
  const others = matches.filter(({ artifact }) => !documentKinds.some((kind) => kind === artifact));
  return Promise.all(
    others.map(async ({ artifact: id, paths }) => ({ id, ...(await judgeReports(paths, read, options)) })),
  );
}

/** The findings on a plan, then those on the matched artifacts. With one of these, there was something to check. */
export function joinFindings(
  { reviews = [] }: Pick<GateInput, "reviews">,
  ofPlan: readonly Diagnostic[],
  matched: readonly MatchedArtifact[],
): Diagnostic[] {
  // The plan's own reports are checked with the plan.
  const reviewed = new Set(reviews.map(({ path }) => path));
  return [
    ...ofPlan.filter(({ code }) => code !== "no-plan" || matched.length === 0),
    ...matched.filter(({ path }) => !reviewed.has(path ?? "")).flatMap(({ diagnostics }) => diagnostics),
  ];
}
