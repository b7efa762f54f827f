import { parsePatch } from "diff";

export interface Edits {
  added: string[];
  removed: string[];
}

/** The added and removed lines of a unified diff, by the file's new path. A file that git took for binary has none. */
export function editsOf(patch: string): Map<string, Edits> {
  const files = new Map<string, Edits>();
  for (const { newFileName, hunks } of parsePatch(`${patch}\n`)) {
    const marked = (mark: string): string[] =>
      hunks.flatMap(({ lines }) => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(1)));
    if (hunks.length > 0 && newFileName?.startsWith("b/")) {
      files.set(newFileName.slice(2), { added: marked("+"), removed: marked("-") });
    }
  }
  return files;
}
