import { isBold, type Line } from "../text/line.js";
import type { Markdown } from "../text/markdown.js";
import { ornaments } from "../text/plain.js";
import { putOff, requirementsHeading } from "../text/vocabulary.js";
import { leadingRequirementId } from "./requirement-ids.js";

/** A line that starts with an id, and so may define it. */
export interface RequirementLine {
  id: string;
  family: string;
  markdown: Markdown;
  index: number;
  line: Line;
  /** Lines of one form are written alike. A PRD keeps to one form for its definitions. */
  form: string;
  /** Set off from its text, unlike "FR7 is hard". */
  marked: boolean;
  /** The last part of `FR1-2`, which is a range unless the PRD numbers that way. */
  part?: number;
  section: Line | undefined;
  chapter: Line | undefined;
  /** A heading above it speaks of requirements. */
  announced: boolean;
  /** A heading or a label above it, or its own tag, puts it off. */
  deferred: boolean;
}

const lead = new RegExp(`^${ornaments}(?:\\d{1,2}(?:\\.\\d{1,2}){0,3}\\.? )?`);
const afterId =
  /^(?:-(\d{1,3})(?![\d.]?\d))?[\]】]?((?:\s?[[(（][^\])）]{1,80}[\])）]){0,3})[^\w\s:：|–—.,)\u00C0-\u1FFF\u3040-\uD7FF-]{0,4}\s*([:：|–—]|-(?=\s)|[.)](?=\s|$))?\s*/;

export function requirementLines(markdown: Markdown): RequirementLine[] {
  const found: RequirementLine[] = [];
  let trail: Line[] = [];
  let label: Line | undefined;
  for (const [index, line] of markdown.lines.entries()) {
    if (line.kind === "heading") trail = trail.filter(({ level }) => level < line.level);
    const start = readStart(line);
    if (start) {
      const announced = trail.some(({ level, text }) => requirementsHeading.test(text) && !isTitle(level, text));
      const chapter = trail.find(({ level }) => level === 2) ?? trail[0];
      const above = [...trail.filter(({ level, text }) => !isTitle(level, text)), ...(label ? [label] : [])];
      const tags = line.text.match(/[[(][^[\]()]{1,40}[\])]/g) ?? [];
      const deferred = [...above.map(({ text }) => text), ...tags, ...(line.cells?.slice(2) ?? [])].some((text) =>
        putOff.test(text),
      );
      found.push({ ...start, markdown, index, line, section: trail.at(-1), chapter, announced, deferred });
    }
    if (line.kind === "heading") label = undefined;
    else if (!start && line.kind === "paragraph" && isBold(line)) label = line;
    if (line.kind === "heading") trail.push(line);
  }
  return found;
}

function isTitle(level: number, text: string): boolean {
  return level === 1 && /product|PRD|document/i.test(text);
}

function readStart(line: Line): Pick<RequirementLine, "id" | "family" | "form" | "marked" | "part"> | undefined {
  const found = splitDefinition(line.text.slice(0, 400));
  if (!found) return undefined;
  const { id, family, part, separator, text } = found;
  const listsMore = /^[,，、/&+]/.test(text) || leadingRequirementId(text.replace(/^(?:[-~〜] ?|and |to )/, ""));
  if (listsMore && !/[:：|]/.test(separator)) return undefined;
  if (line.kind === "row" && !(separator && text)) return undefined;
  if (line.kind === "continuation" && !/[:：]/.test(separator) && !line.raw.startsWith("**")) return undefined;
  const marked = separator !== "" || line.kind === "heading" || /^\*\*[^*]{1,30}\*\*(?:$| [^a-z])/.test(line.raw);
  const kind = line.kind === "continuation" ? "paragraph" : line.kind;
  return { id, family, part, marked, form: `${kind} ${separator.replace("：", ":")}` };
}

interface Definition {
  id: string;
  family: string;
  part?: number;
  /** Such as `[MVP]`. */
  tags: string;
  separator: string;
  text: string;
}

export function splitDefinition(text: string): Definition | undefined {
  const found = leadingRequirementId(text.replace(lead, ""));
  if (!found) return undefined;
  const [all = "", part, tags = "", separator = ""] = afterId.exec(found.rest) ?? [];
  const { id, family } = found;
  return { id, family, part: part ? Number(part) : undefined, tags, separator, text: found.rest.slice(all.length) };
}
