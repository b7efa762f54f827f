import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { ifExists } from "@bmad/core";
import { type Secret, secretsInEnvironment, secretsInFile } from "@bmad/secrets";
import type { Repo } from "../repo.js";

const MAX_BYTES = 256 * 1024;
const MAX_DEPTH = 3;
/** In a copied folder, which may also hold code or packages. */
const SETTINGS_FILE = /^\.env|\.(env|json|ya?ml|toml|ini|conf|properties|pem|key|txt)$|^\.?[^.]+$/i;
const PACKAGES = /(^|\/)(node_modules|\.?venv|vendor|target|dist|build)\/?$/;

/** The secret values that an agent or a command can come by: from the environment, and from the files in `copy`. */
export async function loadKnownSecrets({ root, env }: Repo, copy: readonly string[]): Promise<Secret[]> {
  async function secretsAt(path: string, depth: number): Promise<Secret[]> {
    const stats = await ifExists(stat(join(root, path)));
    if (stats?.isFile()) {
      const isRead = stats.size <= MAX_BYTES && (depth === 0 || SETTINGS_FILE.test(path.replace(/.*\//, "")));
      return isRead ? secretsInFile(path, await readFile(join(root, path), "utf8")) : [];
    }
    if (!stats?.isDirectory() || depth >= MAX_DEPTH || PACKAGES.test(path)) return [];
    const found = [];
    for (const name of await readdir(join(root, path))) found.push(await secretsAt(join(path, name), depth + 1));
    return found.flat();
  }
  return [...secretsInEnvironment(env), ...(await Promise.all(copy.map((path) => secretsAt(path, 0)))).flat()];
}
