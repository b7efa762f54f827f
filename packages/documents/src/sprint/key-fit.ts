import { normalizeStoryId, slugOf } from "../stories/story-ids.js";
import { distinct, groupBy } from "../text/collections.js";

interface Titled {
  id: string;
  title: string;
  text: string;
}

interface Key {
  id: string;
  key: string;
  /** Where the sprint file gives one beside the key. */
  title?: string;
}

/** Says whether the words of a key, or of a file's name, name another story than the one with its number. */
export type MismatchTest = (key: Key, story: Titled) => boolean;

const commonWords =
  /^(?:the|and|for|with|from|into|via|story|user|add|new|implement|create|build|les|des|une|los|las|del|con|com|para|pour|por|und|der|die|das|mit)$/;
const englishWords = /\b(?:the|an?|is|are|of|to|by|with|that|can)\b/gi;
const foreignWords =
  /\b(?:de|la|le|les|du|des|el|los|del|que|para|pour|con|com|um|uma|und|der|die|das|mit|il|di|het|een|van|och|dan|yang)\b/gi;

/** The first letters of each word that says something. Slugs drop accents, and "listing" must match "list". */
function stemsOf(text: string): string[] {
  const words =
    text
      .slice(0, 20_000)
      .normalize("NFKD")
      .replace(/[\u0300-\u036F]/g, "")
      .toLowerCase()
      .match(/[a-z]{3,}/g) ?? [];
  return distinct(
    words.filter((word) => !commonWords.test(word)).map((word) => word.replace(/(?<=...)s$/, "").slice(0, 4)),
  );
}

function keyStems({ key, id, title }: Key): string[] {
  const stems = stemsOf(slugOf(key, id));
  return stems.length > 0 ? stems : stemsOf(title ?? "");
}

/** The share of `stems` that `others` has too. */
function shareIn(stems: string[], others: string[]): number {
  return (
    stems.filter((stem) => others.some((other) => other.startsWith(stem) || stem.startsWith(other))).length /
    Math.max(stems.length, 1)
  );
}

/** Whether two titles have a word in common, in any script. */
export function titlesAgree(a: string, b: string): boolean {
  const pairs = (text: string): string[] => text.toLowerCase().match(/[\u0370-\u1DFF]{4}|[\u3040-\uD7FF]{2}/g) ?? [];
  return shareIn(stemsOf(a), stemsOf(b)) > 0 || pairs(a).some((pair) => b.toLowerCase().includes(pair));
}

/** Whether two titles are mostly the same words. */
export function repeatsTitle(a: string, b: string): boolean {
  const [left, right] = [stemsOf(a), stemsOf(b)];
  return a === b || shareIn(left, right) + shareIn(right, left) > 1;
}

/** Whether a key has several words, and the title has them all. */
export function isWithinTitle(key: Key, title: string): boolean {
  return keyStems(key).length > 1 && shareIn(keyStems(key), stemsOf(title)) === 1;
}

/** The keys that repeat most of the title of the story with their number. */
export function fittingKeys<T extends Key>(keys: T[], stories: Titled[]): T[] {
  const byId = groupBy(stories, ({ id }) => id);
  return keys.filter((key) => byId.get(key.id)?.some(({ title }) => shareIn(keyStems(key), stemsOf(title)) >= 0.5));
}

/**
 * Stories are renumbered while their keys stay. A key that spells out the title of just one other story becomes that
 * story's, unless that story's number is taken: by a key that fits it, or by one with a file of its own in `files`.
 */
export function rejoinKeys<T extends Key>(keys: T[], stories: Titled[], files: ReadonlySet<string>): T[] {
  const nameOf = (stems: string[]): string => stems.toSorted().join(" ");
  const byName = groupBy(stories, ({ title }) => nameOf(stemsOf(title)));
  const idsByName = new Map([...byName].map(([name, named]) => [name, distinct(named.map(({ id }) => id))]));
  const moves = new Map(
    keys.flatMap((key): [T, string][] => {
      const [id, another] = idsByName.get(nameOf(keyStems(key)) || "-") ?? [];
      return id === undefined || another !== undefined || id === key.id ? [] : [[key, id]];
    }),
  );
  const claimed = new Set(moves.values());
  for (const { original, id } of fittingKeys(withoutPrefixes(keys, stories), stories)) {
    if (!moves.has(original) && !claimed.has(id)) moves.set(original, id);
  }
  const staying = moves.size > 0 ? keys.filter((key) => !moves.has(key)) : [];
  const vague = staying.filter((key) => files.has(key.key) || keyStems(key).length === 0);
  const taken = new Set([...fittingKeys(staying, stories), ...vague].map(({ id }) => id));
  return keys.map((key) => {
    const id = moves.get(key);
    return id === undefined || taken.has(id) ? key : { ...key, id, movedFrom: key.id };
  });
}

/** A key that is no story's may have a product's name before its id, as in `shop-2-1-pay`. */
function withoutPrefixes<T extends Key>(keys: T[], stories: Titled[]): (Key & { original: T })[] {
  const ids = new Set(stories.map(({ id }) => id));
  // Beside plain keys, a longer prefix such as `test-design` names work about the story.
  const prefix = keys.some(({ id }) => ids.has(id)) ? /^[a-z]+[-_]/i : /^(?:[a-z]+[-_]){1,3}/i;
  return keys.flatMap((original) => {
    const key = original.key.replace(prefix, "");
    const id = ids.has(original.id) ? undefined : normalizeStoryId(`story ${key}`);
    return id === undefined ? [] : [{ id, key, original }];
  });
}

/**
 * A key of one word may be any short name, and a renamed story still speaks of its key's words, so neither is a
 * mismatch. Where most keys name other stories the file is another plan's, and a chance word no longer counts.
 */
export function mismatchTest(keys: Key[], stories: Titled[]): MismatchTest {
  const ids = new Set(stories.map(({ id }) => id));
  const compared = keys.filter((key) => ids.has(key.id) && keyStems(key).length > 1);
  const mostFit = fittingKeys(compared, stories).length * 2 >= compared.length;
  if (!mostFit && !shareLanguage(compared, stories)) return () => false;
  return (key, { title, text }) => {
    const [stems, titled] = [keyStems(key), stemsOf(title)];
    if (stems.length < 2 || titled.length === 0 || isInOtherScript(title)) return false;
    const share = Math.max(shareIn(stems, titled), shareIn(titled, stems));
    return (mostFit ? share === 0 : share <= 0.5) && shareIn(stems, stemsOf(text)) <= 0.5;
  };
}

function isInOtherScript(text: string): boolean {
  return /[\u0370-\u1DFF\u3040-\uD7FF]/.test(text);
}

/** Plans in other languages often have English keys, which share no word with their titles and yet are right. */
function shareLanguage(keys: Key[], stories: Titled[]): boolean {
  const text = stories
    .slice(0, 50)
    .map(({ title, text }) => `${title} ${text.slice(0, 1000)}`)
    .join(" ");
  const count = (pattern: RegExp, within = text): number => within.match(pattern)?.length ?? 0;
  const isForeign = count(foreignWords) + count(/\S*[\u00C0-\u1FFF]\S*/g) > count(englishWords);
  return !isForeign || count(foreignWords, keys.map(({ key }) => key).join(" ")) * 4 >= keys.length;
}
