/** One line of at most `length` characters. */
export function shorten(text: string, length: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  // By code point, so that none is cut in half. Only the start is split, as a tool's output can be megabytes.
  const start = Array.from(line.slice(0, 2 * (length + 1)));
  return start.length > length ? `${start.slice(0, length - 1).join("")}…` : line;
}
