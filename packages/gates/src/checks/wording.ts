import type { Diagnostic } from "@bmad/core";
import type { Place, PlanDocument, Section } from "@bmad/documents";
import { finding } from "../finding.js";

const INLINE_CODE = /`[^`\n]*`/g;
// A bare TODO is left alone, since it may be the product: "the TODO list".
const PLACEHOLDER =
  /\{\{[^{}\n]{1,80}\}\}|\b(?:TBD|FIXME)\b|\bTODO\b(?=[*_]{0,2}(?:[:：\])|]|\.?\s{0,9}$))|\b[Ll]orem ipsum\b/;
const VAGUE =
  /(?<![\w-])(?:user.friendly|intuitive(?:ly)?|easy to use|easily|seamless(?:ly)?|robust|quickly|(?:be|is|are|feels?) (?:very )?(?:fast|quick|easy|simple|scalable|efficient|secure|reliable|performant)|as appropriate|as needed|reasonabl[ey]|adequate(?:ly)?|works? (?:well|properly|correctly)|and so on)(?![\w-])/i;
const NUMBER = /(?<![\p{L}\d.-])\d/u;

export function checkPlaceholders(sections: readonly Section[]): Diagnostic[] {
  return sections.flatMap(({ file, prose, bodyLine }) => {
    if (!/\{\{|TBD|FIXME|TODO|orem ipsum/.test(prose)) return [];
    return prose.split("\n").flatMap((text, index) => {
      const found = PLACEHOLDER.exec(text.replace(INLINE_CODE, "code"))?.[0];
      return found
        ? [finding("placeholder", `"${found}" is still in the text.`, { file, line: bodyLine + index })]
        : [];
    });
  });
}

/** A vague word is forgiven beside a number, which probably says what it means. */
export function checkTestable(subject: string, text: string, place: Place, linesOf: LinesOf): Diagnostic[] {
  const found = VAGUE.exec(text)?.[0];
  if (!found || NUMBER.test(text)) return [];
  const following = linesOf(place.file).slice(place.line - 1, place.line + LONGEST_STATEMENT);
  const offset = Math.max(
    0,
    following.findIndex((line = "") => line.includes(found)),
  );
  const at = { file: place.file, line: place.line + offset };
  return [finding("vague-wording", `${subject} says "${found}", which no test can check.`, at)];
}

/** A file's lines, so that a finding can point into a statement of several. */
export type LinesOf = (file: string) => readonly (string | undefined)[];

const LONGEST_STATEMENT = 40;
const indexes = new WeakMap<PlanDocument, Map<string, string[]>>();

export function documentLines(document: PlanDocument | undefined, file: string): string[] {
  if (!document) return [];
  if (!indexes.has(document)) {
    const files = new Map(document.files.map((path): [string, string[]] => [path, []]));
    for (const { file: path, line, title, text, bodyLine } of document.sections) {
      const lines = files.get(path) ?? [];
      lines[line - 1] = title;
      for (const [index, each] of text.split("\n").entries()) lines[bodyLine - 1 + index] ??= each;
    }
    indexes.set(document, files);
  }
  return indexes.get(document)?.get(file) ?? [];
}
