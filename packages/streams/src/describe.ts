import { isDeepStrictEqual } from "node:util";
import type { Stream } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { getStream, type Workspace } from "./workspace.js";

/** What the stream's own operations keep true, or what is derived. */
const MANAGED = new Set([
  "version",
  "name",
  "project",
  "status",
  "phase",
  "createdAt",
  "outcome",
  "archivedAt",
  "branch",
  "worktree",
  "trunk",
  "evidenceFolder",
  "lastCommit",
  "pending",
  "folder",
]);

/** Sets a stream's description, or fields of the caller's own. A managed field may be given if it is unchanged. */
export async function describeStream(
  workspace: Workspace,
  name: string,
  fields: Record<string, unknown>,
): Promise<Stream> {
  const stream = await getStream(workspace, name);
  const current = new Map(Object.entries(stream));
  const changes = Object.entries(fields).filter(([field, value]) => !isDeepStrictEqual(value, current.get(field)));
  const refused = changes.map(([field]) => field).filter((field) => MANAGED.has(field));
  // The store sets `updatedAt` itself, whatever is given.
  if (refused.length === 0) return workspace.studio.streams.update(stream, Object.fromEntries(changes));
  throw new BmadError("read-only-field", `These fields of a stream cannot be set: ${refused.join(", ")}.`, {
    kind: "usage",
    hint: "They follow from its artifacts, its worktree, and archiving or restoring it. Leave them out.",
  });
}
