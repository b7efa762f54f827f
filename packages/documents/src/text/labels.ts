import { hasBoldLabel, type Line } from "./line.js";
import { ornaments, plain } from "./plain.js";

export interface Label {
  name: string;
  value: string;
}

const lead = new RegExp(`^${ornaments}(?:\\d{1,2}(?:\\.\\d{1,2})*\\.? )?`);

/** Reads `Name: value`, `**Name** value`, a heading, or a table row of two cells. */
export function labelOf({ kind, raw, text, cells }: Line): Label | undefined {
  if (cells) return cells.length === 2 ? label(cells[0] ?? "", cells[1] ?? "") : undefined;
  const colon = text.slice(0, 80).search(/[:：]/);
  if (colon > 0) return label(text.slice(0, colon), text.slice(colon + 1));
  if (kind === "heading") return label(text, "");
  const bold = /^\*\*([^*]{1,80})\*\*/.exec(raw);
  return bold ? label(plain(bold[1] ?? ""), plain(raw.slice(bold[0].length))) : undefined;
}

function label(name: string, value: string): Label {
  return {
    name: name
      .replace(lead, "")
      .replace(/[:：]$/, "")
      .trim(),
    value: value.trim(),
  };
}

/** The index after the lines that belong to the one at `start`: its section, its wrapped lines, or its list. */
export function endOf(lines: Line[], start: number): number {
  const head = lines[start];
  let end = start + 1;
  for (let line = lines[end]; head && line && belongsTo(head, line); line = lines[end]) end += 1;
  return end;
}

function belongsTo(head: Line, line: Line): boolean {
  if (line.kind === "heading") return head.kind === "heading" && line.level > head.level;
  if (head.kind === "heading" || line.depth > head.depth) return true;
  if (line.kind === "continuation") return !hasBoldLabel(line);
  return head.kind === "item" && line.depth === head.depth && line.kind !== "item";
}
