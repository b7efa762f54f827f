import type { Diagnostic } from "@bmad/core";
import { isMap, isSeq, LineCounter, parseDocument } from "yaml";
import type { Place, SourceText } from "./model.js";
import { isTooDeep, textOf } from "./sprint-fields.js";
import { normalizeStoryId } from "./story-ids.js";

export interface ListedStory extends Place {
  id: string;
  title: string;
  description: string;
}

/** Reads the `stories.yaml` beside a spec: ids, titles and descriptions in order, with no statuses. */
export function readStoryList({ path: file, text }: SourceText): { stories: ListedStory[]; diagnostics: Diagnostic[] } {
  const lineCounter = new LineCounter();
  const options = { lineCounter, schema: "failsafe", uniqueKeys: false, prettyErrors: false };
  const { contents, errors } = parseDocument(isTooDeep(text) ? "" : text, options);
  const problem = (offset: number, message: string): Diagnostic => ({
    code: "invalid-story-list",
    severity: "error",
    message,
    file,
    line: Math.max(1, lineCounter.linePos(offset).line),
    hint: "Write a YAML list in which each entry has an id, a title and a description.",
  });
  const list = isMap(contents) ? contents.get("stories") : contents;
  if (errors[0]) return { stories: [], diagnostics: [problem(errors[0].pos[0], errors[0].message)] };
  if (!isSeq(list)) return { stories: [], diagnostics: [problem(0, "This is not a list of stories.")] };

  const diagnostics: Diagnostic[] = [];
  const stories = list.items.flatMap((item) => {
    const field = (name: string): string => (isMap(item) ? textOf(item.get(name, true)).trim() : "");
    const offset = isMap(item) ? (item.range?.[0] ?? 0) : 0;
    const id = normalizeStoryId(`story ${field("id")}`);
    if (!id) diagnostics.push(problem(offset, "This story has no id that ends in a number."));
    const { line } = lineCounter.linePos(offset);
    return id ? [{ id, title: field("title"), description: field("description"), file, line }] : [];
  });
  return { stories, diagnostics };
}
