import type { Requirement } from "../model.js";
import { codeFingerprint, wordingWithCode } from "../text/code.js";
import { best, groupBy } from "../text/collections.js";
import { fingerprint, wording } from "../text/fingerprint.js";
import { isBold, type Line } from "../text/line.js";
import type { Markdown } from "../text/markdown.js";
import { type Families, prdFamilies } from "./requirement-ids.js";
import { type RequirementLine, requirementLines, splitDefinition } from "./requirement-lines.js";

export interface Definitions {
  requirements: Requirement[];
  /** The lines that define them, which are not citations. */
  lines: Set<Line>;
}

export function readRequirements(files: Markdown[], families: Families = prdFamilies): Definitions {
  const all = resolveParts(files.flatMap(requirementLines));
  // `F1` may as well be a feature or a finding, so it counts only under a heading that speaks of requirements.
  const isUsed = (name: string): boolean =>
    all.some(({ family, announced }) => family === name && (announced || name !== "F"));
  const [functional, other] = families.find(([name]) => isUsed(name)) ?? families[0];
  const chosen = [functional, other, ...(functional === "F" ? ["NFR"] : [])].flatMap((name) =>
    choose(all.filter(({ family }) => family === name)),
  );
  const lines = new Set(chosen.flat().map(({ line }) => line));
  const parents = new Set(chosen.flatMap(([{ id }]) => (id.includes(".") ? [id.slice(0, id.lastIndexOf("."))] : [])));
  const requirements = chosen
    .filter(([{ id, line }]) => !(parents.has(id) && isTitle(line)))
    .map(([first, ...repeats]): Requirement => {
      const said = read(first, lines);
      const redefinedAt = repeats
        .filter((repeat) => read(repeat, lines).fingerprint !== said.fingerprint)
        .map(({ markdown, line }) => ({ file: markdown.file, line: line.line }));
      const kind = first.family === functional ? "functional" : "non-functional";
      return {
        id: first.id,
        kind,
        file: first.markdown.file,
        line: first.line.line,
        ...said,
        ...(first.deferred && { deferred: true }),
        ...(/^N?F$/.test(first.family) && { newlyTraced: true }),
        redefinedAt,
      };
    });
  return { requirements, lines };
}

/** No range ends at 1, so an `FR2-1` shows that the dash is part of this PRD's ids. */
function resolveParts(lines: RequirementLine[]): RequirementLine[] {
  if (!lines.some(({ part }) => part === 1)) return lines.filter(({ part }) => part === undefined);
  return lines.map((line) => (line.part === undefined ? line : { ...line, id: `${line.id}.${line.part}` }));
}

/** For each id, its definition and then any other line that defines it too. The rest only mention it. */
function choose(lines: RequirementLine[]): [RequirementLine, ...RequirementLine[]][] {
  const forms = groupBy(lines, ({ form }) => form);
  const usual = best(forms, ([, group]) => [
    group.some(({ marked, line, announced }) => marked || announced || line.kind === "item"),
    new Set(group.map(({ id }) => id)).size,
    group.some(({ line }) => line.kind !== "row"),
    group.some(({ announced }) => announced),
  ])?.[0];
  const plausible = lines.filter(
    ({ form, marked, line, announced }) => marked || (form === usual && (announced || line.kind === "item")),
  );
  const picks = [...groupBy(plausible, ({ id }) => id).values()].flatMap((group) => {
    const first = best(group, ({ form, announced, line }) => [announced, line.kind !== "row", form === usual]);
    return first ? [{ first, group }] : [];
  });
  const defining = new Set(picks.map(({ first }) => first.section));
  return picks.map(({ first, group }) => [
    first,
    ...group.filter(
      (other) =>
        other !== first &&
        other.form === first.form &&
        (defining.has(other.section) || other.announced || other.chapter === first.chapter),
    ),
  ]);
}

/** `### FR2: Search` above `FR2.1` and `FR2.2` names a group; its parts are the requirements. */
function isTitle(line: Line): boolean {
  return line.kind === "heading" || isBold(line);
}

function read(
  { markdown, index }: RequirementLine,
  stops: Set<Line>,
): Pick<Requirement, "text" | "fingerprint" | "codeFingerprint"> {
  const lines = extent(markdown.lines, index, stops);
  const { tags = "", text = "" } = splitDefinition(wording(lines)) ?? {};
  const code = codeFingerprint(lines);
  const withCode = code.codeFingerprint ? (splitDefinition(wordingWithCode(lines))?.text ?? text) : text;
  return { text: withTitleSetOff(withCode, lines[0]), fingerprint: fingerprint(tags, text), ...code };
}

/** On one line, a heading would run into its first sentence. */
function withTitleSetOff(text: string, head: Line | undefined): string {
  const title = head?.kind === "heading" ? splitDefinition(wordingWithCode([head]))?.text : undefined;
  const runsOn = title && text.startsWith(`${title} `) && !/[.:!?。：]$/.test(title);
  return runsOn ? `${title}:${text.slice(title.length)}` : text;
}

function extent(lines: Line[], start: number, stops: Set<Line>): Line[] {
  const own = lines.slice(start, start + 1);
  for (let index = start + 1; ; index += 1) {
    const [head, previous, line] = [own[0], lines[index - 1], lines[index]];
    if (!head || !previous || !line || stops.has(line)) return own;
    const next = lines[index + 1];
    const namesNextGroup =
      next !== undefined && stops.has(next) && /^\*\*[^*]+\*\*:?$|^[^.。]{1,60}[:：]$/.test(line.raw);
    if (line.kind === "paragraph" && line.depth === 0 && namesNextGroup) return own;
    if (!continues(head, previous, line)) return own;
    own.push(line);
  }
}

function continues(head: Line, previous: Line, line: Line): boolean {
  if (line.kind === "heading") return head.kind === "heading" && line.level > head.level;
  if (head.kind === "heading") return true;
  if (head.kind === "row" || line.kind === "rule") return false;
  if (line.kind === "continuation" || line.depth > head.depth) return true;
  if (head.depth > 0) return line.depth === head.depth && line.kind !== "item";
  // A title has its description below it; a finished sentence has none.
  return line.kind !== "paragraph" || isBold(head) || /[:：]$/.test(previous.text);
}
