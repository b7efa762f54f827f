import type { Edit } from "../mutators/mutator.js";

/** Edits may lie within each other. Of two on the same range, the earlier is the outer. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const isReplacement = (edit: Edit): number => Number(edit.text !== undefined);
  const ordered = edits.toSorted((a, b) => a.start - b.start || b.end - a.end || isReplacement(a) - isReplacement(b));
  const open: Edit[] = [];
  let [result, done] = ["", 0];
  const copyTo = (end: number): void => {
    result += text.slice(done, Math.max(done, end));
    done = Math.max(done, end);
  };
  const closeUpTo = (position: number): void => {
    for (let last = open.at(-1); last && last.end <= position; last = open.at(-1)) {
      copyTo(last.end);
      result += open.pop()?.after ?? "";
    }
  };
  for (const edit of ordered) {
    closeUpTo(edit.start);
    // What it would alter has been replaced.
    if (edit.start < done) continue;
    copyTo(edit.start);
    result += (edit.before ?? "") + (edit.text ?? "");
    if (edit.text !== undefined) done = edit.end;
    open.push(edit);
  }
  closeUpTo(text.length);
  return result + text.slice(done);
}
