import { identityOf } from "./copy.js";
import type { Catalog, Resource } from "./model.js";

export interface ResourceChange {
  change: "added" | "changed" | "removed";
  /** As it is now or, if removed, as it was. */
  resource: Resource;
}

/** A resource has changed if its text, its place or what it shadows has. Companions are not compared. */
export function diffCatalogs(before: Catalog, after: Catalog): ResourceChange[] {
  const remaining = new Map(before.resources.map((resource) => [identityOf(resource), resource]));
  const changes: ResourceChange[] = [];
  for (const resource of after.resources) {
    if (!remaining.delete(identityOf(resource))) changes.push({ change: "added", resource });
    else if (stateOf(before, resource) !== stateOf(after, resource)) changes.push({ change: "changed", resource });
  }
  return changes.concat([...remaining.values()].map((resource) => ({ change: "removed", resource })));
}

function stateOf(catalog: Catalog, { kind, module, name }: Resource): string {
  return JSON.stringify(catalog.get(`${module}/${name}`, kind));
}
