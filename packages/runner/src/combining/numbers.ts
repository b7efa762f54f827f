import type { Clash } from "./inspect.js";

/** A numbered file or folder in a place where the number gives the order: `0002_x.py`, `V2__x.sql`, `2.sql`. */
const NUMBERED =
  /^((?:.*\/)?(?:[^/]*migrat[^/]*(?:\/[^\d/][^/]*)*|adrs?|decisions|drizzle|evolutions)\/|.*\/(?=[^/]*\.sql$))(v?(\d+(?:[._-]\d+)*)(?![a-z\d])[^/]*)/i;

interface Numbered {
  folder: string;
  /** The file, or the folder that holds a migration's files. */
  name: string;
  number: string;
}

export function numberOf(path: string): Numbered | undefined {
  const [, folder, name, digits] = NUMBERED.exec(path) ?? [];
  if (folder === undefined || name === undefined || digits === undefined) return undefined;
  return { folder, name, number: digits.replace(/(?<!\d)0+(?=\d)/g, "") };
}

/** Those of the `added` files that have the number of one of the `others`. */
export function findTakenNumbers(added: readonly string[], others: readonly string[]): Clash[] {
  const taken = others.flatMap((path) => numberOf(path) ?? []);
  return added.flatMap((path) => {
    const own = numberOf(path);
    const rivals = taken.filter(({ folder, number }) => folder === own?.folder && number === own.number);
    // `0002_a.down.sql` belongs with `0002_a.up.sql`.
    const stemOf = (name = ""): string => name.replace(/(\.[a-z]+)+$/i, "");
    if (!rivals[0] || rivals.some(({ name }) => stemOf(name) === stemOf(own?.name))) return [];
    return { path, reason: `${rivals[0].name} has that number, so give it the next free one` };
  });
}
