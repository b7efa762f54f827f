// Where checkouts are made. Web servers and test runners skip paths with a folder that begins with a dot, as `.cache` does.
import { cp, lstat, mkdir, realpath, rename, rm, symlink } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { BmadError, cacheHome, errorCode, ifExists } from "@bmad/core";
import type { Environment } from "@bmad/git";

export interface ScratchFolders {
  /** Where checkouts are made. Not under `.git`, to which coding agents refuse to write. */
  scratch: string;
  /** Where earlier releases made them. What a run has left there is moved to `scratch`. */
  formerScratch?: string | undefined;
}

/** The first of the user's own folders whose real path has no dot folder. Failing that, one in `shared`. */
export async function findScratch(
  home: string,
  env: Environment,
  { platform = process.platform, shared = "/var/tmp" }: { platform?: string; shared?: string } = {},
): Promise<ScratchFolders> {
  const formerScratch = join(cacheHome(home, env), "bmad-swarm");
  const inHome = join(home, platform === "darwin" ? "Library/Caches/bmad-swarm" : "bmad-swarm-checkouts");
  for (const candidate of [formerScratch, inHome]) {
    const scratch = await realPathOf(candidate);
    if (!scratch.includes("/.")) return { scratch, formerScratch };
  }
  return { scratch: await privateFolderIn(shared), formerScratch };
}

/** The path need not exist. */
async function realPathOf(path: string): Promise<string> {
  return (await ifExists(realpath(path))) ?? join(await realPathOf(dirname(path)), basename(path));
}

/** Any user could have made a folder of this name first. */
async function privateFolderIn(shared: string): Promise<string> {
  const user = process.getuid?.();
  const folder = join(await realpath(shared), `bmad-swarm-${user}`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const stats = await lstat(folder);
  if (stats.isDirectory() && stats.uid === user && (stats.mode & 0o077) === 0) return folder;
  throw new BmadError("unsafe-folder", `Checkouts cannot be made in ${folder}, since it is not yours alone.`, {
    hint: "Remove it, or set XDG_CACHE_HOME to a folder with no part that begins with a dot.",
  });
}

/** A link stays behind, since the user may be editing a document there, and each checkout names its repository by path. */
export async function moveFormerScratch(from: string, to: string): Promise<void> {
  if (!(await ifExists(lstat(from)))?.isDirectory() || (await ifExists(lstat(to)))) return;
  await mkdir(dirname(to), { recursive: true });
  try {
    await rename(from, to);
  } catch (error) {
    // Another process has just moved it.
    if (await ifExists(lstat(to))) return;
    if (errorCode(error) !== "EXDEV") throw error;
    await cp(from, `${to}.part`, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    await rename(`${to}.part`, to);
    await rm(from, { recursive: true });
  }
  await symlink(to, from);
}
