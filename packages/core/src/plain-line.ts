const TERMINAL_ESCAPE =
  // oxlint-disable-next-line no-control-regex -- finding them is its job
  /(?:\u001B\[|\u009B)[0-?]*[ -/]*[@-~]|\u001B[\]PX^_][^\u0007\u001B]*(?:\u0007|\u001B\\)?|\u001B[ -/]*[0-~]/g;
const CONTROL = /[\p{Cc}\u202A-\u202E\u2066-\u2069\s]+/gu;

/** Text on one line, with nothing in it that a terminal would act on. If it is cut, that is between whole characters. */
export function plainLine(text: string, length: number = Infinity): string {
  const line = text.replace(TERMINAL_ESCAPE, "").replace(CONTROL, " ").trim();
  if (line.length <= length) return line;
  const characters: string[] = [];
  // Only the start is split, as a tool's output can be megabytes.
  for (const { segment } of new Intl.Segmenter().segment(line.slice(0, 32 * (length + 1)))) {
    if (characters.push(segment) > length) return `${characters.slice(0, length - 1).join("")}…`;
  }
  return characters.join("");
}
