import { isDeepStrictEqual } from "node:util";
import { type Settlement, type Sides, settleSprint } from "@bmad/documents";
import { parseDocument } from "yaml";
import * as z from "zod";
import { dependenciesFile } from "./records.js";
import type { PlanLayout } from "./stored-plan.js";

/** The files that every branch writes to, whichever stories it builds. */
export type SharedRecords = Pick<PlanLayout, "sprintStatus" | "dependencies" | "decisionLog">;

/** Merges one of the shared records by its entries. `undefined` for any other file, and for one that needs a person. */
export function settleRecord(
  records: SharedRecords,
  { path, ...sides }: Sides & { path: string },
  mergeLines: (sides: Sides) => string | undefined,
): Settlement | undefined {
  if (path === records.sprintStatus) return settleSprint(sides, mergeLines);
  let text: string | undefined;
  if (path === records.dependencies) text = mergeLines(sides) ?? settleProposals(sides);
  if (path === records.decisionLog) text = mergeLines({ ...sides, base: sides.base ?? sharedHeading(sides) });
  return text === undefined ? undefined : { text, disagreements: [] };
}

function sharedHeading({ ours, theirs }: Sides): string {
  const [heading = ""] = /^.*\r?\n/.exec(ours) ?? [];
  return theirs.startsWith(heading) ? heading : "";
}

/** Where both sides proposed for one story, ours holds: either is a guess. Two edits of one entry are left to a person. */
function settleProposals(sides: Sides): string | undefined {
  const [base, ours, theirs] = [sides.base ?? "dependencies: {}", sides.ours, sides.theirs].map(readProposals);
  if (!base || !ours || !theirs) return undefined;
  const merged: Record<string, string[]> = {};
  for (const story of Object.keys({ ...ours, ...theirs })) {
    const changes = [ours[story], theirs[story]].filter((needs) => !isDeepStrictEqual(needs, base[story]));
    if (base[story] && changes.length === 2 && !isDeepStrictEqual(changes[0], changes[1])) return undefined;
    const needs = changes.length > 0 ? changes[0] : base[story];
    if (needs) merged[story] = needs;
  }
  return dependenciesFile("", merged).text;
}

/** `undefined` for a file with comments of the user's, which writing it again would lose. */
function readProposals(text: string): Record<string, string[]> | undefined {
  if (text.replace(/^.*/, "").includes("#")) return undefined;
  const document = parseDocument(text, { schema: "failsafe" });
  const schema = z.object({
    version: z.literal("1").optional(),
    dependencies: z.record(z.string(), z.array(z.string())),
  });
  return document.errors.length > 0 ? undefined : schema.safeParse(document.toJS()).data?.dependencies;
}
