/** For use inside `[]`. Unicode property classes say this better, but take milliseconds each to compile. */
export const letters = "A-Za-z\\u00C0-\\u1FFF\\u3040-\\uD7FF";

/** A pattern for the emoji, brackets and other ornaments before a line's first word. `~` strikes it out. */
export const ornaments = `[^${letters}0-9~]{0,12}`;

const rareMarkup = /[\\[<\u00A0\u200B-\u200F\u2010\u2011\u202F\u3000\uFEFF\uFF10-\uFF5A]/;

/** The words of inline Markdown: no emphasis, escapes, link targets or invisible characters. */
export function plain(markdown: string): string {
  const text = (rareMarkup.test(markdown) ? withoutRareMarkup(markdown) : markdown).replace(/`|\*{2,}|_{2,}/g, "");
  if (!/[*_]/.test(text)) return text.trim();
  return text.replace(/(?<![A-Za-z0-9])([*_])(?=[^\s*_])([^*_]{1,500})(?<=\S)\1(?![A-Za-z0-9])/g, "$2").trim();
}

function withoutRareMarkup(markdown: string): string {
  return markdown
    .replace(/\\(?=[!-/:-@[-`{-~]|$)|[\u200B-\u200F\uFEFF]|<\/?(?:b|strong|em|i|u|a|span|summary)\b[^<>]{0,200}>/g, "")
    .replace(/<br ?\/?>|[\u00A0\u202F\u3000]/g, " ")
    .replace(/\[([^[\]]{0,300})\]\([^()\s]{0,500}\)/g, "$1")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/[０-９Ａ-Ｚａ-ｚ]/g, (wide) => wide.normalize("NFKC"));
}

/** How many words two titles, or a title and a slug, have in common. */
export function sharedWords(a: string, b: string): number {
  const words = new Set(wordsOf(a));
  return wordsOf(b).filter((word) => words.delete(word)).length;
}

const notWord = new RegExp(`[^${letters}]+`);

export function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(notWord)
    .filter((word) => word.length > 1);
}

/** Orders `1.9` before `1.10`, and `1.2` before `1.2a`. */
export function compareNaturally(a: string, b: string): number {
  const [left, right] = [padNumbers(a), padNumbers(b)];
  return left < right ? -1 : Number(left > right);
}

function padNumbers(text: string): string {
  return text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(8, "0"));
}
