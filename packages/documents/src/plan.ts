import { listDeclaration } from "./dependencies/declarations.js";
import { resolveDependencies } from "./dependencies/dependencies.js";
import { referenceReader } from "./dependencies/references.js";
import { buildDocument, type DocumentParts } from "./document.js";
import { findAddedRequirements, findAliases } from "./epics/added-requirements.js";
import type { Readers } from "./epics/coverage.js";
import { type EpicsReading, readEpics } from "./epics/epics.js";
import { type EpicsSource, findEpics } from "./epics/find-epics.js";
import { findOwnNumbering } from "./epics/own-numbering.js";
import { trackedEpics } from "./epics/tracked-epics.js";
import { type DocumentKind, documentKinds, type Place, type Plan, type QaGate, type SourceText } from "./model.js";
import { citationReader, specFamilies } from "./requirements/requirement-ids.js";
import { readRequirements } from "./requirements/requirements.js";
import { chooseSprint } from "./sprint/choose-sprint.js";
import { readDependencyMap } from "./sprint/dependency-map.js";
import { titlesAgree } from "./sprint/key-fit.js";
import { doneInProgressFile } from "./sprint/progress-file.js";
import { holdByContext } from "./stories/context-holds.js";
import { mergeStories } from "./stories/stories.js";
import { readStoryFile, type StoryFileReading } from "./stories/story-file.js";
import { normalizeStoryId } from "./stories/story-ids.js";
import { readStoryList } from "./stories/story-list.js";
import { addTo, distinct } from "./text/collections.js";
import { type Markdown, parseMarkdown } from "./text/markdown.js";
import { readTickets } from "./tickets/tickets.js";
import type { TicketSources } from "./tickets/tree.js";

export interface PlanSources {
  /** Each document's file or shards. Without `epics`, they are looked for in the PRD. */
  documents: Partial<Record<DocumentKind, SourceText[]>>;
  sprint?: SourceText;
  /** Other sprint files. One of them is read in place of `sprint` if its keys fit the stories far better. */
  otherSprints?: SourceText[];
  /** `bmm-workflow-status.yaml` or `sprint-status.md`, in which a team with no sprint file may say which stories are done. */
  workflowStatus?: SourceText;
  stories?: SourceText[];
  /** Story files in an archive. They add no story, but may show that one with no status was built. */
  archivedStories?: SourceText[];
  qaGates?: QaGate[];
  /** A spec's `stories.yaml`. It is used if no epics define stories. */
  storyList?: SourceText;
  /** A BMAD 7 initiative. It takes the place of the epics, the sprint file and story files. */
  tickets?: TicketSources;
  /** What to call a document of several files. The default is its index, or else its folder. */
  paths?: Partial<Record<DocumentKind, string>>;
  /** Files that exist but could not be read, and are given with an empty text. */
  unreadable?: string[];
}

