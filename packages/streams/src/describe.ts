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
  "updatedAt",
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

/** Sets a stream's description, or fields of the caller's own. */
export async function describeStream(
  workspace: Workspace,
  name: string,
  fields: Record<string, unknown>,
): Promise<Stream> {
  const stream = await getStream(workspace, name);
  const refused = Object.keys(fields).filter((field) => MANAGED.has(field));
  if (refused.length === 0) return workspace.studio.streams.update(stream, fields);
  throw new BmadError("read-only-field", `These fields of a stream cannot be set: ${refused.join(", ")}.`, {
    kind: "usage",
    hint: "They follow from its artifacts, its worktree, and archiving or restoring it. Leave them out.",
  });
}
