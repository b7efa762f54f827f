import { isBold, type Line } from "../text/line.js";
import type { Grammar } from "./grammar.js";

const longestNote = 5;
const epicsThatFollow = /^(?:[^:]{1,20}: )?(?:(?:the following|these) epics|the epics below|epics (\d+))\b/i;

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

/** How many of `lines` lead in to the next heading. Unless they speak of the epics from there on, they are a section's text. */
function noteLength(lines: Line[], grammar: Grammar): number {
  const length = lines.findIndex(({ kind }) => kind === "heading");
  const next = lines[length];
  const id = next && grammar.epicTitle(next)?.id;
  const leadsIn = ({ text }: Line): boolean => {
    const [subject, first = id] = epicsThatFollow.exec(text) ?? [];
    return subject !== undefined && first === id;
  };
  return id && lines.slice(0, length).some(leadsIn) ? length : 0;
}
