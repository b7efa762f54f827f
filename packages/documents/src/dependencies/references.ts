import type { EpicsSource } from "../epics/find-epics.js";
import type { Place } from "../model.js";
import { epicIdPattern, normalizeEpicId, normalizeStoryId, storyIdPattern } from "../stories/story-ids.js";
import { letters } from "../text/plain.js";

export interface Reference {
  kind: "story" | "epic" | "all-previous";
  id: string;
  /** The end of a range. */
  through?: string;
  /** Part of a plain list, so certainly meant. One found in a sentence may be a version number or an aside. */
  listed: boolean;
  /** It is from a developer's notes, so it counts only if the plan has it. */
  ifKnown?: boolean;
  /** It is our safest guess at words that we could not read. */
  unclear?: boolean;
  /** Of an epic: words after it name a part of it. */
  partly?: boolean;
  /** It may point forward, but is not sure enough to make a cycle. */
  yields?: boolean;
  /** Of what is blocked: a sentence says that the blocker must come first. */
  mustPrecede?: boolean;
  at?: Place;
}

/** Gives the stories and epics that a value such as `Stories 1.1, 1.2 (the schema)` names. */
export type ReferenceReader = (value: string) => Reference[];

const longestValue = 20_000;
const allPrevious =
  /^all (?:the |(?:\w+ ){1,2}(?:from|of|in) (?:the )?)?(?:previous|prior|preceding|earlier|above|other(?= (?:\w+ ){0,2}stories))\b(?!(?: \S{1,8} (?:in|of))? epic \d)/i;
const notNeeded =
  /\b(?:parall?[eè]l\w*|before|antes|avant|ind[eé]pend\w+|not?|blocks|bloque(?:ia|a)?|unblocks|enables|without|benefits|(?:required|needed|used) by|requise? (?:par|pour)|requerid[oa] por)\b|并行|並行|병렬/i;
