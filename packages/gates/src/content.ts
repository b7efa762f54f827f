import type { Section } from "@bmad/documents";

// No placeholder is this long, and the bound keeps every pattern below cheap.
const LONGEST_PLACEHOLDER = 300;

const MARKUP = /^(?:[\s>#*_+|~`-]|\d{1,3}[.)]|\[[ xX]\])+/;
const MARKER =
  "(?:todo|tbd|tbc|fixme|wip|xxx|placeholder|coming soon|to do|to be (?:done|written|determined|defined|decided|completed|filled(?: in)?))";
// "TODO: the rest" and "TODO write this" are placeholders. "TODO lists are shared" is a sentence about a product.
const ONLY_MARKER = new RegExp(
  `^[[(<]?${MARKER}(?:[\\s\\p{P}>]*$|[*_\\])]*\\s*[:：(]|\\s+[-–—]\\s|\\s+(?:write|add|fill|finish|describe|complete|later|here)\\b)`,
  "iu",
);
const LABELLED_MARKER = new RegExp(`^[^:：]{1,40}[:：][\\s*_]*${MARKER}[\\s\\p{P}]*$`, "iu");
const ONLY_SLOT = /^(?:\[[^\]]*\]|<[^>:]*>|lorem ipsum.*)[\s.*_]*$/i;
const VARIABLE = /\{\{[^{}]{1,80}\}\}/g;
const FENCE = /^\s*(?:```|~~~)/;

const BYLINE =
  /^[\s>*_-]*(?:author|date|status|version|created|updated|owner|auteur|autor|fecha|datum|data|作者|作成者|日期|日付)[\s*_]*[:：]/i;
const GUIDANCE = /^\s*(?:_[^_]+_|\*[^*]+\*)\s*$/;

function isContent(line: string): boolean {
  if (line.length > LONGEST_PLACEHOLDER) return /[\p{L}\p{N}]/u.test(line);
  if (FENCE.test(line)) return false;
  const words = line.replace(VARIABLE, "").replace(MARKUP, "");
  return /[\p{L}\p{N}]/u.test(words) && ![ONLY_MARKER, LABELLED_MARKER, ONLY_SLOT].some((only) => only.test(words));
}

/** Whether the text says anything, in any language, beyond markup and placeholders. */
export function hasContent(text: string): boolean {
  return linesOf(text).some(isContent);
}

/** Stricter than `hasContent`: a template leaves a byline and a line of guidance in italics behind. */
export function hasBody(sections: readonly Section[]): boolean {
  const isPreamble = (line: string): boolean =>
    line.length <= LONGEST_PLACEHOLDER && (BYLINE.test(line) || GUIDANCE.test(line));
  return sections.some(({ text }) => linesOf(text).some((line) => isContent(line) && !isPreamble(line)));
}

function linesOf(text: string): string[] {
  const [start = "", ...commented] = text.split("<!--");
  const rest = commented.map((part) => (part.includes("-->") ? part.slice(part.indexOf("-->") + 3) : part));
  return [start, ...rest].join("").split(/\r\n?|\n/);
}
