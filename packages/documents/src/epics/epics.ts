import { type Declaration, emptyDeclaration, readDeclaration } from "../dependencies/declarations.js";
import type { Declarations } from "../dependencies/dependencies.js";
import { sharedDeclarations } from "../dependencies/shared-declarations.js";
import type { Epic, Hold } from "../model.js";
import { repeatsTitle } from "../sprint/key-fit.js";
import type { WrittenStory } from "../stories/merged-story.js";
import { titleWithCode } from "../text/code.js";
import { best, distinct, groupBy } from "../text/collections.js";
import { labelOf } from "../text/labels.js";
import type { Markdown } from "../text/markdown.js";
import { compareNaturally } from "../text/plain.js";
import { dependencyLabel } from "../text/vocabulary.js";
import { type Coverage, type Readers, readCoverage, readDeferred } from "./coverage.js";
import type { EpicsSource } from "./find-epics.js";
import type { Grammar } from "./grammar.js";
import { sectionOf } from "./listed-stories.js";
import {
  doneEpicHold,
  finishedInTables,
  finishedStatus,
  holdOfMark,
  isArchive,
  markedHold,
  releaseReader,
} from "./marks.js";
import type { Entry, Outline, StoryEntry } from "./outline.js";
import type { OwnNumbering } from "./own-numbering.js";

export interface EpicsReading {
  /** Each epic once for each file that has it, the likeliest first. */
  epics: Epic[][];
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
  const list = epicList(source);
  const footers = storiesAboveFooters(source.stories);
  const entries = groupBy(source.epics, ({ id }) => id);
  const epicHolds = new Map(source.epics.map((epic) => [epic, markedHold(epic, "Its epic") ?? doneEpicHold(epic)]));
  const inTables = new Map(source.files.map((markdown) => [markdown, finishedInTables(markdown.lines)]));
  // A superseded epic may share its number with the one that replaced it, so another file must repeat the title too.
  const findEpicsOf = (story: StoryEntry): Entry[] => {
    const all = entries.get(story.epic) ?? [];
    const own = all.filter(({ markdown }) => markdown === story.markdown || markdown === list[0]?.markdown);
    const isSame = ({ title, markdown }: Entry): boolean =>
      repeatsTitle(title, own[0]?.title ?? "") && !isArchive(markdown.file);
    return distinct([...own, ...all.filter(isSame)]);
  };
  const sections = [...groupBy(source.stories, sectionOf)];
  const bySection = new Map(sections.map(([section, [first]]) => [section, first && findEpicsOf(first)]));
  const epicsOf = (story: StoryEntry): Entry[] => bySection.get(sectionOf(story)) ?? [];
  const stories = inFileOrder(source.stories, list);
  const declarations = sharedDeclarations(
    { ...source, stories, epics: inFileOrder(source.epics, list) },
    readers,
    footers,
  );
  const deferred = (subject: "It" | "Its epic", said: Declaration[] = []): Hold[] =>
    said.flatMap(({ deferral }) => (deferral ? holdOfMark(deferral, subject) : []));
  const holdOf = (story: StoryEntry): Hold | undefined =>
    [
      markedHold(story, "It"),
      ...epicsOf(story).map((epic) => epicHolds.get(epic)),
      ...deferred("It", declarations.stories.get(story.id)),
      ...deferred("Its epic", declarations.epics.get(story.epic)),
    ].find(Boolean);
  const readRelease = releaseReader(source.files);
  const releases = new Map(source.epics.map((epic) => [epic, readRelease(epic)]));
  return {
    epics: epicVersions(source, coverage, readers.grammar),
    stories: stories.map((entry) => ({
      ...writtenStory(entry, coverage, readers),
      status: finishedStatus(entry) ?? inTables.get(entry.markdown)?.get(entry.id),
      hold: holdOf(entry),
      release: [readRelease(entry), ...epicsOf(entry).map((epic) => releases.get(epic))].find(Boolean),
      ...(footers.has(entry) && { declaration: emptyDeclaration() }),
    })),
    deferred: readDeferred(
      source.files.filter(isTraced).flatMap(({ lines }) => lines),
      readers,
    ),
    declarations,
  };
}

