import { readDeclaration, rowDeclaration } from "../dependencies/declarations.js";
import type { Declarations } from "../dependencies/dependencies.js";
import type { Epic } from "../model.js";
import type { WrittenStory } from "../stories/stories.js";
import { addTo, best, distinct, groupBy } from "../text/collections.js";
import type { Line } from "../text/line.js";
import type { Markdown } from "../text/markdown.js";
import { compareNaturally } from "../text/plain.js";
import { type Coverage, type Readers, readCoverage } from "./coverage.js";
import type { EpicsSource } from "./find-epics.js";
import type { Entry, Outline, StoryEntry } from "./outline.js";
import type { OwnNumbering } from "./own-numbering.js";

export interface EpicsReading {
  epics: Epic[];
  stories: WrittenStory[];
  /** Those of epics, and those that tables make for stories. */
  declarations: Declarations;
}

export function readEpics(source: EpicsSource, readers: Readers, { ids: ownIds }: OwnNumbering): EpicsReading {
  const lines = source.files.flatMap((markdown) => markdown.lines);
  const isTraced = ({ file }: Markdown): boolean => !ownIds.has(file);
  const coverage = readCoverage(
    source.files.filter(isTraced).flatMap((markdown) => markdown.lines),
    { epics: source.epics.filter(({ markdown }) => isTraced(markdown)), stories: source.stories },
    readers,
  );
  return {
    epics: distinctEpics(source, coverage),
    stories: inFileOrder(source.stories).map((entry) => writtenStory(entry, coverage, readers)),
    declarations: sharedDeclarations(source, lines, readers),
  };
}

function writtenStory(entry: StoryEntry, coverage: Coverage, { citations, references }: Readers): WrittenStory {
  const { id, epic, title, text, criteria, detailed, markdown, head, body } = entry;
  const cited = citations([head, ...body].map((line) => line.text).join(" "));
  const requirements = [...cited, ...(coverage.stories.get(id) ?? [])];
  const place = { file: markdown.file, line: head.line };
  const declaration = readDeclaration(body, references);
  return { id, epic, title, text, criteria, detailed, ...place, inEpics: true, requirements, declaration };
}

function sharedDeclarations({ epics }: Outline, lines: Line[], { references }: Readers): Declarations {
  const declarations: Declarations = { stories: new Map(), epics: new Map() };
  for (const { id, body } of epics) addTo(declarations.epics, id, readDeclaration(body, references));
  for (const line of lines) {
    const declaration = rowDeclaration(line, references);
    const [subject] = declaration ? references(line.cells?.[0] ?? "") : [];
    if (!declaration || !subject) continue;
    addTo(subject.kind === "epic" ? declarations.epics : declarations.stories, subject.id, declaration);
  }
  return declarations;
}

/** An epic is often written twice: in a list, and then in full. */
function distinctEpics(outline: Outline, coverage: Coverage): Epic[] {
  const entries = outline.epics.length > 0 ? inFileOrder(outline.epics) : impliedEpics(outline);
  return [...groupBy(entries, ({ id }) => id)].flatMap(([id, all]): Epic[] => {
    const entry = best(all.toReversed(), ({ head, separated }) => [head.kind === "heading", separated, -head.level]);
    const requirements = distinct(coverage.epics.get(id) ?? []);
    return entry ? [{ id, title: entry.title, file: entry.markdown.file, line: entry.head.line, requirements }] : [];
  });
}

/** Stories with no epic heading above them still imply their epics. */
function impliedEpics({ stories }: Outline): Entry[] {
  return stories.filter(({ epic }) => epic).map((story) => ({ ...story, id: story.epic, title: "" }));
}

/** Files have no order of their own, so they go by the first id in each. Inside a file, the written order holds. */
function inFileOrder<T extends Entry>(entries: T[]): T[] {
  const files = [...groupBy(entries, ({ markdown }) => markdown.file).values()];
  return files.sort(([a], [b]) => compareNaturally(a?.id ?? "", b?.id ?? "")).flat();
}
