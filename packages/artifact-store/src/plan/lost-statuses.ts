import { type Diagnostic, listSome } from "@bmad/core";
import { type Evidence, isUnfinished, type Plan, parsePlan } from "@bmad/documents";
import type { PlanOptions } from "./stored-plan.js";

/** A sprint file that was emptied by accident would have every finished story built, and paid for, again. */
export async function findLostStatuses(
  { sprint, stories }: Plan,
  evidence: Readonly<Record<string, Evidence>>,
  { history }: PlanOptions,
): Promise<Diagnostic[]> {
  if (!sprint || sprint.entries.length > 0) return [];
  const file = sprint.path;
  const doneIn = (text: string): string[] =>
    parsePlan({ documents: {}, sprint: { path: file, text } })
      .stories.filter(({ status }) => status === "done")
      .map(({ id }) => id);
  const unfinished = stories.filter(isUnfinished).map(({ id }) => id);
  const recorded = unfinished.filter((id) => id in evidence);
  const versions = recorded.length > 0 || unfinished.length === 0 ? [] : ((await history?.versions(file)) ?? []);
  const committed = new Set(versions.flatMap(doneIn));
  const lost = [...recorded, ...unfinished.filter((id) => committed.has(id))];
  if (lost.length === 0) return [];
  const witness = recorded.length > 0 ? "the evidence" : "its history in git";
  const message = `The sprint file has no statuses, but ${witness} shows finished stories: ${listSome(lost)}.`;
  const hint = `Restore it from git: \`git log -- ${file}\` lists its versions. To start afresh, list a story in it as backlog.`;
  return [{ code: "sprint-emptied", severity: "error", message, file, hint }];
}