function writtenStory(entry: StoryEntry, coverage: Coverage, { citations, references }: Readers): WrittenStory {
  const { id, epic, title, text, criteria, parts, detailed, isNewlyRead, markdown, head, body } = entry;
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
    parts,
    detailed,
    isNewlyRead,
    ...place,
    inEpics: true,
    requirements,
    declaration,
  };
}

/** Where an epic's stories are bare headings, what stands under the last one is about the whole epic. */
function storiesAboveFooters(stories: StoryEntry[]): Set<StoryEntry> {
  const groups = [...groupBy(stories, sectionOf).values()];
  const isBare = ({ head, body }: StoryEntry): boolean => head.kind === "heading" && body.length === 0;
  const startsWithPrerequisites = ({ body: [first], criteria }: StoryEntry): boolean =>
    criteria.length === 0 && dependencyLabel.test((first && labelOf(first)?.name) ?? "");
  return new Set(
    groups
      .filter((all) => all.length > 1 && all.slice(0, -1).every(isBare))
      .flatMap((all) => all.slice(-1).filter(startsWithPrerequisites)),
  );
}

/** An epic is often written twice in a file: in a list, and then in full. */
function epicVersions(outline: Outline, coverage: Coverage, { words }: Grammar): Epic[][] {
  const entries = outline.epics.length > 0 ? inFileOrder(outline.epics, epicList(outline)) : impliedEpics(outline);
  const suffix = new RegExp(` (?:[-–—:] (?:${words.story})|\\((?:${words.story})\\))$`, "i");
  const likeliest = (all: Entry[]): Entry | undefined =>
    best(all.toReversed(), ({ head, separated }) => [head.kind === "heading", separated, -head.level]);
  return [...groupBy(entries, ({ id }) => id)].map(([id, all]) => {
    const inFiles = [...groupBy(all, ({ markdown }) => markdown.file).values()];
    const requirements = distinct(coverage.epics.get(id) ?? []);
    return distinct([all, ...inFiles].flatMap((some) => likeliest(some) ?? [])).map(({ title, head, markdown }) => ({
      id,
      title: titleWithCode(title, head).replace(suffix, ""),
      file: markdown.file,
      line: head.line,
      requirements,
    }));
  });
}

/** Stories with no epic heading above them still imply their epics. */
function impliedEpics({ stories }: Outline): Entry[] {
  return stories.filter(({ epic }) => epic).map((story) => ({ ...story, id: story.epic, title: "" }));
}

/** The entries of a shard that has no stories, and lists every epic that has some. */
function epicList({ epics, stories }: Outline): Entry[] {
  const withStories = new Set(stories.map(({ markdown }) => markdown));
  const needed = distinct(stories.map(({ epic }) => epic));
  const lists = groupBy(
    epics.filter(({ markdown, head }) => !withStories.has(markdown) && head.kind === "heading"),
    ({ markdown }) => markdown.file,
  );
  const isWhole = (list: Entry[]): boolean => needed.every((epic) => list.some(({ id }) => id === epic));
  return needed.length > 1 ? ([...lists.values()].find(isWhole) ?? []) : [];
}

/** Files go by the list of epics, or else by the first id in each. Inside a file, the written order holds. */
function inFileOrder<T extends Entry & { epic?: string }>(entries: T[], list: Entry[]): T[] {
  const files = [...groupBy(entries, ({ markdown }) => markdown.file).values()];
  const place = (entry: T | undefined): number => list.findIndex(({ id }) => id === (entry?.epic ?? entry?.id));
  return files.sort(([a], [b]) => place(a) - place(b) || compareNaturally(a?.id ?? "", b?.id ?? "")).flat();
}
