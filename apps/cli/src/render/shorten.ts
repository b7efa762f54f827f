/** One line of at most `length` characters. */
export function shorten(text: string, length: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  // By code point, so that no character is cut in half.
  return line.replace(new RegExp(`^(.{${length - 1}}).{2,}$`, "u"), "$1…");
}
