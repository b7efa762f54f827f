import type { Reference, ReferenceReader } from "../dependencies/references.js";
import { type CitationReader, leadingRequirementId } from "../requirements/requirement-ids.js";
import { addTo } from "../text/collections.js";
import { labelOf } from "../text/labels.js";
import { hasBoldLabel, type Line, looseLine, statementsOf } from "../text/line.js";
import { ornaments } from "../text/plain.js";
import { putOff } from "../text/vocabulary.js";
import type { Grammar } from "./grammar.js";
import type { Entry, Outline } from "./outline.js";

/** Requirement ids, by the id of the epic or story that the epics document gives them to. */
export interface Coverage {
  epics: Map<string, string[]>;
  stories: Map<string, string[]>;
}

export interface Readers {
  grammar: Grammar;
  citations: CitationReader;
  references: ReferenceReader;
}

const lead = new RegExp(`^${ornaments}`);

/** Reads the coverage map and each epic's own list. An inventory names no epic, so it covers nothing. */
export function readCoverage(lines: Line[], { epics, stories }: Outline, readers: Readers): Coverage {
  const inStories = new Set(stories.flatMap(({ body }) => body));
  const written = readMap(
    lines.filter((line) => !inStories.has(line)),
    readers,
  );
  const map = written.size > 0 ? written : readMap(fencedMap(lines), readers);
  const positions = new Map(stories.map(({ id }, position) => [id, position]));
  const coverage: Coverage = { epics: new Map(), stories: new Map() };
  const cover = (kind: keyof Coverage, id: string, requirements: string[]): void => {
    for (const requirement of requirements) addTo(coverage[kind], id, requirement);
  };

  for (const { requirements, targets } of map.values()) {
    for (const { kind, id, through = id } of targets) {
      if (kind === "epic") for (const epic of epicsFrom(id, through)) cover("epics", epic, requirements);
      const first = kind === "story" ? positions.get(id) : undefined;
      for (const story of first === undefined ? [] : stories.slice(first, (positions.get(through) ?? first) + 1)) {
        cover("stories", story.id, requirements);
        cover("epics", story.epic, requirements);
      }
    }
  }
  for (const epic of epics) cover("epics", epic.id, ownList(epic, map, readers.citations));
  return coverage;
}

/** Reads the lines of a coverage map such as `FR2-FR3: Post-MVP`, which say so first and name no epic. */
export function readDeferred(lines: Line[], { citations }: Readers): Set<string> {
  return new Set(
    lines.flatMap(({ text }) => {
      const [ids = "", ...values] = startsWithId(text) ? text.split(/[:：→|]|[-=]>| [-–—] (?!N?FR)/) : [];
      return values.some((value) => putOff.exec(value.replace(/^\W+/, "").trim())?.index === 0) ? citations(ids) : [];
    }),
  );
}

function readMap(lines: Line[], readers: Readers): Map<Line, Mapping> {
  const epicColumn = new RegExp(readers.grammar.words.epic, "i");
  const map = new Map<Line, Mapping>();
  for (const line of lines.filter(({ cells, text }) => cells ?? startsWithId(text))) {
    const mapping = line.cells ? readRow(line, epicColumn, readers) : readMapLine(line, readers);
    if (mapping.requirements.length > 0 && mapping.targets.length > 0) map.set(line, mapping);
  }
  return map;
}

/** BMAD's instructions show the map in a code fence, and many plans copy the fence with it. */
function fencedMap(lines: Line[]): Line[] {
  const fence = lines.find(({ kind }, index) => {
    const above = lines[index - 1];
    return kind === "code" && above?.kind === "heading" && /\bFRs?\b|coverage/i.test(above.text);
  });
  return fence?.raw.split("\n").map((text) => looseLine(text, fence.line, "paragraph", 0)) ?? [];
}

function epicsFrom(first: string, last: string): string[] {
  const length = Number(last) - Number(first) + 1;
  return length > 1 && length < 100 ? Array.from({ length }, (_, offset) => `${Number(first) + offset}`) : [first];
}

/** The texts of `FR1: ...` and `FRs covered: FR1, FR4`, with their wrapped lines, but no sentence about a requirement. */
export function requirementLists(lines: Line[]): string[] {
  const isLabel = (line: Line): boolean => hasBoldLabel(line) || /^N?FRs? \D{0,20}[:：]/.test(line.text);
  return statementsOf(lines, isLabel).flatMap((statement) => {
    const line = { ...statement[0], text: statement.map(({ text }) => text).join(" ") };
    const isSentence = line.kind === "paragraph" && /^\S+ (?!and|to|through)[a-z]/.test(line.text);
    return (startsWithId(line.text) && !isSentence) || startsWithId(labelOf(line)?.value ?? "") ? [line.text] : [];
  });
}

function startsWithId(text: string): boolean {
  return leadingRequirementId(text.slice(0, 80).replace(lead, "")) !== undefined;
}

/** Where an epic lists what it covers, its other mentions of requirements are only talk. */
function ownList({ head, body }: Entry, mapped: Map<Line, Mapping>, citations: CitationReader): string[] {
  const own = body.filter((line) => !mapped.has(line));
  const lists = requirementLists(own);
  return [head.text, ...(lists.length > 0 ? lists : own.map(({ text }) => text))].flatMap(citations);
}

interface Mapping {
  requirements: string[];
  targets: Reference[];
}

/** `FR7: Epic 2 - note`, `FR1-4 → Story 2.1, 2.3` or `FR7: Export a report (Epic 2)`. */
function readMapLine({ text }: Line, { citations, references }: Readers): Mapping {
  const split = /[:：→]|[-=]>| [-–—] (?!N?FR)/.exec(text);
  if (!split) return { requirements: [], targets: [] };
  const value = text.slice(split.index + split[0].length);
  const all = references(value).filter(({ unclear }) => !unclear);
  const listed = references(value.split(/ [-–—] (?=\D)(?!stor)/i)[0] ?? "").filter((reference) => reference.listed);
  return { requirements: citations(text.slice(0, split.index)), targets: listed.length > 0 ? listed : all };
}

function readRow({ cells = [], header = [] }: Line, epicColumn: RegExp, { citations, references }: Readers): Mapping {
  const requirements = cells.filter(startsWithId).flatMap(citations);
  if (requirements.length === 0) return { requirements, targets: [] };
  const targets = cells.flatMap((cell, column) => {
    const bareEpic = /^E?\d+(?![.\d])/.test(cell) && epicColumn.test(header[column] ?? "");
    return references(bareEpic ? `Epic ${cell}` : cell).filter(({ listed }) => listed);
  });
  return { requirements, targets };
}
