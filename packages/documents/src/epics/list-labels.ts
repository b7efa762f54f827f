import { isBold, type Line } from "../text/line.js";

/**
 * The line that leads in each run of epics, by each epic's line: a label over a list, or a bare heading among theirs.
 * Markdown makes neither their parent, though a reader does.
 */
export function labelsOver(lines: Line[], isEpic: (line: Line) => boolean): Map<Line, Line> {
  const labels = new Map<Line, Line>();
  for (const [index, label] of lines.entries()) {
    const first = lines[index + 1];
    // Any other bare heading is a section that was left empty.
    const isDivider = label.level > 1 && /epics|mvp|phase|release|growth|\bv\d/i.test(label.text);
    const isLabel = isDivider || (label.depth === 0 && (isBold(label) || /[:：]$/.test(label.text)));
    if (!first || !isLabel || first.level !== label.level || isEpic(label) || !isEpic(first)) continue;
    const isInside = ({ kind, level, depth }: Line): boolean =>
      label.level > 0 ? kind !== "heading" || level > label.level : depth > first.depth;
    const isNext = (line: Line): boolean => line.kind === first.kind && line.level === first.level && isEpic(line);
    for (let next = index + 1, line = lines[next]; line && (isNext(line) || isInside(line)); line = lines[++next]) {
      if (isNext(line)) labels.set(line, label);
    }
  }
  return labels;
}
