import type { Diagnostic } from "@bmad/core";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { hashText } from "../text.js";

export interface Change {
  /** A folder's path ends with "/". */
  path: string;
  action: "create" | "update" | "delete";
  before?: string;
  after?: string;
}

/** Plain data. Printing it is a dry run; `applyPlan` carries it out. */
export interface FilePlan {
  /** In the order in which they are made. */
  changes: Change[];
  diagnostics: Diagnostic[];
  /** Written before any change: a lock that owns both the old and the new, so that a kill orphans nothing. */
  interimLock?: string;
  /** The change to this path is made last. The default is `swarm.lock`. */
  lockFile?: string;
  /** Folders to delete if the changes leave them empty. */
  prune?: string[];
  /** Files for which an interrupted write may have left a temporary copy. */
  sweep?: string[];
}

/** The change from one text to another, or none. `undefined` is an absent file. */
export function planChange(path: string, before: string | undefined, after: string | undefined): Change[] {
  if (before === after) return [];
  if (before === undefined) return [{ path, action: "create", after }];
  return [{ path, action: after === undefined ? "delete" : "update", before, after }];
}

/** Named after its content, so it never replaces an earlier backup and a repeated command makes no second one. */
export function backUp(path: string, text: string): Change {
  return { path: `${path}.${hashText(text).slice(0, 8)}.bak`, action: "create", after: text };
}

/** A change as a unified diff; empty for a folder. */
export function renderDiff({ path, before, after }: Change): string {
  if (before === undefined && after === undefined) return "";
  const [from, to] = [
    before === undefined ? "/dev/null" : `a/${path}`,
    after === undefined ? "/dev/null" : `b/${path}`,
  ];
  return createTwoFilesPatch(from, to, before ?? "", after ?? "", undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
}
