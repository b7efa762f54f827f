import type { Diagnostic } from "@bmad/core";
import { isMap, isSeq, LineCounter, parseDocument } from "yaml";
import { emptyDeclaration } from "../dependencies/declarations.js";
import type { Place, SourceText } from "../model.js";
import type { CitationReader } from "../requirements/requirement-ids.js";
import { isTooDeep, textOf } from "../sprint/sprint-fields.js";
import type { WrittenStory } from "./merged-story.js";
import { normalizeStoryId } from "./story-ids.js";

export interface StoryList {
  path: string;
  stories: WrittenStory[];
  diagnostics: Diagnostic[];
}

/** Reads the `stories.yaml` beside a spec: ids, titles and descriptions in order, with no statuses. */
export function readStoryList({ path, text }: SourceText, citations: CitationReader): StoryList {
  const lineCounter = new LineCounter();
  const options = { lineCounter, schema: "failsafe", uniqueKeys: false, prettyErrors: false };
  const { contents, errors } = parseDocument(isTooDeep(text) ? "" : text.replace(/\r\n?/g, "\n"), options);
  const placeAt = (offset = 0): Place => ({ file: path, line: Math.max(1, lineCounter.linePos(offset).line) });
  const result: StoryList = { path, stories: [], diagnostics: [] };
  const report = (message: string, offset?: number): void => {
    const hint = "Write a YAML list in which each entry has an id, a title and a description.";
    result.diagnostics.push({ code: "invalid-story-list", severity: "error", message, ...placeAt(offset), hint });
  };

  const [error] = errors;
  if (error) report(error.message, error.pos[0]);
  else if (!isSeq(contents)) report("This is not a list of stories.");
  for (const item of !error && isSeq(contents) ? contents.items : []) {
    const field = (name: string): string => (isMap(item) ? textOf(item.get(name, true)).trim() : "");
    const id = normalizeStoryId(`story ${field("id")}`) ?? field("id");
    if (id) {
      result.stories.push(listedStory(id, field("title"), field("description"), placeAt(item.range[0]), citations));
    } else report("This story has no id.", item.range[0]);
  }
  return result;
}

/** The description is all that says when the story is finished, so it serves as its criterion. */
function listedStory(id: string, title: string, text: string, place: Place, citations: CitationReader): WrittenStory {
  const criteria = text ? [text] : [];
  const declaration = emptyDeclaration();
  return {
    id,
    epic: "1",
    title,
    text,
    criteria,
    ...place,
    requirements: citations(`${title} ${text}`),
    declaration,
    inEpics: false,
    detailed: true,
  };
}
