import type { Diagnostic } from "@bmad/core";
import type { Requirement } from "../model.js";
import { readRequirements } from "../requirements/requirements.js";
import type { Line } from "../text/line.js";
import type { Markdown } from "../text/markdown.js";
import { wordsOf } from "../text/plain.js";
import type { EpicsSource } from "./find-epics.js";

export interface OwnNumbering {
  /** By file: the ids that it uses for requirements of its own. */
  ids: Map<string, Set<string>>;
  diagnostics: Diagnostic[];
}

const fewestCompared = 3;
/** With fewer, it is a label for a requirement, and need not repeat its words. */
const fewestKeywords = 4;

/** Of several epics files, a later one often starts again at FR1. Its FR1 is then not the PRD's. */
export function findOwnNumbering({ epics, stories, embedded }: EpicsSource, requirements: Requirement[]): OwnNumbering {
  const result: OwnNumbering = { ids: new Map(), diagnostics: [] };
  const files = new Set(stories.map(({ markdown }) => markdown));
  if (files.size < 2) return result;
  const firstEpics = new Map(epics.toReversed().map(({ markdown, head }) => [markdown, head]));
  const prd = new Map(requirements.map(({ id, text }) => [id, keywords(text)]));
  const vocabulary = new Set([...prd.values()].flatMap((words) => [...words]));
  for (const markdown of files) {
    const own = embedded.includes(markdown) ? [] : inventoryOf(markdown, firstEpics.get(markdown));
    const compared = own
      .filter(({ id, kind }) => kind === "functional" && prd.has(id))
      .map(({ id, text }) => ({ id, words: keywords(text) }))
      .filter(({ words }) => words.size >= fewestKeywords);
    const alike = compared.filter(({ id, words }) => shareIn(words, prd.get(id)) >= 0.4);
    // A translation shares no words with the PRD either, and yet means the same.
    const isTranslated = shareIn(new Set(compared.flatMap(({ words }) => [...words])), vocabulary) < 0.25;
    if (compared.length < fewestCompared || alike.length * 2 >= compared.length || isTranslated) continue;
    result.ids.set(markdown.file, new Set(own.map(({ id }) => id)));
    const message = `Its ${compared[0]?.id} and others are not the PRD's, so they are not traced to it.`;
    const hint = "To trace them, add them to the PRD under new ids.";
    result.diagnostics.push({ code: "own-numbering", severity: "info", message, file: markdown.file, hint });
  }
  return result;
}

/** The requirements that it lists above its coverage map and its first epic. */
function inventoryOf(markdown: Markdown, firstEpic: Line | undefined): Requirement[] {
  const end = markdown.lines.findIndex((line) => line === firstEpic || (line.level > 1 && /coverage/i.test(line.text)));
  const { requirements } = readRequirements([{ ...markdown, lines: markdown.lines.slice(0, Math.max(end, 0)) }]);
  return requirements;
}

function keywords(text: string): Set<string> {
  return new Set(wordsOf(text).filter((word) => word.length > 3));
}

function shareIn(words: Set<string>, others: Set<string> | undefined): number {
  return [...words].filter((word) => others?.has(word)).length / Math.max(words.size, 1);
}
