import { addTo, distinct } from "../text/collections.js";
import { plain } from "../text/plain.js";

/** In order of preference. A document uses one pair, functional and non-functional. */
export type Families = readonly [Pair, ...Pair[]];
type Pair = readonly [functional: string, other: string];

export const specFamilies: Families = [["CAP", "NFR"]];

export const prdFamilies: Families = [
  ["FR", "NFR"],
  ["RF", "RNF"],
  ["EF", "ENF"],
  ["ФТ", "НФТ"],
  ["REQ", "NFR"],
  ["F", "NF"],
];

/** Captures the family, the group (`AUTH-`), the number and a letter. */
const idPattern =
  "(N?FR|RN?F|EN?F|Н?ФТ|REQ|CAP|N?F)(?:[-_.#]?(?=\\d)|[-_]((?:[A-Z](?:[A-Z0-9]{0,18}[A-Z])?[-_]){1,2}|[A-Z]{1,12}\\.?))" +
  "(\\d{1,5}(?:\\.\\d{1,3}){0,3})([a-z])?(?![A-Za-z0-9])";
const leadingId = new RegExp(`^${idPattern}`, "i");
const anyId = new RegExp(`(?<![A-Za-z0-9])${idPattern}`, "gi");
const rangeEnd = new RegExp(
  `^(?:[-–~〜](\\d{1,5})(?![\\d.]?\\d|[a-z])| ?(?:[-–—~〜～…至到]|\\.{2,3}| (?:to|through|thru|à|a|al|bis) ) ?(?=${idPattern}))`,
  "i",
);
const longestRange = 1000;

export interface RequirementId {
  id: string;
  family: string;
  /** What follows the id. */
  rest: string;
}

/** `FR-007` is `FR7`, and `nfr-speed-03` is `NFR-SPEED-3`. Anything but one id is `undefined`. */
export function normalizeRequirementId(text: string): string | undefined {
  const found = leadingRequirementId(plain(text));
  return found?.rest === "" ? found.id : undefined;
}

export function leadingRequirementId(text: string): RequirementId | undefined {
  const match = leadingId.exec(text.replace(/^(N?FR) (?=\d)/i, "$1"));
  if (!match) return undefined;
  return { id: idOf(match), family: (match[1] ?? "").toUpperCase(), rest: match.input.slice(match[0].length) };
}

function idOf({ 1: family = "", 2: group = "", 3: number = "", 4: letter = "" }: RegExpMatchArray): string {
  const name = group && group.replaceAll("_", "-").replace(/[-.]$/, "");
  const infix = name && `-${name}${name.length > 2 ? "-" : ""}`;
  return `${family}${infix}`.toUpperCase() + number.replace(/\b0+(?=\d)/g, "") + letter.toLowerCase();
}

/** Gives the distinct requirements that a plain text cites, with each range expanded to the defined ids in it. */
export type CitationReader = (text: string) => string[];

/** The defined ids settle what a range holds, and whether `RF433` is a requirement at all. An alias cites what it stands for. */
export function citationReader(own: string[], aliases: ReadonlyMap<string, string[]> = new Map()): CitationReader {
  const defined = [...own, ...aliases.keys()];
  const known = new Set(defined);
  const inUse = new Set(["FR", "NFR", ...defined.map((id) => leadingRequirementId(id)?.family)]);
  const parts = new Map<string, string[]>();
  const byNumber = new Map<string, string[][]>();
  for (const id of defined) {
    const whole = id.replace(/(?:\.\d+)?[a-z]?$/, "");
    if (whole !== id) addTo(parts, whole, id);
    for (const [stem, number] of distinct([id.replace(/[a-z]$/, ""), whole]).map(splitNumber)) {
      const numbered = byNumber.get(stem) ?? [];
      (numbered[number] ??= []).push(id);
      byNumber.set(stem, numbered);
    }
  }
  const resolve = (id: string): string[] => (known.has(id) ? [id] : (parts.get(id) ?? [id]));

  function range(first: string, last: string): string[] {
    const [stem, from] = splitNumber(first);
    const [lastStem, to] = splitNumber(last);
    if (stem !== lastStem || to <= from || to - from > longestRange) return resolve(first);
    return [
      ...resolve(first),
      ...(byNumber
        .get(stem)
        ?.slice(from, to + 1)
        .flat() ?? []),
      ...resolve(last),
    ];
  }

  function cited(match: RegExpExecArray): string[] {
    const id = idOf(match);
    const after = match.input.slice(match.index + match[0].length, match.index + match[0].length + 80);
    const end = rangeEnd.exec(after);
    if (!end) return resolve(id);
    if (end[1] === undefined) return range(id, leadingRequirementId(after.slice(end[0].length))?.id ?? id);
    const part = `${id}.${Number(end[1])}`;
    return known.has(part) ? [part] : range(id, `${splitNumber(id)[0]}${Number(end[1])}`);
  }

  return (text) => {
    if (text.search(anyId) < 0) return [];
    const ids = new Set<string>();
    for (const match of text.replace(/~~[^~]{1,500}~~/g, "").matchAll(anyId)) {
      if (inUse.has(match[1]?.toUpperCase())) for (const id of cited(match)) ids.add(id);
    }
    return distinct([...ids].flatMap((id) => aliases.get(id) ?? id));
  };
}

function splitNumber(id: string): [stem: string, number: number] {
  const match = /(\d+)[a-z]?$/.exec(id);
  return [id.slice(0, match?.index), Number(match?.[1])];
}
