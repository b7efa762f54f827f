import { cp, lstat, readlink, realpath, rm, symlink, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { errorCode, isInside } from "@bmad/core";
import type { Repo } from "../repo.js";
import { loadCopiedSettings } from "./copied-files.js";
import { isEnvFile, withoutAddresses } from "./database-addresses.js";

/**
 * Copies ignored files of the user's into the checkout at `top`. A link into the user's checkout, such as a workspace
 * package's, becomes one into this checkout: otherwise the tests would run their code, and a write would reach it.
 */
export async function copyIn({ git, root, prefix }: Repo, top: string, paths: readonly string[]): Promise<void> {
  const checkout = await realpath(git.cwd);
  for (const path of paths) {
    const links: { from: string; to: string }[] = [];
    const source = await realpath(join(root, path));
    const destination = join(top, prefix, path);
    const setLinksAside = async (from: string, to: string): Promise<boolean> => {
      if (!(await lstat(from)).isSymbolicLink()) return true;
      links.push({ from, to });
      return false;
    };
    await cp(source, destination, { recursive: true, force: false, filter: setLinksAside });
    for (const { from, to } of links) {
      const target = resolve(dirname(from), await readlink(from));
      const here = moved(target, source, destination) ?? moved(target, checkout, top);
      await symlink(here === undefined ? target : relative(dirname(to), here) || ".", to).catch((error: unknown) => {
        // The link is tracked, so the checkout has it already.
        if (errorCode(error) !== "EEXIST") throw error;
      });
    }
  }
  await removeAddresses(join(top, prefix), paths);
}

async function removeAddresses(folder: string, paths: readonly string[]): Promise<void> {
  for (const { path, text } of await loadCopiedSettings(folder, paths)) {
    const rest = isEnvFile(path) ? withoutAddresses(text) : text;
    const file = join(folder, path);
    // Through a link, this would be the user's own file.
    if (rest === text || !isInside(relative(await realpath(folder), await realpath(dirname(file))), ".")) continue;
    await rm(file);
    await writeFile(file, rest, { mode: 0o600 });
  }
}

/** Where `path` is once `from` has become `to`. `undefined` if it is not in `from`. */
function moved(path: string, from: string, to: string): string | undefined {
  const inside = relative(from, path);
  return isInside(inside, ".") ? join(to, inside) : undefined;
}
