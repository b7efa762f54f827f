import type { Diagnostic } from "@bmad/core";
import { lineAt } from "../text.js";

/** Reports the first conflict that a merge of ours left in an override. */
export function findConflict(file: string, text: string): Diagnostic[] {
  const offset = text.search(/^<{7} yours\r?$/m);
  if (offset < 0) return [];
  const message = "You and upstream changed the same lines, and both versions are in the file.";
  const hint = "Keep what you want between <<<<<<< and >>>>>>>, delete the markers, then run: bmad-swarm update";
  return [{ code: "merge-conflict", severity: "error", message, file, line: lineAt(text, offset), hint }];
}
