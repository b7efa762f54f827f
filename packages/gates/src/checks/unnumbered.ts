import type { Section } from "@bmad/documents";
import { hasContent } from "../content.js";

const FUNCTIONAL = /f[ou]n[ckz]{1,2}t?[ij]onn?[ae][il]|функц[иі]онал|chức năng|功能[需要性]|機能要|기능 ?요/i;
const NON_FUNCTIONAL = /\b(?:non|no|não|nicht|niet)[ -]?f[ou]n|nief|нефунк|phi chức|非|비기능/i;
const ENGLISH = /\b(?:summary|overview|goals|success|scope|journeys|users|background|requirements|features)\b/i;
const FEWEST_LINES = 3;
const FEWEST_SECTIONS = 4;

/** Where a PRD without ids has its functional requirements, if it seems to have come that far. */
export function findUnnumbered(sections: readonly Section[]): Section | undefined {
  let open: { head: Section; lines: number } | undefined;
  for (const section of sections) {
    if (open && section.level <= open.head.level) open = undefined;
    if (FUNCTIONAL.test(section.title) && !NON_FUNCTIONAL.test(section.title)) open ??= { head: section, lines: 0 };
    if (!open) continue;
    open.lines += section.prose.split("\n").filter(hasContent).length;
    if (open.lines >= FEWEST_LINES) return open.head;
  }
  // Under headings that we cannot read, it is not certain that they are missing.
  const written = sections.filter(({ level, prose }) => level > 1 && hasContent(prose));
  const isForeign = written.length >= FEWEST_SECTIONS && !written.some(({ title }) => ENGLISH.test(title));
  return isForeign ? sections[0] : undefined;
}