/** Reads a plan from its texts. It never throws: what it cannot read becomes a diagnostic. */
export function parsePlan(sources: PlanSources): Plan {
  const files = parseDocuments(sources);
  if (sources.tickets) return planOfTickets(sources.tickets, files, sources);
  const prd = files.get("prd") ?? [];
  // Without a PRD, a spec's capabilities are the requirements.
  const { requirements, lines: definitions } =
    prd.length > 0 ? readRequirements(prd) : readRequirements(files.get("spec") ?? [], specFamilies);
  const source = findEpics(files.get("epics") ?? [], prd);
  const ids = requirements.map(({ id }) => id);
  const direct: Readers = {
    grammar: source.grammar,
    citations: citationReader(ids),
    references: referenceReader(source),
  };
  const aliases =
    prd.length === 0 && ids.length > 0 ? findAliases(source, requirements, direct) : new Map<string, string[]>();
  const aliased = new Set([...aliases.values()].flat());
  const citations = citationReader(ids, aliases);
  const readers: Readers = { ...direct, citations };
  const numbering = findOwnNumbering(source, requirements);
  const planned = readEpics(source, readers, numbering);
  const { stories, sprint, diagnostics, ...epics } = readStories(sources, planned, readers);
  const documents = documentKinds.flatMap((kind) => {
    const parts = partsOf(kind, files.get(kind) ?? [], source, sources);
    return parts.files.length > 0 ? [[kind, buildDocument(parts, citations, definitions)] as const] : [];
  });
  const defined = new Set(ids);
  const citesOthers = documents.some(
    ([kind, { citations }]) => kind === "epics" && citations.some(({ id }) => !defined.has(id)),
  );
  const added = citesOthers
    ? findAddedRequirements(source, requirements, readers).filter(({ id }) => !aliases.has(id))
    : [];
  return {
    documents: Object.fromEntries(documents),
    requirements: requirements.map((each) => ({
      ...each,
      ...(planned.deferred.has(each.id) && { deferred: true }),
      ...(aliased.has(each.id) && { newlyTraced: true }),
    })),
    ...(added.length > 0 && { addedRequirements: added }),
    ...epics,
    stories: stories.map((story) => {
      const own = numbering.ids.get(story.file);
      return own ? { ...story, requirements: story.requirements.filter((id) => !own.has(id)) } : story;
    }),
    sprint,
    diagnostics: [
      ...distinct([...files.values()].flat()).flatMap((markdown) => markdown.diagnostics),
      ...numbering.diagnostics,
      ...diagnostics,
    ],
  };
}

function planOfTickets(tickets: TicketSources, files: Map<DocumentKind, Markdown[]>, sources: PlanSources): Plan {
  const prd = readRequirements(files.get("prd") ?? []);
  const spec = readRequirements(files.get("spec") ?? [], specFamilies);
  const unreadable = sources.unreadable ?? [];
  const { document, diagnostics, ...tree } = readTickets(
    tickets,
    { prd: prd.requirements, spec: spec.requirements },
    unreadable,
  );
  const citations = citationReader(tree.requirements.map(({ id }) => id));
  const definitions = new Set([...prd.lines, ...spec.lines]);
  const documents = [...files].flatMap(([kind, own]) => {
    if (kind === "epics") return document ? [document] : [];
    const readable = !own.some(({ file }) => unreadable.includes(file));
    return own.length > 0
      ? [buildDocument({ kind, readable, files: own, path: sources.paths?.[kind] }, citations, definitions)]
      : [];
  });
  return {
    documents: Object.fromEntries(documents.map((each) => [each.kind, each])),
    ...tree,
    sprint: null,
    initiative: tickets.folder,
    diagnostics: [...[...files.values()].flat().flatMap((markdown) => markdown.diagnostics), ...diagnostics],
  };
}

/** A shard may belong to both the PRD and the epics, and is parsed once. */
function parseDocuments({ documents }: PlanSources): Map<DocumentKind, Markdown[]> {
  const parsed = new Map(
    distinct(Object.values(documents).flat()).flatMap((source) => (source ? [[source, parseMarkdown(source)]] : [])),
  );
  return new Map(
    documentKinds.map((kind) => [kind, (documents[kind] ?? []).flatMap((source) => parsed.get(source) ?? [])]),
  );
}

