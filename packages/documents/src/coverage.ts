import { addTo } from "./collections.js";
import type { Grammar } from "./grammar.js";
import { labelOf } from "./labels.js";
import type { Line } from "./markdown.js";
import type { Entry, Outline } from "./outline.js";
import { ornaments } from "./plain.js";
import type { Reference, ReferenceReader } from "./references.js";
import { type CitationReader, leadingRequirementId } from "./requirement-ids.js";
import { epicOf } from "./story-ids.js";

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
  const coverage: Coverage = { epics: new Map(), stories: new Map() };
  const inStories = new Set(stories.flatMap(({ body }) => body));
  const order = stories.map(({ id }) => id);
  const positions = new Map(order.map((id, position) => [id, position]));
  const epicColumn = new RegExp(`(?:${readers.grammar.words.epic})`, "i");
  const mapped = new Set<Line>();
  const cover = (kind: keyof Coverage, id: string, requirements: string[]): void => {
    for (const requirement of requirements) addTo(coverage[kind], id, requirement);
  };

  for (const line of lines) {
    if (inStories.has(line) || (!line.cells && !startsWithId(line.text))) continue;
    const { requirements, targets } = line.cells ? readRow(line, epicColumn, readers) : readMapLine(line, readers);
    if (requirements.length > 0 && targets.length > 0) mapped.add(line);
    for (const { kind, id, through = id } of requirements.length > 0 ? targets : []) {
      if (kind === "epic") for (const epic of epicsFrom(id, through)) cover("epics", epic, requirements);
      if (kind !== "story" || !positions.has(id)) continue;
      for (const story of order.slice(positions.get(id), (positions.get(through) ?? positions.get(id) ?? 0) + 1)) {
        cover("stories", story, requirements);
        cover("epics", epicOf(story), requirements);
      }
    }
  }
  for (const epic of epics) cover("epics", epic.id, ownList(epic, mapped, readers.citations));
  return coverage;
}

function epicsFrom(first: string, last: string): string[] {
  const length = Number(last) - Number(first) + 1;
  return length > 1 && length < 100 ? Array.from({ length }, (_, offset) => `${Number(first) + offset}`) : [first];
}

/** A line that is an id and more, or a label whose value is: `FR1: ...`, `FRs covered: FR1, FR4`. */
export function listsRequirements(line: Line): boolean {
  return startsWithId(line.text) || startsWithId(labelOf(line)?.value ?? "");
}

function startsWithId(text: string): boolean {
  return leadingRequirementId(text.slice(0, 80).replace(lead, "")) !== undefined;
}

/** Where an epic lists what it covers, its other mentions of requirements are only talk. */
function ownList({ head, body }: Entry, mapped: Set<Line>, citations: CitationReader): string[] {
  const own = body.filter((line) => !mapped.has(line));
  let listing = false;
  const lists = own.filter((line) => {
    listing = listsRequirements(line) || (listing && line.kind === "continuation");
    return listing;
  });
  return [head, ...(lists.length > 0 ? lists : own)].flatMap(({ text }) => citations(text));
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
  const all = references(value);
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
