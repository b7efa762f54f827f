import { type Diagnostic, suggest, withoutBom } from "@bmad/core";
import type { Tag } from "../epics/marks.js";
import type { SourceText, SprintEntry, StoryStatus } from "../model.js";
import { readStatus } from "../stories/status.js";
import {
  epicIdOfKey,
  epicOf,
  letteredStoryId,
  longerStoryId,
  normalizeStoryId,
  possibleStoryIds,
  trackPrefixOfKey,
  trackPrefixOfStory,
} from "../stories/story-ids.js";
import { groupBy } from "../text/collections.js";
import { mergeConflict } from "../text/markdown.js";
import { splitLines } from "../text/split-lines.js";
import { commentTags } from "./comment-tags.js";
import { type Field, readFields } from "./sprint-fields.js";

/** How the BMAD Method spells each status in a sprint file. */
export const sprintValues: Record<StoryStatus, string> = {
  backlog: "backlog",
  ready: "ready-for-dev",
  "in-progress": "in-progress",
  review: "review",
  done: "done",
  dropped: "deprecated",
};

export interface SprintReading {
  path: string;
  /** `movedFrom` is the id that a key's number gives, where its words made it another story's. */
  entries: (SprintEntry & Pick<Field, "title" | "dependencies"> & { movedFrom?: string })[];
  /** The status of each epic as written, by its id or, in a named track, by the start of its stories' keys. */
  epics: Map<string, Pick<Field, "value" | "line">>;
  /** The line of each story whose key is commented out. */
  commentedOut: Map<string, number>;
  /** What the comments say of each key, by its line. */
  tags: Map<number, Tag[]>;
  diagnostics: Diagnostic[];
}

/** `known` holds the ids of the epics document, which settle keys that can be read in two ways. */
export function readSprint({ path: file, text }: SourceText, known: Set<string>): SprintReading {
  const { fields, commentedOut, unread, insertion } = readFields(withoutBom(text));
  const diagnostics: Diagnostic[] = [];
  const entries = storyFields(fields, known).map(({ key, id, value, line, title, dependencies }) => {
    const status = readStatus(value);
    if (!status) diagnostics.push(unknownStatus(id, value, file, line));
    return { key, id, status: status ?? "backlog", value, line, title, dependencies };
  });
  const lines = unread.length > 0 ? splitLines(text) : [];
  for (const line of unread) {
    const written = lines[line - 1] ?? "";
    if (written.startsWith("<<<<<<<")) diagnostics.push(mergeConflict(file, line));
    else if (!/^(?:={7}|>{7}|-{3}|\.{3})/.test(written)) {
      const [message, hint] = ["This line is not a key with a status.", "Write it as `1-2-some-title: backlog`."];
      diagnostics.push({ code: "sprint-line-unread", severity: "warning", message, file, line, hint });
    }
  }
  if (!insertion && entries.length === 0) diagnostics.push(withoutStatuses(file, text));
  const lastLines = new Map(entries.map(({ id, line }) => [epicOf(id), line]));
  const epics = new Map<string, Field>();
  for (const field of fields) {
    const id = epicIdOfKey(field.key) ?? trackPrefixOfKey(field.key);
    if (!id) continue;
    // After `epic-2` and all its stories, a key such as `epic-2-follow-up` is about other work.
    const isAfterwards = field.key.startsWith(`${epics.get(id)?.key}-`) && field.line > (lastLines.get(id) ?? Infinity);
    if (!isAfterwards) epics.set(id, field);
  }
  return {
    path: file,
    entries,
    epics,
    commentedOut: new Map(commentedOut.map(({ key, line }) => [normalizeStoryId(key) ?? key, line])),
    tags: commentTags(text),
    diagnostics,
  };
}

/** Where the map has another name or a misspelt one, to go on without it would build the finished stories again. */
function withoutStatuses(file: string, text: string): Diagnostic {
  const line = splitLines(text).findIndex(saysBuilt) + 1;
  const problem = {
    code: "sprint-without-statuses",
    file,
    hint: "List them under `development_status:`, each as `1-2-some-title: backlog`.",
  };
  return line > 0
    ? { ...problem, severity: "error", message: "These statuses are not under `development_status:`.", line }
    : { ...problem, severity: "warning", message: "No story statuses were found in the sprint file." };
}

function saysBuilt(line: string): boolean {
  const [, key = "", value = ""] = /^[\s-]*["']?([\w.-]+)["']?: ([^#]*)/.exec(line.slice(0, 1000)) ?? [];
  return ["done", "review"].includes(readStatus(value) ?? "") && normalizeStoryId(key) !== undefined;
}

/** As in the BMAD Method, every key with a status is a story, unless it is an epic or a retrospective. */
export function storyFields(fields: Field[], known: Set<string>): (Field & { id: string })[] {
  const keys = new Set(fields.map(({ key }) => key));
  // Whatever a team calls its epics, such as `thread-3`, each has a retrospective.
  const hasRetrospective = (key: string): boolean => /^\D+\d+$/.test(key) && keys.has(`${key}-retrospective`);
  const tracks = new Set<string | undefined>(fields.map(({ key }) => trackPrefixOfStory(key)));
  const isGroup = ({ key }: Field): boolean => hasRetrospective(key) || tracks.has(trackPrefixOfKey(key));
  const stories = fields
    .filter((field) => isStory(field) && !isGroup(field))
    .map((field) => ({ ...field, id: normalizeStoryId(field.key) ?? field.key }));
  const byId = groupBy(stories, ({ id }) => id);
  return stories.map((story) => {
    const readings = possibleStoryIds(story.key);
    const siblings = byId.get(story.id) ?? [];
    const longer = siblings.length > 1 ? longerStoryId(story.key) : undefined;
    const lettered = letteredStoryId(story.key);
    // "A" is also a word, so it names a part only beside other parts, or where the epics have that part.
    const isPart =
      known.has(lettered ?? "") ||
      siblings.slice(0, 30).some(({ key }) => /[b-h]$/.test(letteredStoryId(key) ?? "") && siblings.length > 1);
    return {
      ...story,
      id: longer ?? (isPart ? lettered : undefined) ?? readings.find((id) => known.has(id)) ?? story.id,
    };
  });
}

function isStory({ key, value }: Field): boolean {
  // BMAD keeps the findings that reviews put off in a file of this name.
  if (key === "deferred-work") return false;
  if (/^(?!\d+[-.]\d+-.).*retro(?:spective)?$|^\d+-\d+-retrospective$|^(?:e|sprint|phase)?-?\d+$/i.test(key)) {
    return false;
  }
  return normalizeStoryId(key) !== undefined || (!/^epic|retrospective/i.test(key) && readStatus(value) !== undefined);
}

export function unknownStatus(id: string, value: string, file: string, line: number): Diagnostic {
  const values = Object.values(sprintValues);
  const [likely] = suggest(value.slice(0, 40), values);
  const message = `The status of story ${id}, "${value.slice(0, 60)}", is not one of the BMAD Method's, so the story is on hold.`;
  const hint = likely ? `Did you mean "${likely}"?` : `Use one of ${values.join(", ")}.`;
  return { code: "unknown-status", severity: "warning", message, file, line, hint };
}