function readStories(
  sources: PlanSources,
  planned: EpicsReading,
  readers: Readers,
): Pick<Plan, "epics" | "otherEpics" | "stories" | "sprint" | "diagnostics"> {
  const { qaGates = [], unreadable = [] } = sources;
  const list =
    planned.stories.length === 0 && sources.storyList ? readStoryList(sources.storyList, readers.citations) : undefined;
  const written = list?.stories ?? planned.stories;
  const known = new Set(written.map(({ id }) => id));
  const candidates = sources.sprint ? [sources.sprint, ...(sources.otherSprints ?? [])] : [];
  const { source, sprint, doneElsewhere } = chooseSprint(candidates, written, sources.stories ?? []);
  for (const { id } of sprint?.entries ?? []) known.add(id);
  const read = (all: SourceText[] = []): StoryFileReading[] =>
    all.flatMap((file) => readStoryFile(file, known, readers) ?? []);
  const files = read(sources.stories);
  const progress = sources.workflowStatus ? doneInProgressFile(sources.workflowStatus, written, files) : [];
  for (const id of progress) doneElsewhere.add(id);
  const filed = new Set(files.map(({ id }) => id));
  const lacksFile = (id = ""): boolean => known.has(id) && !filed.has(id);
  const archived = sources.archivedStories?.filter(({ path }) =>
    lacksFile(normalizeStoryId(path.replace(/^.*\//, ""))),
  );
  const epicIds = new Set(planned.epics.flat().map(({ id }) => id));
  const merged = holdByContext(mergeStories({ written, files, sprint, doneElsewhere }), {
    epics: epicIds,
    sprint,
    qaGates,
    unreadable,
    archived: read(archived),
  });

  const { declarations } = planned;
  for (const { story, displaces } of merged) if (displaces) declarations.stories.delete(story.id);
  for (const { id, dependencies, line } of sprint?.entries ?? []) {
    const place = { file: sprint?.path ?? "", line };
    if (dependencies) addTo(declarations.stories, id, listDeclaration(place, dependencies, readers.references));
  }
  for (const [{ kind, id }, declaration] of source ? readDependencyMap(source, readers.references) : []) {
    addTo(kind === "epic" ? declarations.epics : declarations.stories, id, declaration);
  }
  for (const { story, declarations: own } of merged) {
    for (const declaration of own) addTo(declarations.stories, story.id, declaration);
  }
  const { resolved, diagnostics } = resolveDependencies(
    merged.map(({ story }) => story),
    declarations,
  );
  const entries = sprint?.entries.map(({ key, id, status, value, line }) => ({ key, id, status, value, line })) ?? [];
  const readable = [sprint, list].filter((file) => file && !unreadable.includes(file.path));
  return {
    ...trackedEpics(planned.epics, merged, source),
    stories: merged.map(({ story }, position) => ({ ...story, ...resolved[position] })),
    sprint: sprint ? { path: sprint.path, entries } : null,
    diagnostics: [...readable, ...merged, { diagnostics }].flatMap((part) => part?.diagnostics ?? []),
  };
}

/** Whether the files hold what a document of that kind is for, as opposed to being a stub or an overview. */
export function hasSubstance(kind: "prd" | "epics", sources: SourceText[]): boolean {
  const files = sources.map(parseMarkdown);
  return (kind === "prd" ? readRequirements(files).requirements : findEpics(files, []).stories).length > 0;
}

/** The stories that these files define, and whose text the plan has neither under their id nor under their title. */
export function storiesMissingFrom({ stories }: Plan, sources: SourceText[]): (Place & { id: string })[] {
  const titles = new Map(
    stories.filter(({ inEpics, storyFile }) => inEpics || storyFile).map(({ id, title }) => [id, title]),
  );
  const known = new Set(titles.values());
  return findEpics(sources.map(parseMarkdown), [])
    .stories.filter(({ id, detailed, title }) => detailed && id.includes(".") && !known.has(title))
    .filter(({ id, title }) => !titlesAgree(title, titles.get(id) ?? ""))
    .map(({ id, markdown, head }) => ({ id, file: markdown.file, line: head.line }));
}

function partsOf(kind: DocumentKind, own: Markdown[], epics: EpicsSource, sources: PlanSources): DocumentParts {
  const unreadable = new Set(sources.unreadable);
  const readable = !own.some(({ file }) => unreadable.has(file));
  const path = sources.paths?.[kind];
  if (kind !== "epics" || epics.embedded.length === 0 || !readable) return { kind, readable, files: own, path };
  const outlined = [...epics.epics, ...epics.stories].flatMap(({ head, body }) => [head, ...body]);
  const separate = epics.files.filter((markdown) => !epics.embedded.includes(markdown));
  const only = new Set([...outlined, ...separate.flatMap(({ lines }) => lines)]);
  const holdsOwn = own.some(({ file }) => epics.files.some((markdown) => markdown.file === file));
  return { kind, readable, files: epics.files, path: holdsOwn ? path : undefined, only };
}
