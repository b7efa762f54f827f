import { plain } from "./plain.js";

/** One line of content. Plans put a fact on each line even inside a paragraph, so blocks are too coarse. */
export interface Line {
  line: number;
  /** `item` and `paragraph` are first lines; `continuation` is any later line of either. */
  kind: "heading" | "item" | "paragraph" | "continuation" | "row" | "code" | "rule";
  /** Of a heading; otherwise 0. */
  level: number;
  /** How many lists it is inside. */
  depth: number;
  /** Without the marks of its heading, list, quote or tick box. */
  raw: string;
  /** `raw` without inline markup. Empty for code, which is never structure. */
  text: string;
  /** With its inline markup, where `raw` has lost that, as in a row. */
  written?: string;
  cells?: string[];
  /** The cells of its table's first row. */
  header?: string[];
}

/** Also sees the list items and headings that Markdown misses for their indentation or a missing space. */
export function looseLine(written: string, line: number, kind: Line["kind"], depth: number): Line {
  const trimmed = written.trim();
  const [marks = "", hashes, bullet] =
    /^(?:(#{2,6})(?!#)\s*|([-*+•]|\d{1,3}[.)])\s+)?(?:\[[ xX]\]\s+)?/.exec(trimmed) ?? [];
  // A wrapped sentence may put a number at the start of a line.
  const wrapped =
    kind === "continuation" && bullet !== undefined && /^\d/.test(written) && !/^\S+\s+\*\*/.test(written);
  const raw = wrapped ? trimmed : trimmed.slice(marks.length);
  const text = plain(raw);
  if (hashes) return { line, kind: "heading", level: hashes.length, depth, raw, text };
  if (bullet && !wrapped) return { line, kind: "item", level: 0, depth: depth + 1, raw, text };
  return { line, kind, level: 0, depth, raw, text };
}

/** The whole line is in bold, as a heading would be. */
export function isBold({ raw }: Line): boolean {
  return /^\*\*[^*]+\*\*$/.test(raw);
}

/** It starts with `**Name:**` or `**Name**:`. A word in lower case is the middle of a wrapped sentence. */
export function hasBoldLabel({ raw }: Line): boolean {
  return /^\*\*(?![a-z])[^*]{1,80}(?:[:：]\*\*|\*\* ?[:：])/.test(raw);
}

/** Each line with the lines that only wrap it. */
export function statementsOf(lines: Line[], startsAnew: (line: Line) => boolean = () => false): [Line, ...Line[]][] {
  const statements: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const wrapped = line.kind === "continuation" && !startsAnew(line) ? statements.at(-1) : undefined;
    if (wrapped) wrapped.push(line);
    else statements.push([line]);
  }
  return statements;
}
