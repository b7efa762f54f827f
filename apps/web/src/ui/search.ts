/** Without case, accents or punctuation, so that "dry run" is "Dry-Run". */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036F]/g, "")
    .toLowerCase();
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Whether each typed word is somewhere in the texts, in any order. */
export function matchesWords(typed: string, ...texts: string[]): boolean {
  const all = wordsOf(texts.join(" ")).join(" ");
  return wordsOf(typed).every((word) => all.includes(word));
}

/** An id, however it is written, finds that item and no other: `FR-01` finds FR1, and not FR10. */
export function findById<Item extends { id: string; text: string }>(typed: string, items: Item[]): Item[] {
  const keyOf = (id: string): string =>
    id
      .toLowerCase()
      .replace(/(?<=\p{L})[\s._-]*0*(?=\d)/gu, "")
      .trim();
  const named = items.filter(({ id }) => keyOf(id) === keyOf(typed));
  return named.length > 0 ? named : items.filter(({ id, text }) => matchesWords(typed, id, text));
}
