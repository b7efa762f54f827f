import { diffArrays } from "diff";

/** Past this many changed lines, a file counts as written anew. */
const MAX_EDITS = 4000;

export interface Hunk {
  /** The index, in the new text, of its first line. */
  at: number;
  added: string[];
  removed: string[];
}

export function linesOf(text: string): string[] {
  return text.split("\n").map((line) => line.trimEnd());
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

export function hunksOf(before: string, after: string): Hunk[] {
  const [old, now] = [linesOf(before), linesOf(after)];
  const parts = before === "" ? undefined : diffArrays(old, now, { maxEditLength: MAX_EDITS });
  if (!parts) return [{ at: 0, added: now, removed: before === "" ? [] : old }];
  let at = 0;
  return parts.flatMap(({ value, added, removed }) => {
    const hunk = { at, added: added ? value : [], removed: removed ? value : [] };
    if (!removed) at += value.length;
    return added || removed ? hunk : [];
  });
}

/** The indexes of the lines that are new. */
export function addedLines(before: string, after: string): Set<number> {
  return new Set(hunksOf(before, after).flatMap(({ at, added }) => added.map((_, index) => at + index)));
}
