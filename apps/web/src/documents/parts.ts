import type { Artifact, StatusResult } from "@bmad/sdk";

/** One of the method's documents. It may have several files, and share them with another. */
export type PlanDocument = StatusResult["phases"][number]["artifacts"][number];

/** Its index comes first, if it has one. */
export function partsOf({ id, path }: PlanDocument, files: Artifact[]): Artifact[] {
  return files
    .filter((file) => file.path === path || file.kinds.some((kind) => kind === id))
    .toSorted((a, b) => Number(b.path === path) - Number(a.path === path));
}

/** The document that a file is shown and approved as: the `wanted` one, if the file is a part of that. */
export function documentOf(file: Artifact, documents: PlanDocument[], wanted: string): PlanDocument | undefined {
  const holders = documents.filter((document) => partsOf(document, [file]).length > 0);
  return holders.find(({ id }) => id === wanted) ?? holders[0];
}
