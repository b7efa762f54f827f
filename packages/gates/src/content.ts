import type { Section } from "@bmad/documents";

// No placeholder is this long, and the bound keeps every pattern below cheap.
const LONGEST_PLACEHOLDER = 300;

const MARKUP = /^(?:[\s>#*_+|~`-]|\d{1,3}[.)]|\[[ xX]\])+/;
const MARKER = [
  "todo|tbd|tbc|fixme|wip|xxx|placeholder|coming soon|work in progress|to do",
  "to be (?:done|written|determined|defined|decided|completed|filled(?: in)?)",
  "à compléter|por definir|a definir|待定|待补充|未定",
].join("|");
const PLACEHOLDERS = [
  new RegExp(`^[[(<]?(?:${MARKER})(?:[\\s\\p{P}>]*$|[*_\\])]*\\s*[:：(]|\\s+[-–—]\\s)`, "iu"),
  new RegExp(`^[^:：]{1,40}[:：][\\s*_]*(?:${MARKER})[\\s\\p{P}]*$`, "iu"),
  // "TODO write this" is a note to oneself. "TODO lists are shared" is a sentence about a product.
  /^(?:TODO|TBD|FIXME) (?!(?:list|app|application|item|task|comment|manager|tracker|tool)s?\b|is\b)[a-z].{0,80}$/,
  /^(?:\[[^\]]*\]|<[^>:=]*>|lorem ipsum.*)[\s.*_]*$/i,
];
const VARIABLE = /\{\{[^{}]{1,80}\}\}/g;
const FENCE = /^\s*(?:```|~~~)/;

const PREAMBLE = [
  /^[\s\d.*+-]*\[[^\]]*\]\((?:#|[^():]*\.md)[^()]*\)\s*$/,
  /^[\s>*_-]*(?:author|date|status|version|owner|auteur|autor|作者|作成者)[\s*_]*[:：][\s*_]*(?:\S+\s+){0,2}\S*\s*$/i,
  /^[^:：]{1,30}[:：][\s*_]*\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\s*$/,
  /^\s*(?:_[^_]+_|\*[^*]+\*)\s*$/,
];

function isContent(line: string): boolean {
  if (line.length > LONGEST_PLACEHOLDER) return /[\p{L}\p{N}]/u.test(line);
  if (FENCE.test(line)) return false;
  const words = line.replace(VARIABLE, "").replace(MARKUP, "");
  return /[\p{L}\p{N}]/u.test(words) && !PLACEHOLDERS.some((pattern) => pattern.test(words));
}

/** Whether the text says anything, in any language, beyond markup and placeholders. */
export function hasContent(text: string): boolean {
  return linesOf(text).some(isContent);
}

/** Stricter than `hasContent`: a template leaves a table of contents, a byline and guidance in italics. */
export function hasBody(sections: readonly Section[]): boolean {
  const isPreamble = (line: string): boolean =>
    line.length <= LONGEST_PLACEHOLDER && PREAMBLE.some((pattern) => pattern.test(line));
  return sections.some(({ text }) => linesOf(text).some((line) => isContent(line) && !isPreamble(line)));
}

function linesOf(text: string): string[] {
  const [start = "", ...commented] = text.split("<!--");
  const rest = commented.map((part) => (part.includes("-->") ? part.slice(part.indexOf("-->") + 3) : part));
  return [start, ...rest].join("").split(/\r\n?|\n/);
}
