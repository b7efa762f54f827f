import type { Diagnostic } from "@bmad/core";
import { type Declaration, readDeclaration } from "../dependencies/declarations.js";
import { type Readers, requirementLists } from "../epics/coverage.js";
import type { SourceText, StoryFile } from "../model.js";
import { endOf, labelOf } from "../text/labels.js";
import type { Line } from "../text/line.js";
import { parseMarkdown } from "../text/markdown.js";
import { statusLabel } from "../text/vocabulary.js";
import { readCriteria } from "./criteria.js";
import { readStatus } from "./status.js";
import { normalizeStoryId, possibleStoryIds } from "./story-ids.js";

export interface StoryFileReading {
  id: string;
  /** Without folder or extension. */
  name: string;
  title: string;
  line: number;
  file: StoryFile;
  /** The status as written. */
  value?: string;
  head?: Line;
  criteria: string[];
  parts: Line[][];
  requirements: string[];
  declaration: Declaration;
  /** It is a story even if no other file knows its id, and not a note about one. */
  standsAlone: boolean;
  diagnostics: Diagnostic[];
}

export function readStoryFile(source: SourceText, known: Set<string>, readers: Readers): StoryFileReading | undefined {
  const { frontmatter, written, lines, diagnostics } = parseMarkdown({
    path: source.path,
    text: withoutRecord(source.text),
  });
  const name = source.path.slice(source.path.lastIndexOf("/") + 1).replace(/\.\w+$/, "");
  const heading = lines.find(({ kind }) => kind === "heading");
  const titled = heading && readers.grammar.storyTitle(heading);
  const headed = titled?.separated ? titled.id : undefined;
  const readings = [name, ...possibleStoryIds(name), headed];
  const id = readings.find((reading) => reading && known.has(reading)) ?? headed ?? normalizeStoryId(name);
  if (!id) return undefined;

  const body = lines.filter((line) => line !== heading || !(titled || line.level === 1));
  const { criteria, parts, end } = readCriteria(body);
  const notesFrom = end || body.length;
  const { value, line: statusLine } =
    findStatus([...frontmatter, ...body], frontmatter.length + notesFrom) ??
    statusInHeader(written, body) ??
    statusInFooter(body) ??
    statusInRecord(source) ??
    {};
  const status = value === undefined ? undefined : readStatus(value);
  // The notes after the criteria grow as the story is built, and mention much that it does not cover.
  const specified = [...frontmatter, ...lines].filter(({ line }) => line < (body[notesFrom]?.line ?? Infinity));
  const citing = [specified.map(({ text }) => text).join(" "), ...requirementLists(body.slice(notesFrom))];
  const requirements = citing.flatMap(readers.citations);
  const citations = (requirements.length > 0 ? [...frontmatter, ...lines] : []).flatMap(({ text, line }) =>
    readers.citations(text).map((cited) => ({ id: cited, file: source.path, line })),
  );
  return {
    id,
    name,
    head: heading,
    title: titled?.title ?? titleOf(frontmatter) ?? heading?.text ?? name,
    line: heading?.line ?? 1,
    file: { path: source.path, text: source.text, status, statusLine, citations },
    value,
    criteria,
    parts,
    requirements,
    declaration: readDeclaration(
      source.path,
      [...frontmatter, ...body],
      readers.references,
      frontmatter.length + notesFrom,
    ),
    standsAlone: (criteria.length > 0 || status !== undefined) && (titled !== undefined || /^\d|story/i.test(name)),
    diagnostics,
  };
}

/** The log of building and reviewing a story says nothing of what it must do, and is much of its file. */
function withoutRecord(text: string): string {
  const record = text.search(/^## (?:Dev Agent Record|QA Results|Senior Developer Review)/m);
  return record < 0 ? text : text.slice(0, record);
}

function titleOf(frontmatter: Line[]): string | undefined {
  const title = frontmatter.map(labelOf).find((label) => label?.name === "title")?.value;
  return title?.replace(/^(["'])(.*)\1$/, "$2");
}

/** Some templates nest the status in YAML, or put it on one line with other facts, where we must not write. */
function statusInHeader(written: string[], body: Line[]): { value: string; line?: number } | undefined {
  const sections = body.filter(({ level }) => level === 2);
  const header = written.slice(0, Math.min(sections[1]?.line ?? Infinity, 40));
  for (const [index, text] of header.entries()) {
    const [, nested] = /^\s*status: *["']?([^"'#]+)/.exec(text) ?? [];
    if (nested && readStatus(nested)) return { value: nested.trim(), line: index + 1 };
    const [, shared] = /[|·•] *\**status\**:\** *([^|·•]+)/i.exec(text.slice(0, 500)) ?? [];
    if (shared && readStatus(shared)) return { value: shared.trim() };
  }
  return undefined;
}

/** Others end with the story's facts, below a rule and under no heading of their own. */
function statusInFooter(body: Line[]): { value: string; line: number } | undefined {
  const footers: Line[] = [];
  let isBelowRule = false;
  for (const line of body) {
    if (line.kind === "rule" || line.kind === "heading") isBelowRule = line.kind === "rule";
    else if (isBelowRule) footers.push(line);
  }
  const status = findStatus(footers, footers.length);
  return status && readStatus(status.value) ? status : undefined;
}

/** Or it is only in a section of the developer's record. A review's status is the review's own. */
function statusInRecord(source: SourceText): { value: string; line: number } | undefined {
  if (!/^### Status\b/im.test(source.text)) return undefined;
  const { lines } = parseMarkdown(source);
  const start = lines.findIndex(({ level, text }) => level === 2 && text === "Dev Agent Record");
  const record = start < 0 ? [] : lines.slice(start + 1, endOf(lines, start));
  const heading = record.findIndex(({ level, text }) => level === 3 && statusLabel.test(text));
  const status = heading < 0 ? undefined : findStatus(record.slice(heading), 1);
  return status && readStatus(status.value) ? status : undefined;
}

/** The first status is the story's. Among the notes only a top section is, since reviews add statuses of their own. */
export function findStatus(lines: Line[], notesFrom: number): { value: string; line: number } | undefined {
  for (const [index, line] of lines.entries()) {
    if (index >= notesFrom && !(line.kind === "heading" && line.level <= 2)) continue;
    const label = labelOf(line);
    if (!label || !statusLabel.test(label.name)) continue;
    if (label.value) return { value: label.value, line: line.line };
    const next = lines[index + 1];
    if (!next || next.kind === "heading") continue;
    // Other facts, such as a date or the progress, may stand above the status in its section.
    for (const fact of lines.slice(index + 1, index + 5)) {
      const inner = fact.kind === "heading" ? undefined : labelOf(fact);
      if (!inner) break;
      if (statusLabel.test(inner.name)) return { value: inner.value, line: fact.line };
    }
    return { value: next.text, line: next.line };
  }
  return undefined;
}
