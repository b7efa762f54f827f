import { addTo } from "./collections.js";
import type { Readers } from "./coverage.js";
import { emptyDeclaration } from "./declarations.js";
import { resolveDependencies } from "./dependencies.js";
import { buildDocument, type DocumentParts } from "./document.js";
import { type EpicsSource, findEpics, readEpics } from "./epics.js";
import { type Markdown, parseMarkdown } from "./markdown.js";
import { type DocumentKind, documentKinds, type Plan, type SourceText } from "./model.js";
import { referenceReader } from "./references.js";
import { citationReader } from "./requirement-ids.js";
import { readRequirements } from "./requirements.js";
import { readSprint, type SprintReading } from "./sprint.js";
import { mergeStories, type WrittenStory } from "./stories.js";
import { readStoryFile } from "./story-file.js";
import { epicOf } from "./story-ids.js";
import { type ListedStory, readStoryList } from "./story-list.js";

export interface PlanSources {
  /** Each document's file or shards. Without `epics`, they are looked for in the PRD. */
  documents: Partial<Record<DocumentKind, SourceText[]>>;
  sprint?: SourceText;
  stories?: SourceText[];
  /** A spec's `stories.yaml`. It is used if no epics define stories. */
  storyList?: SourceText;
  /** What to call a document of several files. The default is its index, or else its folder. */
  paths?: Partial<Record<DocumentKind, string>>;
  /** Files that exist but could not be read, and are given with an empty text. */
  unreadable?: string[];
}

/** Reads a plan from its texts. It never throws: what it cannot read becomes a diagnostic. */
export function parsePlan(sources: PlanSources): Plan {
  const files = new Map(documentKinds.map((kind) => [kind, (sources.documents[kind] ?? []).map(parseMarkdown)]));
  const prd = files.get("prd") ?? [];
  const { requirements, lines: definitions } = readRequirements(prd);
  const source = findEpics(files.get("epics") ?? [], prd);
  const citations = citationReader(requirements.map(({ id }) => id));
  const readers: Readers = { grammar: source.grammar, citations, references: referenceReader(source.grammar) };
  const { epics, stories: inEpics, declarations } = readEpics(source, readers);

  const list = inEpics.length === 0 && sources.storyList ? readStoryList(sources.storyList) : undefined;
  const written = list ? list.stories.map((story) => fromList(story, readers)) : inEpics;
  const known = new Set(written.map(({ id }) => id));
  const sprint = sources.sprint && { ...readSprint(sources.sprint, known), path: sources.sprint.path };
  for (const { id, dependencies } of sprint?.entries ?? []) {
    known.add(id);
    if (!dependencies) continue;
    const needs = dependencies.flatMap(readers.references);
    addTo(declarations.stories, id, { needs, blocks: [], independent: dependencies.length === 0 });
  }
  const storyFiles = (sources.stories ?? []).flatMap((file) => readStoryFile(file, known, readers) ?? []);

  const merged = mergeStories({ written, files: storyFiles, sprint });
  for (const { story, declarations: own } of merged)
    for (const said of own) addTo(declarations.stories, story.id, said);
  const stories = merged.map(({ story }) => story);
  const dependencies = resolveDependencies(stories, declarations);

  const documents = documentKinds.flatMap((kind) => {
    const parts = partsOf(kind, files.get(kind) ?? [], source, sources);
    return parts.files.length > 0 ? [[kind, buildDocument(parts, citations, definitions)] as const] : [];
  });
  const readable = sprint && !sources.unreadable?.includes(sprint.path) ? [sprint] : [];
  const parsed = new Map([...files.values()].flat().map((markdown) => [markdown.file, markdown]));
  return {
    documents: Object.fromEntries(documents),
    requirements,
    epics,
    stories: stories.map((story, position) => ({ ...story, dependencies: dependencies[position] ?? null })),
    sprint: sprint ? { path: sprint.path, entries: sprint.entries.map(publicEntry) } : null,
    diagnostics: [...parsed.values(), ...readable, ...(list ? [list] : []), ...merged].flatMap(
      ({ diagnostics }) => diagnostics,
    ),
  };
}

/** Whether the files hold what a document of that kind is for, as opposed to being a stub or an overview. */
export function hasSubstance(kind: "prd" | "epics", sources: SourceText[]): boolean {
  const files = sources.map(parseMarkdown);
  return (kind === "prd" ? readRequirements(files).requirements : findEpics(files, []).stories).length > 0;
}

function partsOf(
  kind: DocumentKind,
  own: Markdown[],
  epics: EpicsSource,
  { paths, unreadable = [] }: PlanSources,
): DocumentParts {
  const readable = !own.some(({ file }) => unreadable.includes(file));
  if (kind !== "epics" || !epics.embedded || !readable) return { kind, readable, files: own, path: paths?.[kind] };
  const only = new Set([...epics.epics, ...epics.stories].flatMap(({ head, body }) => [head, ...body]));
  return { kind, readable, files: epics.files, path: undefined, only };
}

function fromList({ description, ...story }: ListedStory, { citations }: Readers): WrittenStory {
  return {
    ...story,
    epic: epicOf(story.id) || "1",
    text: description,
    criteria: description ? [description] : [],
    requirements: citations(description),
    declaration: emptyDeclaration(),
    inEpics: false,
    detailed: true,
  };
}

function publicEntry({
  key,
  id,
  status,
  value,
  line,
}: SprintReading["entries"][number]): SprintReading["entries"][number] {
  return { key, id, status, value, line };
}
