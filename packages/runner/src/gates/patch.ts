export interface Edits {
  added: string[];
  removed: string[];
}

/** The added and removed lines of a unified diff, by the file's new path. A file that git took for binary has none. */
export function editsOf(patch: string): Map<string, Edits> {
  const files = new Map<string, Edits>();
  for (const section of patch.split(/^diff --git /m)) {
    const path = /^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(section)?.[1];
    const lines = section.slice(section.indexOf("\n@@")).split("\n");
    const marked = (mark: string): string[] =>
      lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(1));
    if (path) files.set(path, { added: marked("+"), removed: marked("-") });
  }
  return files;
}
