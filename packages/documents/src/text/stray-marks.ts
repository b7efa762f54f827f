const sign = /^( *)(?:([+*]) |>)/;
const shortestWrappedLine = 30;

/**
 * An editor that fills lines may put the `+` of "a + b" first on one, where Markdown takes it for a bullet and drops
 * it. Such a sign is escaped, in place. A sign that the document also uses as a bullet is left alone.
 */
export function escapeStrayMarks(lines: string[]): void {
  const bullets = new Set<string>();
  const strays: { index: number; indent: string; mark: string }[] = [];
  for (const [index, line] of lines.entries()) {
    const [all, indent = "", mark = ">"] = sign.exec(line) ?? [];
    if (!all) continue;
    const above = lines[index - 1] ?? "";
    if (breaksOff(above) && !above.trimStart().startsWith(all.trimStart())) strays.push({ index, indent, mark });
    else if (mark !== ">") bullets.add(mark);
  }
  for (const { index, indent, mark } of strays) {
    if (!bullets.has(mark)) lines[index] = `${indent}\\${lines[index]?.slice(indent.length)}`;
  }
}

/** It is long, and stops in the middle of a sentence. */
function breaksOff(line: string): boolean {
  return (
    line.length >= shortestWrappedLine &&
    !/^\s*(?:[#|<]|-{3}|`{3})/.test(line) &&
    !/[.:!?。：]\**\s*$/.test(line.slice(-8))
  );
}
