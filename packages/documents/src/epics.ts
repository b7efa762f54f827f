import { addTo, best, distinct, groupBy } from "./collections.js";
import { type Readers, readCoverage } from "./coverage.js";
import { type Declaration, readDeclaration, rowDeclaration } from "./declarations.js";
import type { Declarations } from "./dependencies.js";
import { type Grammar, learnGrammar } from "./grammar.js";
import type { Markdown } from "./markdown.js";
import type { Epic } from "./model.js";
import { type Entry, type Outline, readOutline } from "./outline.js";
import { compareNaturally } from "./plain.js";
import type { WrittenStory } from "./stories.js";

export interface EpicsSource extends Outline {
  grammar: Grammar;
  files: Markdown[];
  /** They are written inside the PRD. */
  embedded: boolean;
}

/** The epics document's outline or, if it has no stories and the PRD has, the PRD's. */
export function findEpics(own: Markdown[], prd: Markdown[]): EpicsSource {
  const separate = outlineOf(own, false);
  if (separate.stories.length > 0) return separate;
  const inside = outlineOf(prd, true);
  const specified = inside.stories.filter(({ criteria }) => criteria.length > 0).length;
  // A PRD may sketch stories in a list, or number its features as if they were stories.
  const headed = !inside.grammar.guessed && inside.stories.some(({ head }) => head.kind === "heading");
  if (!headed && specified * 2 <= inside.stories.length) return separate;
  const holders = new Set([...inside.epics, ...inside.stories].map(({ markdown }) => markdown));
  return { ...inside, files: prd.filter((markdown) => holders.has(markdown)) };
}

function outlineOf(files: Markdown[], embedded: boolean): EpicsSource {
  const grammar = learnGrammar(files);
  return { ...readOutline(files, grammar), grammar, files, embedded };
}

export interface EpicsReading {
  epics: Epic[];
  stories: WrittenStory[];
  /** Those of epics, and those that tables make for stories. */
  declarations: Declarations;
}

export function readEpics(source: EpicsSource, readers: Readers): EpicsReading {
  const lines = source.files.flatMap((markdown) => markdown.lines);
  const coverage = readCoverage(lines, source, readers);
  const stories = inFileOrder(source.stories).map(({ id, epic, title, text, criteria, markdown, head, body }) => ({
    id,
    epic,
    title,
    text,
    criteria,
    file: markdown.file,
    line: head.line,
    inEpics: true,
    detailed: body.some(({ kind }) => kind !== "rule"),
    requirements: [
      ...[head, ...body].flatMap((line) => readers.citations(line.text)),
      ...(coverage.stories.get(id) ?? []),
    ],
    declaration: readDeclaration(body, readers.references),
  }));

  const declarations: Declarations = {
    stories: new Map<string, Declaration[]>(),
    epics: new Map<string, Declaration[]>(),
  };
  for (const { id, body } of source.epics) addTo(declarations.epics, id, readDeclaration(body, readers.references));
  for (const line of lines) {
    const declaration = rowDeclaration(line, readers.references);
    const [subject] = declaration ? readers.references(line.cells?.[0] ?? "") : [];
    if (declaration && subject)
      addTo(subject.kind === "epic" ? declarations.epics : declarations.stories, subject.id, declaration);
  }

  // Stories with no epic heading above them still imply their epics.
  const entries = source.epics.length > 0 ? inFileOrder(source.epics) : impliedEpics(source);
  const epics = [...groupBy(entries, ({ id }) => id)].flatMap(([id, all]): Epic[] => {
    const entry = best(all.toReversed(), ({ head, separated }) => [head.kind === "heading", separated, -head.level]);
    const requirements = distinct(coverage.epics.get(id) ?? []);
    return entry ? [{ id, title: entry.title, file: entry.markdown.file, line: entry.head.line, requirements }] : [];
  });
  return { epics, stories, declarations };
}

function impliedEpics({ stories }: Outline): Entry[] {
  return stories.filter(({ epic }) => epic).map((story) => ({ ...story, id: story.epic, title: "" }));
}

/** Files have no order of their own, so they go by the lowest id in each. Inside a file, the written order holds. */
function inFileOrder<T extends Entry>(entries: T[]): T[] {
  const files = [...groupBy(entries, ({ markdown }) => markdown.file).values()];
  return files.sort(([a], [b]) => compareNaturally(a?.id ?? "", b?.id ?? "")).flat();
}
