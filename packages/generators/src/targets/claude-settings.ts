import { type Diagnostic, ifExists, isBmadError, type ReadableFileSystem, readText } from "@bmad/core";
import { join } from "pathe";
import { diagnose } from "../edit/content-error.js";
import { findNode, sourceOf } from "../edit/json-text.js";

const FILES = [".claude/settings.json", ".claude/settings.local.json"];
const SILENCERS = [
  { at: ["disableAllHooks"], source: "true", effect: "no hook runs" },
  { at: ["permissions", "defaultMode"], source: '"delegate"', effect: "Claude Code ignores the whole file" },
];

/** Finds the settings under which Claude Code runs no hook, and does not say so. */
export async function findDisabledHooks(fs: ReadableFileSystem, root: string): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  for (const file of FILES) {
    try {
      const text = (await ifExists(readText(fs, join(root, file))))?.trimEnd() || "{}";
      for (const { at, source, effect } of SILENCERS) {
        const node = findNode(text, at);
        if (!node || sourceOf(text, node) !== source) continue;
        const message = `With ${at.join(".")} set to ${source}, ${effect}.`;
        diagnostics.push({
          code: "hooks-disabled",
          severity: "error",
          message,
          file,
          line: node.loc.start.line,
          hint: "Delete that setting.",
        });
      }
    } catch (error) {
      if (!isBmadError(error)) throw error;
      diagnostics.push(diagnose(error, file));
    }
  }
  return diagnostics;
}
