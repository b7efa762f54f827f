import { type DocumentKind, documentKinds } from "@bmad/documents";
import { isArtifactPath } from "../studio/file-names.js";
import type { StoredPlan } from "./stored-plan.js";

/**
 * The files that belong to a plan, each with the document that it is or is a shard of. Story files and the sprint file
 * are `stories`, and any other text in the artifact folders has `undefined`.
 */
export function filesOfPlan({ plan, files }: StoredPlan): Map<string, DocumentKind | "stories" | undefined> {
  const others = files.filter((path) => /\.(md|ya?ml|json|txt|csv)$/i.test(path) && isArtifactPath(path));
  const parts = new Map<string, DocumentKind | "stories" | undefined>(others.map((path) => [path, undefined]));
  for (const file of [plan.sprint, ...plan.stories.map(({ storyFile }) => storyFile)]) {
    if (file) parts.set(file.path, "stories");
  }
  for (const { ticket } of plan.stories) if (ticket && !ticket.newPlan) parts.set(ticket.planPath, "stories");
  for (const kind of documentKinds) {
    for (const path of plan.documents[kind]?.files ?? []) parts.set(path, kind);
  }
  return parts;
}
