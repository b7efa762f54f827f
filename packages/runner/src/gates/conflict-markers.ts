import { type Gate, PASSED, readBothSides } from "./gate.js";
import { editsOf } from "./patch.js";

/** No conflict is left half resolved, even in a file that the repository's attributes keep out of diffs. */
export const conflictMarkers: Gate = {
  steps: ["check"],
  judge(change, results) {
    const { files, patch, conflict, clashes = [] } = change;
    const edits = editsOf(patch);
    const written = files.filter((file) => file.change !== "deleted" && file.mode.startsWith("100"));
    const hidden = written.filter(({ fullPath }) => !edits.has(fullPath)).map(({ path }) => path);
    const texts = hidden.length > 0 ? readBothSides(change, results, "hidden", hidden) : { before: {}, after: {} };
    if ("needs" in texts) return texts;
    const { before, after } = texts;
    const marked = written.filter(({ path, fullPath }) => {
      const added = edits.get(fullPath)?.added.join("\n");
      return added === undefined ? conflictsIn(after[path]) > conflictsIn(before[path]) : conflictsIn(added) > 0;
    });
    const rejection = {
      passed: false,
      code: "conflict-markers",
      hint: "Resolve the conflict, keeping both sides.",
    } as const;
    if (marked.length > 0) {
      return { ...rejection, reason: `It left conflict markers in ${marked.map(({ path }) => path).join(", ")}.` };
    }
    if (clashes.length > 0) {
      const left = clashes.map(({ path, reason }) => `${path}: ${reason}`);
      return { ...rejection, reason: `It left a conflict unresolved. ${left.join("; ")}.` };
    }
    const oneSided = Object.entries(conflict?.binary ?? {})
      .filter(([path, own]) => (files.find(({ fullPath }) => fullPath === path)?.blob ?? own) === own)
      .map(([path]) => path);
    if (oneSided.length === 0) return PASSED;
    const reason = `It kept only one side of the conflict in ${oneSided.join(", ")}.`;
    return {
      ...rejection,
      reason,
      detail: "A binary file cannot be merged. Make it again, so that it has both changes.",
    };
  },
};

function conflictsIn(text = ""): number {
  return Math.min(text.match(/^<{7,} /gm)?.length ?? 0, text.match(/^>{7,} /gm)?.length ?? 0);
}
