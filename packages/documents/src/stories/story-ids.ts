import { plain } from "../text/plain.js";

const number = "\\d{1,5}";

/** A pattern, to match in any case, for `1.2`, `1-2a`, `2.5.1`, `UI-1.2`, `E1-S2`, `UI1-S2`, `S-E1-02`, `A-FIX-2` and `B.2`. */
export const storyIdPattern = `(?:E${number}[-.]?S${number}[a-z]?|[A-Z]{1,3}${number}[-.]S${number}[a-z]?|(?:[A-Z]{1,8}(?:-E?)?)?${number}(?:[a-z]\\+?)?[.-]${number}(?:\\.\\d{1,3})?[a-z]?|(?:[A-Z]{1,8}-){1,3}${number}|[A-Z]{1,4}\\.${number}|[A-Z]${number})(?![A-Za-z0-9])`;

/** A pattern for `2`, `2.5`, `2a`, `2a+`, `UI-1` and `B`. */
export const epicIdPattern = `(?:(?:[A-Z]{1,8}-|[A-Z]{1,3})?${number}(?:\\.\\d{1,2})?(?:[a-z]\\+?)?|(?<=[ -])[A-Z](?=\\s?[:：–—]| - |$))(?![A-Za-z0-9])`;

const storyPrefix = /^(?:(?:user[-_ ]?)?story|spec|us|hu)[-_ .#]*(?=\d|(?<=[-_ ])[a-z])/i;
const spelledOut = /^e(?:pic)?[-_]?(\d{1,5})[-_.]?s(?:tory)?[-_]?(?:\1[-.](?=\d))?(\d{1,5}[a-z]?)(?![a-z0-9])/i;
const inTrack = /^([a-z]{1,3})(\d{1,5})[-_.]s(\d{1,5}[a-z]?)(?![a-z0-9])/i;
const numbered =
  /^(?:([a-z]{1,8})(?:[-_]e?)?)?(\d{1,5}(?:[a-z](?:\+|-plus)?)?)[-._](\d{1,5}(?:\.\d{1,3})?[a-z]?)(?![a-z0-9])/i;
const named = /^((?:[a-z]{1,8}-){0,2}[a-z]{1,8})[-.]?(\d{1,5})(?![a-z0-9])/i;

/** The id at the start of a heading, sprint key or file name: `1-2-slug` and `Story 1.2` are both `1.2`. */
export function normalizeStoryId(text: string): string | undefined {
  const written = plain(text);
  const rest = written.replace(storyPrefix, "");
  const [, epic, story] = spelledOut.exec(rest) ?? [];
  if (epic) return withoutZeros(`${epic}.${story}`);
  const [, letters = "", part, step] = inTrack.exec(rest) ?? [];
  if (part) return trackOf(letters) + withoutZeros(`${part}.${step}`);
  if (/^epic|^(?:[a-z]+[-_])?(?:19|20)\d\d-\d\d-\d\d/i.test(rest)) return undefined;
  const [, prefix = "", major, minor] = numbered.exec(rest) ?? [];
  if (major) return trackOf(prefix) + withoutZeros(`${major.replace(/-plus/i, "+")}.${minor}`);
  const announced = rest !== written;
  const [, track, position] = named.exec(rest) ?? [];
  if (track && (announced || track === track.toUpperCase())) {
    return `${track.toUpperCase()}${track.length > 1 ? "-" : "."}${Number(position)}`;
  }
  const [alone] = (announced ? /^\d{1,5}[a-z]?(?![a-z0-9])/i : /^\d{1,5}$/).exec(rest) ?? [];
  return alone && withoutZeros(alone);
}

/** Every id that a key or file name could start with, most specific first. The epics document settles which. */
export function possibleStoryIds(name: string): string[] {
  return [longerStoryId(name), normalizeStoryId(name), normalizeStoryId(`story ${name}`)].filter(
    (id) => id !== undefined,
  );
}

export function normalizeEpicId(text: string): string {
  const [, prefix = "", digits] = /^(?:([a-z]{1,8})-?)?(\d.*)$/i.exec(text) ?? [];
  return digits ? trackOf(prefix) + withoutZeros(digits) : text.toUpperCase();
}

/** The epic that a sprint key such as `epic-2` or `epic-2-fees` is about. */
export function epicIdOfKey(key: string): string | undefined {
  const [, id] = /^epic[-_ ]?((?:[a-z]{1,8}-|[a-z]{1,3})?\d{1,5}[a-z]?)(?:$|-(?!\d|story|.*retro))/i.exec(key) ?? [];
  return id && normalizeEpicId(id);
}

/** A track's name may come first in an epic's key. This is how its stories' keys then start: `v2-6-` for `v2-epic-6`. */
export function trackPrefixOfKey(key: string): string | undefined {
  const [, track, epic] = /^([a-z][a-z\d]{0,11})-epic-(\d{1,5})$/i.exec(key) ?? [];
  return track && `${track}-${epic}-`;
}

/** The counterpart of `trackPrefixOfKey`, for a story's key. */
export function trackPrefixOfStory(key: string): string {
  return /^[^-]+-\d+-(?=\d)/.exec(key)?.[0] ?? "";
}

/** What the id itself says of its epic. */
export function epicOf(storyId: string): string {
  return /^([^.]+)\.\d/.exec(storyId)?.[1] ?? /^([A-Z-]+)-\d+$/.exec(storyId)?.[1] ?? "";
}

/** In `3-1-2-slug` the third number may be part of the id, or of the slug. This is the first reading. */
export function longerStoryId(text: string): string | undefined {
  const [, start, third] = /^(\D{0,12}\d{1,5}[-._]\d{1,5})[-_](\d{1,2})(?=[-_.]|$)/.exec(text) ?? [];
  return start && normalizeStoryId(`${start}.${third}`);
}

/** In `1-2-b-signs` the letter may be part of the id, as in `1.2b`, or a word of the slug. */
export function letteredStoryId(text: string): string | undefined {
  const [, start, letter] = /^(\D{0,12}\d{1,5}[-._]\d{1,5})[-_]([a-z])(?=[-_.]|$)/i.exec(text) ?? [];
  return start && normalizeStoryId(`${start}${letter}`);
}

/** What a key or a file's name says after the story's id, as words. */
export function slugOf(key: string, id: string): string {
  const parts = key.split(/[-_.]/);
  const ends = parts.slice(0, 6).map((_, index) => parts.slice(0, index + 1).join("-"));
  const end = ends.findIndex((start) => [...possibleStoryIds(start), letteredStoryId(start)].includes(id));
  return parts.slice(end + 1).join(" ");
}

function trackOf(prefix: string): string {
  if (/^[es]?$/i.test(prefix)) return "";
  return prefix.toUpperCase() + (prefix.length > 1 ? "-" : "");
}

function withoutZeros(id: string): string {
  return id.toLowerCase().replace(/(?<!\d)0+(?=\d)/g, "");
}
