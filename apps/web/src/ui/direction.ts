const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** `rtl` if most of the words are. The browser's `auto` goes by the first letter, which is the F of `FR1:`. */
export function directionOf(text: string): "rtl" | undefined {
  if (!RIGHT_TO_LEFT.test(text)) return undefined;
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  return words.filter((word) => RIGHT_TO_LEFT.test(word)).length * 2 >= words.length ? "rtl" : undefined;
}
