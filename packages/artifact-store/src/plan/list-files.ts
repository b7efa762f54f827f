import { join, posix } from "node:path";
import { ifExists, type ReadableFileSystem } from "@bmad/core";

/** The files at or under `path`, relative to `root`. It does not follow links to folders below `path`. */
export async function listFiles(fs: ReadableFileSystem, root: string, path: string): Promise<string[]> {
  const stats = await ifExists(fs.stat(join(root, path)));
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const entries = await fs.readdir(join(root, path), { withFileTypes: true });
  const found = await Promise.all(
    entries
      .filter(({ name }) => name !== "node_modules" && name !== ".git")
      .map(async (entry) => {
        const child = posix.join(path, entry.name);
        return entry.isDirectory() ? listFiles(fs, root, child) : [child];
      }),
  );
  return found.flat();
}
