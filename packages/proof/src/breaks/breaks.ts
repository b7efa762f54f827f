import type { ChangedFile } from "../model.js";
import { splitInline } from "../roles.js";
import { addedLines, enclosingLine } from "../source/lines.js";
import { languageOf, mask } from "../source/mask.js";
import { FINDERS, type Site, WRONG_RESULT } from "./sites.js";

/** Longer lines are generated or minified. */
const MAX_LINE = 2000;

const FUNCTION = /(?:function\*? |def )(\w+)|(\w+) = .*(?:=>|function)|^\s*(?:\w+ )*(\w+)\(.*\{\s*$/;

export interface Break {
  kind: string;
  /** Whether it is made at every site of its kind at once, which lets one run try many tests. */
  isBroad: boolean;
  title: string;
  /** The broken files, by path. */
  files: () => Record<string, string>;
}

interface Placed extends Site {
  kind: string;
  path: string;
  text: string;
  line: number;
  /** The function that it is in. */
  owner?: string;
}

function sitesIn({ path, before, after: text }: ChangedFile): Placed[] {
  const language = languageOf(path);
  if (!language || text === undefined) return [];
  const { code } = splitInline(text);
  const lines = code.split("\n");
  if (lines.some((line) => line.length > MAX_LINE)) return [];
  const added = addedLines(before ?? "", text);
  const lineAt = lines.flatMap((line, index) => Array.from<number>({ length: line.length + 1 }).fill(index));
  const source = { text, masked: mask(code, language), language };
  return Object.entries(FINDERS).flatMap(([kind, find]) =>
    find(source).flatMap((site) => {
      const [first = 0, last = 0] = [lineAt[site.start], lineAt[site.end]];
      const isNew = Array.from({ length: last - first + 1 }).some((_, index) => added.has(first + index));
      return isNew
        ? {
            ...site,
            kind,
            path,
            text,
            line: first + 1,
            owner: FUNCTION.exec(enclosingLine(lines, first, FUNCTION))
              ?.slice(1)
              .join(""),
          }
        : [];
    }),
  );
}

function apply(sites: Placed[]): Record<string, string> {
  const texts = new Map(sites.map(({ path, text }) => [path, text]));
  return Object.fromEntries(
    [...texts].map(([path, text]) => {
      const edits = sites.filter((site) => site.path === path).flatMap((site) => site.edits);
      let [broken, done] = ["", 0];
      for (const { at, remove = 0, insert } of edits.toSorted((a, b) => a.at - b.at)) {
        broken += text.slice(done, at) + insert;
        done = Math.max(done, at + remove);
      }
      return [path, broken + text.slice(done)];
    }),
  );
}

function breakAt(sites: Placed[], { kind, path, line }: Placed, isBroad: boolean): Break {
  const more = sites.length > 1 ? ` and ${sites.length - 1} more` : "";
  return { kind, isBroad, title: `${kind} at ${path}:${line}${more}`, files: () => apply(sites) };
}

/** Ways to make the added lines wrong: first each kind everywhere, then single places, those that the tests name first. */
export function planBreaks(code: ChangedFile[], testText: string): Break[] {
  const named = new Set(testText.match(/\w{3,}/g));
  const nearness = ({ text, start }: Placed): number =>
    new Set(
      text
        .slice(Math.max(start - 200, 0), start + 100)
        .match(/\w{3,}/g)
        ?.filter((word) => named.has(word)),
    ).size;
  const all = code.flatMap(sitesIn);
  const kinds = Object.keys(FINDERS).map((kind) => all.filter((site) => site.kind === kind));
  // Results that go straight to a test cannot crash the code, or be put right by another break.
  const outer = all.filter(({ kind, owner = "" }) => kind === WRONG_RESULT && named.has(owner));
  const broad = [...(outer.length < (kinds[0]?.length ?? 0) ? [outer] : []), ...kinds].flatMap((sites) =>
    sites[0] ? breakAt(sites, sites[0], true) : [],
  );
  const single = kinds
    .filter((sites) => sites.length > 1)
    .flatMap((sites) =>
      sites
        .map((site) => ({ site, score: nearness(site) }))
        .toSorted((a, b) => b.score - a.score)
        .map(({ site }, rank) => ({ site, rank })),
    )
    .toSorted((a, b) => a.rank - b.rank);
  return [...broad, ...single.map(({ site }) => breakAt([site], site, false))];
}
