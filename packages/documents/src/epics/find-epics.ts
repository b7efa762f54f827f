import type { Markdown } from "../text/markdown.js";
import { type Grammar, learnGrammar } from "./grammar.js";
import { type Outline, readOutline } from "./outline.js";

export interface EpicsSource extends Outline {
  grammar: Grammar;
  files: Markdown[];
  /** Those of `files` that are the PRD's, and hold more than epics. */
  embedded: Markdown[];
}

/** BMAD v4 writes the epics inside the PRD, and may add later ones as files of their own. */
export function findEpics(own: Markdown[], prd: Markdown[]): EpicsSource {
  const separate = outlineOf(own, []);
  const inside = outlineOf([], prd);
  if (!definesStories(inside)) return separate;
  const holders = new Set([...inside.epics, ...inside.stories].map(({ markdown }) => markdown));
  const embedded = prd.filter((markdown) => holders.has(markdown));
  const prdFiles = new Set(prd.map(({ file }) => file));
  if (separate.stories.every(({ markdown }) => prdFiles.has(markdown.file))) {
    return { ...inside, files: embedded, embedded };
  }
  const ownEpics = new Set(separate.stories.map(({ epic }) => epic));
  const continued = inside.stories.every(({ id, epic }) => id.includes(".") && !ownEpics.has(epic));
  // A mere list, or bare ids, are too little to set aside the stories that the PRD defines.
  return continued || separate.stories.every(({ isNewlyRead }) => isNewlyRead) ? outlineOf(own, embedded) : separate;
}

function outlineOf(own: Markdown[], embedded: Markdown[]): EpicsSource {
  const files = [...embedded, ...own];
  const grammar = learnGrammar(files);
  return { ...readOutline(files, grammar), grammar, files, embedded };
}

/** A PRD may only sketch stories in a list, or number its features as if they were stories. */
function definesStories({ stories, grammar }: EpicsSource): boolean {
  const headed = !grammar.guessed && stories.some(({ head, id }) => head.kind === "heading" && id.includes("."));
  const specified = stories.filter(({ criteria, epic }) => criteria.length > 0 && epic !== "");
  return headed || specified.length * 2 > stories.length;
}
