import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { ifExists } from "@bmad/core";

const MAX_BYTES = 256 * 1024;
const MAX_DEPTH = 3;
/** In a copied folder, which may also hold code or packages. */
const SETTINGS_FILE = /^\.env|\.(env|json|ya?ml|toml|ini|conf|properties|pem|key|txt)$|^\.?[^.]+$/i;
const PACKAGES = /(^|\/)(node_modules|\.?venv|vendor|target|dist|build)\/?$/;

export interface CopiedFile {
  /** From `root`. */
  path: string;
  text: string;
}

/** The settings among the ignored files and folders that each checkout is given. */
export async function loadCopiedSettings(root: string, copy: readonly string[]): Promise<CopiedFile[]> {
  async function filesAt(path: string, depth: number): Promise<CopiedFile[]> {
    const stats = await ifExists(stat(join(root, path)));
    if (stats?.isFile()) {
      const isRead = stats.size <= MAX_BYTES && (depth === 0 || SETTINGS_FILE.test(basename(path)));
      return isRead ? [{ path, text: await readFile(join(root, path), "utf8") }] : [];
    }
    if (!stats?.isDirectory() || depth >= MAX_DEPTH || PACKAGES.test(path)) return [];
    const found = [];
    for (const name of await readdir(join(root, path))) found.push(await filesAt(join(path, name), depth + 1));
    return found.flat();
  }
  return (await Promise.all(copy.map((path) => filesAt(path, 0)))).flat();
}
