import { type Criteria, isCriteriaLabel, readCriteria } from "../stories/criteria.js";
import { epicOf, normalizeStoryId } from "../stories/story-ids.js";
import { best, groupBy } from "../text/collections.js";
import { isBold, type Line } from "../text/line.js";
import type { Markdown } from "../text/markdown.js";
import type { Grammar, Title } from "./grammar.js";
import { labelsOver } from "./list-labels.js";
import { withListed } from "./listed-stories.js";

/** One place where an epic or a story is written. */
export interface Entry extends Title {
  markdown: Markdown;
  head: Line;
  /** For an epic, only what is outside its stories. */
  body: Line[];
  /** The heading that it stands under, unless that is the file's title or an epic's. For an epic, also a list's label. */
  group?: Line;
}

export interface StoryEntry extends Entry, Criteria {
  epic: string;
  /** As written, with its heading. */
  text: string;
  /** More than a title in a list, or a note in an appendix. */
  detailed: boolean;
  isNewlyRead?: boolean;
}

export interface Outline {
  epics: Entry[];
  stories: StoryEntry[];
}

/** Finds the epics and stories of an epics document, or of a PRD that holds them. */
export function readOutline(files: Markdown[], grammar: Grammar): Outline {
  const found = files.map((markdown) => scan(markdown, grammar));
  const epics = found.flatMap((outline) => outline.epics);
  const mentioned = found.flatMap((outline) => outline.stories);
  const written = numberWithinEpics(definitions(mentioned));
  const stories = withListed(written, mentioned, epics, grammar);
  const withStories = new Set(stories.map(({ epic }) => epic));
  const usual = best(groupBy(epics, formOf), ([, all]) => [all[0]?.head.kind === "heading", all.length])?.[0];
  const isDefinition = (epic: Entry): boolean =>
    withStories.has(epic.id) || formOf(epic) === usual || (epic.separated && standsOut(epic.head));
  return { epics: epics.filter(isDefinition), stories };
}

function scan(markdown: Markdown, grammar: Grammar): Outline {
  const outline: Outline = { epics: [], stories: [] };
  let epic: Entry | undefined;
  let resumeAt = 0;
  let groups: Line[] = [];
  const labels = labelsOver(markdown.lines, grammar);
  for (const [index, head] of markdown.lines.entries()) {
    if (index < resumeAt) continue;
    if (head.level > 0) groups = groups.filter(({ level }) => level < head.level);
    const group = groups.at(-1);
    const story = opening(head, grammar.storyTitle(head) ?? tableStory(head));
    if (story) {
      resumeAt = endOfStory(markdown.lines, index, grammar);
      const entry = { ...story, markdown, head, group, body: markdown.lines.slice(index + 1, resumeAt) };
      // A heading of the same level may have ended epic 2.5, and yet story 2.5.1 is not epic 2's.
      const latest = outline.epics.at(-1)?.id;
      const enclosing = epic?.id ?? (story.id.startsWith(`${latest}.`) && latest?.includes(".") ? latest : undefined);
      outline.stories.push(storyEntry(entry, markdown.lines[resumeAt], enclosing));
      continue;
    }
    const title = opening(head, grammar.epicTitle(head));
    // Inside an epic's section, a line that names another epic does not start it.
    const isAside = epic !== undefined && epic.head.level > 0 && head.kind !== "heading";
    const label = isAside ? undefined : labels.get(head);
    if (title) outline.epics.push({ ...title, markdown, head, group: label ?? group, body: [] });
    else if (head.level > 1) groups.push(head);
    if (title && !isAside) epic = outline.epics.at(-1);
    else if (epic && endsEpic(epic.head, head)) epic = undefined;
    else epic?.body.push(head);
  }
  return outline;
}

function storyEntry(entry: Entry, next: Line | undefined, enclosing: string | undefined): StoryEntry {
  const { id, head, body, markdown } = entry;
  const end = head.kind === "row" ? head.line : next && next.line - 1;
  const text = markdown.written.slice(head.line - 1, end).join("\n");
  const inEpic = enclosing !== undefined && (id.startsWith(`${enclosing}.`) || !/^\d+\w?\./.test(id));
  const found = readCriteria(body);
  const detailed = found.criteria.length > 0 || (inEpic && body.some(({ kind }) => kind !== "rule"));
  return { ...entry, ...found, text: text.trimEnd(), epic: inEpic ? enclosing : epicOf(id), detailed };
}

