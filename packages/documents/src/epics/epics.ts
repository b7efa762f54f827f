import { readDeclaration, rowDeclaration } from "../dependencies/declarations.js";
import type { Declarations } from "../dependencies/dependencies.js";
import type { Epic } from "../model.js";
import type { WrittenStory } from "../stories/stories.js";
import { titleWithCode } from "../text/code.js";
import { addTo, best, distinct, groupBy } from "../text/collections.js";
import type { Markdown } from "../text/markdown.js";
import { compareNaturally } from "../text/plain.js";
import { type Coverage, type Readers, readCoverage, readDeferred } from "./coverage.js";
import type { EpicsSource } from "./find-epics.js";
import type { Entry, Outline, StoryEntry } from "./outline.js";
import type { OwnNumbering } from "./own-numbering.js";

export interface EpicsReading {
  epics: Epic[];
  stories: WrittenStory[];
  /** The requirements that the coverage map puts off. */
  deferred: Set<string>;
  /** Those of epics, and those that tables make for stories. */
  declarations: Declarations;
}

export function readEpics(source: EpicsSource, readers: Readers, { ids: ownIds }: OwnNumbering): EpicsReading {
  const isTraced = ({ file }: Markdown): boolean => !ownIds.has(file);
  const coverage = readCoverage(
    source.files.filter(isTraced).flatMap((markdown) => markdown.lines),
    { epics: source.epics.filter(({ markdown }) => isTraced(markdown)), stories: source.stories },
    readers,
  );
  return {
    epics: distinctEpics(source, coverage),
    stories: inFileOrder(source.stories).map((entry) => writtenStory(entry, coverage, readers)),
    deferred: readDeferred(
      source.files.filter(isTraced).flatMap(({ lines }) => lines),
      readers,
    ),
    declarations: sharedDeclarations(source, readers),
  };
}

function writtenStory(entry: StoryEntry, coverage: Coverage, { citations, references }: Readers): WrittenStory {
  const { id, epic, title, text, criteria, groups, detailed, markdown, head, body } = entry;
  const cited = citations([head, ...body].map((line) => line.text).join(" "));
  const requirements = [...cited, ...(coverage.stories.get(id) ?? [])];
  const place = { file: markdown.file, line: head.line };
  const declaration = readDeclaration(markdown.file, body, references);
  return {
    id,
    epic,
    title,
    text,
    head,
    criteria,
    groups,
    detailed,
    ...place,
    inEpics: true,
    requirements,
    declaration,
  };
}

function sharedDeclarations({ epics, files }: EpicsSource, { references }: Readers): Declarations {
  const declarations: Declarations = { stories: new Map(), epics: new Map() };
  for (const { id, markdown, body } of epics) {
    addTo(declarations.epics, id, readDeclaration(markdown.file, body, references));
  }
  for (const { file, lines } of files) {
    for (const line of lines) {
      const declaration = rowDeclaration(file, line, references);
      const [subject] = declaration ? references(line.cells?.[0] ?? "") : [];
      if (!declaration || !subject) continue;
      addTo(subject.kind === "epic" ? declarations.epics : declarations.stories, subject.id, declaration);
    }
  }
  return declarations;
}

/** An epic is often written twice: in a list, and then in full. */
function distinctEpics(outline: Outline, coverage: Coverage): Epic[] {
  const entries = outline.epics.length > 0 ? inFileOrder(outline.epics) : impliedEpics(outline);
  return [...groupBy(entries, ({ id }) => id)].flatMap(([id, all]): Epic[] => {
    const entry = best(all.toReversed(), ({ head, separated }) => [head.kind === "heading", separated, -head.level]);
    const requirements = distinct(coverage.epics.get(id) ?? []);
    return entry
      ? [
          {
            id,
            title: titleWithCode(entry.title, entry.head),
            file: entry.markdown.file,
            line: entry.head.line,
            requirements,
          },
        ]
      : [];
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