const rangeMark =
  /^ ?(?:[-–—~〜～…至到]|\.{2,3}|through|thru|(?:up )?to|until|à|a|al|alla|jusqu['’]à|hasta|até|bis|tot|t\/m|till?|do|до|по|đến|から|부터)(?: (?:la|el))? ?$/i;
/** Between two ids, it may be another language's "to". */
const oneWord = new RegExp(`^ ?(?!(?:or|ou|oder|o|then|plus|with|for|on|in) )[${letters}'’-]{1,12} ?$`, "i");
const earlierOnes =
  /\b(?:previous|prior|preceding|earlier) stor|\b(?:all other|tous les|todos [lo]?os) [eé]pi\D{0,30}$|précédent|anteriores|vorherig|precedenti|предыдущ/i;
const wholeEpic =
  /^[\s(（.]*(?:$|[,，、;；&+]|(?:and|et|und|[ey]|is|must|all|fully|entire|stories|complete\w*|done|finished)\b|完[了成])/i;
const listMark = /^(?:[\s,，、;；&+/"'[\]#]|and|et|und|[ey]|и|和|と|complete[d]?|done|完了|完成)*$/i;

const shortEpic = /(?<!epic )\b(?:[A-Z]{1,3}\d{1,3}|(?<=(?:[,&+/]|and) ?)\d{1,3}[A-Z])\b(?![-.]S?\d)/gi;

export function referenceReader({ grammar: { words }, epics, stories }: EpicsSource): ReferenceReader {
  const epicIds = new Set(epics.map(({ id }) => id));
  const storyIds = new Set(stories.map(({ id }) => id));
  // "E4" is the fourth epic, and so is "4B" in a list, unless the plan has a story of that name. "S4" is a story or a sprint.
  const spellOut = (text: string): string =>
    text.replace(shortEpic, (id) =>
      /^[\dA-RT-Z]/.test(id) && epicIds.has(normalizeEpicId(id)) && !storyIds.has(normalizeStoryId(id) ?? "")
        ? `Epic ${id}`
        : id,
    );
  const slug = `(?:(?<=-\\d{1,5}[a-z]?)-[a-z][\\w-]{0,150})?`;
  const token = new RegExp(
    `(?<![A-Za-z0-9])(?:(?:${words.epic})[ #_-]{0,2}(${epicIdPattern})(?![-_]story)(?:\\.x)?|` +
      `((?:${words.story})[ #_(-]{0,2})?(?:epic-(?=\\d+-story))?(\\d{1,5}-story-\\d{1,5}|${storyIdPattern}|\\d{1,5}(?![\\w${letters}]))${slug}(\\.x)?)`,
    "gi",
  );
  const read: ReferenceReader = (written) => {
    const whole = spellOut(written.slice(0, longestValue));
    const value = withoutAsides(whole);
    if (allPrevious.test(value)) return [{ kind: "all-previous", id: "", listed: true }];
    const references: Reference[] = [];
    let [position, listed] = [0, true];
    for (const match of value.matchAll(token)) {
      const gap = value.slice(position, match.index);
      position = match.index + match[0].length;
      const previous = references.at(-1);
      const inRange = previous !== undefined && rangeMark.test(gap);
      const adjacent = inRange || listMark.test(gap);
      listed &&= adjacent;
      if (notNeeded.test(gap)) break;
      // As in "1-2 the list, 1-3 the map".
      const isNextItem = previous?.kind === "story" && /[,;] [[*]*$/.test(gap) && /\d[.-]\d/.test(match[3] ?? "");
      const reference = referenceOf(match, adjacent || isNextItem ? previous : undefined, listed);
      const guess = previous && guessAt(match, gap, previous, reference);
      if (guess) references.push(guess);
      if (reference?.kind === "epic" && !wholeEpic.test(value.slice(position, position + 30))) reference.partly = true;
      if (!reference) listed = false;
      else if (inRange && previous.kind === reference.kind) previous.through = reference.id;
      // "Epic 2 Story 2.1" names the story, and not the whole epic.
      else if (previous?.kind === "epic" && reference.id.startsWith(`${previous.id}.`)) {
        references.splice(-1, 1, reference);
      } else references.push(reference);
    }
    if (references.length > 0 && earlierOnes.test(value) && !notNeeded.test(value)) {
      references.push({ kind: "all-previous", id: "", listed: false, unclear: true });
    }
    return value === whole.trim() ? references : references.flatMap((reference) => narrowed(reference, whole));
  };

  /** "Epic 1 (Story 1.2)" needs that story, and "Epic 1 (the schema)" needs a part that we cannot tell. */
  function narrowed(reference: Reference, whole: string): Reference[] {
    if (reference.kind !== "epic") return [reference];
    const match = [...whole.matchAll(token)].find(([, epic]) => epic && normalizeEpicId(epic) === reference.id);
    const aside = match && /^ ?[(（]([^()（）]*)/.exec(whole.slice(match.index + match[0].length))?.[1];
    if (!aside || wholeEpic.test(aside)) return [reference];
    const named = read(aside).filter(
      ({ kind, id, listed }) => kind === "story" && listed && id.startsWith(`${reference.id}.`),
    );
    return named.length > 0 ? named : [{ ...reference, partly: true }];
  }
  return read;
}

/** A number after a story or an epic may be another, or the end of a range. Waiting too long costs less than too little. */
function guessAt(
  match: RegExpExecArray,
  gap: string,
  previous: Reference,
  understood: Reference | undefined,
): Reference | undefined {
  const written = match[3] ?? "";
  const { kind } = previous;
  const [isRange, isList] = [rangeMark.test(gap), listMark.test(gap)];
  const mayBeRange = !isList && !isRange && oneWord.test(gap);
  const guess = (id: string, through?: string): Reference => ({ kind, id, through, listed: false, unclear: true });
  const last = previous.through ?? previous.id;
  if (understood) return mayBeRange && understood.kind === kind ? guess(last, understood.id) : undefined;
  const single = /^\d+$/.test(written);
  if (single ? !(isRange || isList || mayBeRange) : kind === "epic") return undefined;
  const id = single ? last.replace(/\d+[a-z]?$/, `${Number(written)}`) : normalizeStoryId(`story ${written}`);
  if (id === undefined) return undefined;
  return isRange || mayBeRange ? guess(last, id) : guess(id);
}

function referenceOf(match: RegExpExecArray, previous: Reference | undefined, listed: boolean): Reference | undefined {
  const [, epic, word, written = "", wildcard] = match;
  if (epic) return { kind: "epic", id: normalizeEpicId(epic), listed };
  const single = /^\d+$/.test(written);
  if (single && (wildcard || (!word && previous?.kind === "epic"))) {
    return { kind: "epic", id: normalizeEpicId(written), listed };
  }
  if (!word && (single || !(listed || previous))) return undefined;
  const id = normalizeStoryId(written.includes("-story-") ? `epic-${written}` : `story ${written}`);
  // Without the word, "ADR-2" or "3.5 hours" may be anything.
  const rest = match.input.slice(match.index + match[0].length, match.index + match[0].length + 2);
  const certain = word !== undefined || (/^\d/.test(written) && (previous !== undefined || !/^ ?[a-z+]/i.test(rest)));
  return id ? { kind: "story", id, listed: listed && certain } : undefined;
}

/** Reasons in brackets mention other things. They are kept only if the story is named nowhere else. */
function withoutAsides(value: string): string {
  const outside = value.replace(/[(（][^()（）]{0,500}[)）]/g, " ");
  return (/\d|^all /i.test(outside) ? outside : value).trim();
}