/** A sentence that starts with "Story 1.2" opens nothing. */
function opening(line: Line, title: Title | undefined): Title | undefined {
  if (!title || line.kind === "heading") return title;
  if (line.kind === "row") return line.header && { ...title, title: title.title.split(" | ")[0] ?? "" };
  if (line.raw.startsWith("[") && line.raw.includes("](")) return undefined;
  if (line.kind === "continuation") return standsOut(line) && title.separated ? title : undefined;
  return title.separated || isBold(line) ? title : undefined;
}

/** A heading, or a line in bold up to and including its title. */
function standsOut({ kind, raw }: Line): boolean {
  return kind === "heading" || /^[^\w*]{0,6}\*\*[^*:：–—]{1,40}[:：–—-]\s*[^\s*]/.test(raw);
}

function tableStory({ cells, header }: Line): Title | undefined {
  const listsStories =
    /^(?:story|story id|id|#)$/i.test(header?.[0] ?? "") && header?.some((name) => /story|title/i.test(name));
  const [first = "", title = ""] = cells ?? [];
  const id = listsStories && /^(?!N?FR)\S+[.-]\S+$/.test(first) ? normalizeStoryId(first) : undefined;
  return id ? { id, title, separated: true } : undefined;
}

function endsEpic(head: Line, line: Line): boolean {
  if (head.kind === "heading") return line.kind === "heading" && line.level <= head.level;
  return line.kind === "heading" || head.kind === "row" || line.depth < head.depth;
}

function endOfStory(lines: Line[], start: number, grammar: Grammar): number {
  const head = lines[start];
  for (let index = start + 1; ; index += 1) {
    const line = lines[index];
    if (!head || !line || head.kind === "row") return index;
    if (line.kind === "heading") {
      const deeper = head.kind === "heading" && line.level > head.level;
      const story = grammar.storyTitle(line);
      if (story ? story.separated || !deeper : grammar.epicTitle(line)) return index;
      if (!deeper && !isCriteriaLabel(line)) return index;
    } else if (head.kind !== "heading") {
      if (line.depth < head.depth || (line.kind === "item" && line.depth === head.depth)) return index;
      if (line.depth === head.depth && opening(line, grammar.storyTitle(line) ?? grammar.epicTitle(line))) return index;
    } else if (head.depth > 0 && line.depth <= head.depth && opening(line, grammar.epicTitle(line))) {
      // The heading is inside a list of epics, and this is the next of them.
      return index;
    }
  }
}

function formOf({ head, separated }: Entry): string {
  return `${head.kind === "continuation" ? "paragraph" : head.kind} ${separated}`;
}

/** Leaves out the summaries, notes and tables that only mention a story. */
function definitions(entries: StoryEntry[]): StoryEntry[] {
  const usual = best(groupBy(entries, formOf), ([, all]) => [
    all.filter(({ criteria }) => criteria.length > 0).length,
    all[0]?.head.kind === "heading",
    all[0]?.head.kind !== "row",
    all.length,
  ])?.[0];
  const isClear = (entry: StoryEntry): boolean =>
    formOf(entry) === usual || (entry.separated && entry.head.kind === "heading");
  const clear = new Set(entries.filter(isClear).map(({ id }) => id));
  const written = new Set(entries.filter(isClear).map(({ epic }) => epic));
  // An epic that was added later may only list its stories.
  const isListed = ({ epic, head, separated }: StoryEntry): boolean =>
    !written.has(epic) && separated && standsOut(head);
  return entries.filter(
    (entry) => isClear(entry) || ((entry.criteria.length > 0 || isListed(entry)) && !clear.has(entry.id)),
  );
}

/** Where each epic has its own "Story 1", the epic's number becomes part of the id. */
function numberWithinEpics(entries: StoryEntry[]): StoryEntry[] {
  const single = entries.filter(({ id, epic }) => epic && /^\d+$/.test(id));
  const restarts = [...groupBy(single, ({ id }) => id).values()].some((all) => all[0]?.epic !== all.at(-1)?.epic);
  if (restarts) for (const entry of single) entry.id = `${entry.epic}.${entry.id}`;
  return entries;
}
