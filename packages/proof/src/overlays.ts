import type { ChangedFile, Overlay } from "./model.js";
import { isManifest, type Roles, splitInline } from "./roles.js";
import { withOldSettings } from "./settings.js";
import { movedModules, withMoves } from "./source/imports.js";

function undo(files: ChangedFile[], rewrite: (file: ChangedFile) => string | undefined): Overlay {
  const overlay: Overlay = { fromBase: [], remove: [], write: {} };
  for (const file of files) {
    const text = rewrite(file);
    if (text !== undefined) overlay.write[file.path] = text;
    else overlay[file.change === "added" ? "remove" : "fromBase"].push(file.path);
  }
  return overlay;
}

/** The change's tests and dependencies, on the base's code. Where only dependencies changed, they are the code. */
export function withoutCode({ code, documents, manifests }: Roles): Overlay {
  return undo([...code, ...documents, ...(code.length === 0 ? manifests : [])], ({ before, after }) => {
    const { tests } = splitInline(after);
    return tests ? splitInline(before).code + tests : undefined;
  });
}

/** The base's tests and their settings, on the change's code. */
export function withOldTests({ tests, support, settings, code }: Roles): Overlay {
  const inline = code.filter(editsInlineTests);
  const moves = movedModules(code);
  return undo([...tests, ...support, ...settings, ...inline], (file) => {
    const followsMoves = file.before && withMoves(file.path, file.before, moves);
    if (followsMoves !== file.before && !inline.includes(file)) return followsMoves;
    if (inline.includes(file)) return splitInline(file.after).code + splitInline(file.before).tests;
    return isManifest(file.path) ? withOldSettings(file) : undefined;
  });
}

export function editsInlineTests({ before, after }: ChangedFile): boolean {
  return after !== undefined && splitInline(before).tests !== splitInline(after).tests;
}
