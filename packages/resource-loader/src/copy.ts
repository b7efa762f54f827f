import type { LoadedResource } from "./model.js";
import type { Entry, SourceTree } from "./source-tree.js";

/** One source's copy of a resource. */
export interface Copy extends Omit<LoadedResource, "shadows"> {
  /** Absent for a built-in. */
  tree?: SourceTree;
  folder?: Entry;
}

/** The same for every copy of one resource. */
export function identityOf({ kind, module, name }: Pick<Copy, "kind" | "module" | "name">): string {
  return `${kind}:${module}/${name}`.toLowerCase();
}
