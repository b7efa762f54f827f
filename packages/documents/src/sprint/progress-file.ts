import { finishedInTables } from "../epics/marks.js";
import type { SourceText } from "../model.js";
import type { WrittenStory } from "../stories/merged-story.js";
import type { StoryFileReading } from "../stories/story-file.js";
import { normalizeStoryId } from "../stories/story-ids.js";
import { parseMarkdown } from "../text/markdown.js";
import { repeatsTitle } from "./key-fit.js";
import { readSprint } from "./sprint.js";

/** The stories that a file which we never write calls done: by its keys or, in Markdown, by rows that fit their titles. */
export function doneInProgressFile(source: SourceText, written: WrittenStory[], files: StoryFileReading[]): string[] {
  const titles = new Map(written.map(({ id, title }) => [id, title]));
  if (!/\.md$/i.test(source.path)) {
    return readSprint(source, new Set(titles.keys())).entries.flatMap(({ id, status }) =>
      status === "done" ? id : [],
    );
  }
  // A table is kept up to date less often than a story's own file.
  for (const { id, value } of files) if (value !== undefined) titles.delete(id);
  const rows = parseMarkdown(source).lines.filter(({ cells: [first = "", ...rest] = [] }) =>
    rest.some((cell) => cell !== "" && repeatsTitle(cell, titles.get(normalizeStoryId(first) ?? "") ?? "")),
  );
  return [...finishedInTables(rows)].flatMap(([id, status]) => (status === "done" ? id : []));
}
