import { titlesAgree } from "../sprint/key-fit.js";
import { readCriteria } from "../stories/criteria.js";
import { epicOf } from "../stories/story-ids.js";
import { distinct, groupBy } from "../text/collections.js";
import { endOf } from "../text/labels.js";
import type { Line } from "../text/line.js";
import { ornaments } from "../text/plain.js";
import type { Grammar, Title } from "./grammar.js";
import type { Entry, StoryEntry } from "./outline.js";

/** The stories that are `written` in the usual form, and those that the epics only list or name by a bare id. */
export function withListed(
  written: StoryEntry[],
  mentioned: StoryEntry[],
  epics: Entry[],
  grammar: Grammar,
): StoryEntry[] {
  const named = written.length > 0 ? written : epics.flatMap((epic) => namedInPassing(epic, grammar));
  const filled = new Set(named.map(({ epic }) => epic));
  const listed = [...groupBy(epics, ({ id }) => id)].flatMap(([id, all]) => {
    if (filled.has(id)) return [];
    const inFiles = new Set(all.map(({ markdown }) => markdown));
    const lists = [
      all.flatMap((epic) => listedItems(epic, grammar)),
      mentioned.filter(({ epic, separated, markdown }) => epic === id && separated && inFiles.has(markdown)),
      ...all.map((epic) => numberedItems(epic, grammar)),
    ];
    const list = lists.find((each) => each.length > 0) ?? [];
    const items = list.map((entry) => ({ ...entry, detailed: false, isNewlyRead: true }));
    // Some of the listed stories may be written out, and keep their places in the list.
    const sections = all.flatMap((epic) => headedById(epic, grammar));
    const byId = groupBy(sections, (section) => section.id);
    return distinct([...items.flatMap((item) => byId.get(item.id) ?? item), ...sections]);
  });
  return [...withTabled(named, mentioned), ...listed];
}

/** The same for all the stories of one epic in one file. */
export function sectionOf({ markdown, epic }: StoryEntry): string {
  return `${markdown.file} ${epic}`;
}

/** An epic's table of stories may go on past the last that is written out. */
function withTabled(defined: StoryEntry[], mentioned: StoryEntry[]): StoryEntry[] {
  const [ids, titles] = [new Set(defined.map(({ id }) => id)), new Set(defined.map(({ title }) => title))];
  const rows = groupBy(
    mentioned.filter(({ head }) => head.kind === "row"),
    sectionOf,
  );
  const last = new Map(defined.map((story) => [story.epic, story]));
  return defined.flatMap((story) => {
    const table = last.get(story.epic) === story ? (rows.get(sectionOf(story)) ?? []) : [];
    const position = table.findIndex(({ id, title }) => id === story.id && titlesAgree(title, story.title));
    const rest =
      position < 0 ? [] : table.slice(position + 1).filter(({ id, title }) => !ids.has(id) && !titles.has(title));
    return [story, ...rest.map((row) => ({ ...row, detailed: false, isNewlyRead: true }))];
  });
}

/** Where nothing better defines a story, an epic's list of `Title (Story 2.1)` does. */
function namedInPassing({ id: epic, markdown, body }: Entry, grammar: Grammar): StoryEntry[] {
  return body.flatMap((head): StoryEntry[] => {
    const [, title, aside = ""] = (head.kind === "item" && /^(.{1,200})[(（]([^()]{1,40})[)）]$/.exec(head.text)) || [];
    const named = title ? grammar.storyTitle({ ...head, text: aside }) : undefined;
    if (!title || !named || named.title || epicOf(named.id) !== epic) return [];
    const entry = { id: named.id, title: title.trim(), separated: true, markdown, head, body: [] };
    return [{ ...entry, criteria: [], parts: [], end: 0, text: head.raw, epic, detailed: false }];
  });
}

/** An epic with no other stories may head them by their ids alone, as in `## E2-S1: Title`. */
function headedById(epic: Entry, grammar: Grammar): StoryEntry[] {
  return epic.body.flatMap((head, index) => {
    const named = head.kind === "heading" ? titleAfterId(head, epic, grammar) : undefined;
    const entry = named?.separated && itemEntry(epic, index, head, named);
    // A numbered section of the epic is no story, and has no criteria.
    return entry && entry.criteria.length > 0 ? { ...entry, detailed: true, isNewlyRead: true } : [];
  });
}

/** An epic with no other stories may list them by their ids alone, as in `- **2.1:** Title`. */
function listedItems(epic: Entry, grammar: Grammar): StoryEntry[] {
  return epic.body.flatMap((head, index) => {
    const named = head.kind === "item" ? titleAfterId(head, epic, grammar) : undefined;
    if (!named?.title || !(named.separated || head.raw.startsWith("**"))) return [];
    return itemEntry(epic, index, head, named);
  });
}

/** Or it may only number them, under a label such as "Stories". The third of epic 2 is then story 2.3. */
function numberedItems(epic: Entry, { words }: Grammar): StoryEntry[] {
  const label = new RegExp(`^${ornaments}(?:[^\\s\\d]{1,12} )?(?:${words.story})(?: list| breakdown)?[:：]?$`, "i");
  const start = epic.body.findIndex(({ text }) => label.test(text));
  const entries: StoryEntry[] = [];
  for (const [index, head] of start < 0 ? [] : epic.body.entries()) {
    if (index <= start || head.depth > 1 || (head.depth === 1 && head.kind !== "item")) continue;
    const number = /^\s*(\d{1,3})[.)] /.exec(epic.markdown.written[head.line - 1] ?? "")?.[1];
    if (Number(number) !== entries.length + 1) break;
    entries.push(itemEntry(epic, index, head, { id: `${epic.id}.${number}`, title: head.text, separated: true }));
  }
  return entries;
}

/** Of a line that starts with the bare id of one of the epic's stories. */
function titleAfterId(head: Line, epic: Entry, grammar: Grammar): Title | undefined {
  const named = grammar.storyTitle({ ...head, text: `Story ${head.text}` });
  return named && epicOf(named.id) === epic.id ? named : undefined;
}

function itemEntry({ id: epic, markdown, body }: Entry, index: number, head: Line, title: Title): StoryEntry {
  const own = body.slice(index + 1, endOf(body, index));
  const text = markdown.written.slice(head.line - 1, (own.at(-1) ?? head).line).join("\n");
  return { ...title, ...readCriteria(own), markdown, head, body: own, text, epic, detailed: false };
}
