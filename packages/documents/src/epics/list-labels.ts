import { isBold, type Line } from "../text/line.js";
import type { Grammar } from "./grammar.js";

const longestNote = 5;

/**
 * The line that leads in each run of epics, by each epic's line: a label over a list, or a bare heading among theirs.
 * Markdown makes neither their parent, though a reader does.
 */
export function labelsOver(lines: Line[], grammar: Grammar): Map<Line, Line> {
  const labels = new Map<Line, Line>();
  const isEpic = (line: Line): boolean => grammar.epicTitle(line) !== undefined;
  for (const [index, label] of lines.entries()) {
    // Any other bare heading is a section that was left empty.
    const isDivider = label.level > 1 && /epics|mvp|phase|release|growth|\bv\d/i.test(label.text);
    const isLabel = isDivider || (label.depth === 0 && (isBold(label) || /[:：]$/.test(label.text)));
    const start = index + 1 + (isDivider ? noteLength(lines.slice(index + 1, index + 2 + longestNote), grammar) : 0);
    const first = lines[start];
    if (!first || !isLabel || first.level !== label.level || isEpic(label) || !isEpic(first)) continue;
    const isInside = ({ kind, level, depth }: Line): boolean =>
      label.level > 0 ? kind !== "heading" || level > label.level : depth > first.depth;
    const isNext = (line: Line): boolean => line.kind === first.kind && line.level === first.level && isEpic(line);
    for (let next = start, line = lines[next]; line && (isNext(line) || isInside(line)); line = lines[++next]) {
      if (isNext(line)) labels.set(line, label);
    }
  }
  return labels;
}

/** How many of `lines` lead in to the next heading. Only a note on that very epic does: any other is a section's text. */
function noteLength(lines: Line[], grammar: Grammar): number {
  const length = lines.findIndex(({ kind }) => kind === "heading");
  const next = lines[length];
  const id = next && grammar.epicTitle(next)?.id;
  if (!id) return 0;
  const naming = new RegExp(`^(?:[^:]{1,20}: )?(?:${grammar.words.epic}) (\\w+)`, "i");
  return lines.slice(0, length).some(({ text }) => naming.exec(text)?.[1] === id) ? length : 0;
}
