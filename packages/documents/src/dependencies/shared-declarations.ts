import type { Readers } from "../epics/coverage.js";
import type { EpicsSource } from "../epics/find-epics.js";
import type { StoryEntry } from "../epics/outline.js";
import { addTo, distinct, groupBy } from "../text/collections.js";
import type { Line } from "../text/line.js";
import type { Markdown } from "../text/markdown.js";
import { type Declaration, readDeclaration, rowDeclaration } from "./declarations.js";
import type { Declarations } from "./dependencies.js";
import type { Reference, ReferenceReader } from "./references.js";
import { statementReader } from "./statements.js";

/** What epics declare, and what tables and sentences declare for them or for stories. Both must be in plan order. */
export function sharedDeclarations(
  { epics, stories, files }: EpicsSource,
  readers: Readers,
  footers: Set<StoryEntry>,
): Declarations {
  const { grammar, references } = readers;
  const declarations: Declarations = { stories: new Map(), epics: new Map() };
  const declare = ({ kind, id }: Pick<Reference, "kind" | "id">, declaration: Declaration): void =>
    addTo(kind === "epic" ? declarations.epics : declarations.stories, id, declaration);
  const readStatements = statementReader(readers);
  const inStories = new Set(stories.flatMap(({ body }) => body));
  const statements = new Map(
    files.flatMap(({ file, lines }) => lines.map((line) => [line, readStatements(file, line)] as const)),
  );
  const unnamed = (lines: Line[]): Declaration[] =>
    lines
      .flatMap((line) => statements.get(line) ?? [])
      .flatMap((each) => (each.subjects.length > 0 ? [] : each.declaration));
  // An overview of all the epics often stands under the last one's heading.
  const isOverview = (line: Line): boolean =>
    line.kind === "row"
      ? line.cells?.length !== 2 || grammar.epicTitle(line) !== undefined
      : (statements.get(line) ?? []).some(
          ({ subjects, declaration: { needs, independent } }) =>
            subjects.length > 0 && (needs.length > 0 || independent),
        );
  const inFiles = groupBy(epics, ({ markdown }) => markdown.file);
  for (const { id, markdown, head, body } of epics) {
    const own = body.filter((line) => !isOverview(line));
    addTo(declarations.epics, id, readDeclaration(markdown.file, own, references));
    const isOwnFile = head === markdown.lines[0] && inFiles.get(markdown.file)?.every((other) => other.id === id);
    if (isOwnFile) addTo(declarations.epics, id, frontmatterDeclaration(markdown, references));
    for (const said of unnamed(body)) addTo(declarations.epics, id, said);
  }
  // A story's criteria may say that anything requires anything.
  for (const { id, body } of stories) {
    for (const said of unnamed(body)) if (said.alongside || said.deferral) addTo(declarations.stories, id, said);
  }
  for (const { epic, markdown, body } of footers) {
    addTo(declarations.epics, epic, readDeclaration(markdown.file, body, references));
  }
  const [epicIds = [], storyIds = []] = [epics, stories].map((entries) => distinct(entries.map(({ id }) => id)));
  const inRange = ({ kind, id, through }: Reference): string[] => {
    const ids = kind === "epic" ? epicIds : storyIds;
    if (through === undefined && kind === "story") return [id];
    return ids.includes(id) ? ids.slice(ids.indexOf(id), ids.indexOf(through ?? id) + 1) : [];
  };
  const epicColumn = new RegExp(`^(?:${grammar.words.epic})\\b`, "i");
  for (const { file, lines } of files) {
    for (const line of lines) {
      for (const { subjects, declaration } of inStories.has(line) ? [] : (statements.get(line) ?? [])) {
        for (const subject of subjects) {
          for (const id of inRange(subject)) declare({ ...subject, id }, { ...declaration, isRemark: true });
        }
      }
      if (!line.header) continue;
      const [first = "", second = ""] = line.header;
      const ofEpics = epicColumn.test(/^(?:#|id|no\.?)$/i.test(first) ? second : first);
      const withWord = (cell: string): string =>
        ofEpics ? cell.replace(/(?:^E?|\bE)(?=\d+\b(?!\.\d|-S))/g, "Epic ") : cell;
      const declaration = rowDeclaration(file, line, references, withWord);
      const isSaid = declaration.needs.length > 0 || declaration.independent || declaration.deferral;
      const [subject] = isSaid ? references(withWord(line.cells?.[0] ?? "")) : [];
      if (subject) declare(subject, declaration);
    }
  }
  return declarations;
}

/** In an epic's own file, a bare number is an epic's. An empty field may be only a template's, so it declares nothing. */
function frontmatterDeclaration({ file, frontmatter }: Markdown, read: ReferenceReader): Declaration {
  const withWord = (value: string): string => value.replace(/^[["']*(?=\d+["']?(?:[,\]]|$))/, "Epic ");
  // A list that also names an epic by its title is not understood, and leaves the written order.
  const readWhole: ReferenceReader = (value) =>
    value.split(",").every((item) => /\d/.test(item)) ? read(withWord(value)) : [];
  return { ...readDeclaration(file, frontmatter, readWhole), independent: false };
}
