// Where the sandbox can mount an overlay, installed packages are not copied into a checkout. Hard links to them lie
// under it, and whatever a job writes to them goes into the checkout.
import { randomUUID } from "node:crypto";
import type { Stats } from "node:fs";
import { lstat, mkdir, readdir, rename, rm, rmdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { ifExists } from "@bmad/core";
import type { Layer } from "@bmad/runtimes";
import type { Repo } from "../repo.js";
import { discardFolders, linkContents } from "./folders.js";
import { LOWER, relocate, type SetupFiles } from "./setup-files.js";
import { foldersOf } from "./setup-inputs.js";

/** An overlay cannot rename a folder that lies under it. Package managers allow for that, and build tools may not. */
export async function mayLieUnder(path: string): Promise<boolean> {
  return basename(path) === "node_modules" && (await lstat(path)).isDirectory();
}

/** The packages under one checkout. */
export class SetupLayer {
  readonly #repo: Repo;
  readonly #mount: Layer;
  #files: SetupFiles | undefined;
  /** The folders on the way to the packages that no job has made. `undefined` until there has been an overlay. */
  #ours: Set<string> | undefined;

  constructor(repo: Repo, checkout: string) {
    this.#repo = repo;
    this.#mount = { folder: checkout, lower: checkout + LOWER, work: `${checkout}.work` };
  }

  /** `undefined` if nothing lies under the checkout. */
  get mount(): Layer | undefined {
    return this.#files && this.#mount;
  }

  /** Undoes what jobs have done to hide packages, which git does not see. `next` are those that are to come. */
  async clear(next: SetupFiles | undefined): Promise<void> {
    if (!this.#ours) return;
    for (const top of new Set([...(this.#files?.layered ?? []), ...(next?.layered ?? [])])) {
      for (const path of this.#wayTo(top)) {
        const stats = await ifExists(lstat(path));
        // An overlay records a deletion as a character device.
        if (stats?.isCharacterDevice()) await rm(path);
        if (!stats?.isDirectory() || path === this.#mount.folder + top) break;
        if (!this.#ours.has(identityOf(stats))) await remake(path);
      }
    }
  }

  /** Call once the checkout holds nothing that a job has left. */
  async restore(files: SetupFiles, store: string): Promise<void> {
    if (files.layered.length === 0) return;
    const { folder, lower, work } = this.#mount;
    if (!this.#files) {
      this.#files = files;
      await Promise.all([mkdir(lower), mkdir(work)]);
      await linkContents(this.#repo, store + LOWER, lower);
      for (const entry of files.relocated) if (entry.startsWith(LOWER)) await relocate(files, folder, entry);
    }
    const folders = await Promise.all(
      files.layered.flatMap((top) => this.#wayTo(top)).map((path) => ifExists(lstat(path))),
    );
    this.#ours = new Set(folders.flatMap((stats) => (stats ? identityOf(stats) : [])));
  }

  /** The folders that hold `top`, the outermost first, and then `top` itself. */
  #wayTo(top: string): string[] {
    const path = top.slice(1);
    return [path, ...foldersOf(path).slice(0, -1)].toReversed().map((each) => join(this.#mount.folder, each));
  }

  /** What a job has written among the packages, given the untracked folders that git finds. */
  async findWritten(untracked: readonly string[]): Promise<string[]> {
    const tops = this.#files?.layered.filter((top) => untracked.includes(`${top.slice(1)}/`)) ?? [];
    const listings = tops.map(async (top) => (await readdir(this.#mount.folder + top)).map((name) => `${top}/${name}`));
    return (await Promise.all(listings)).flat();
  }

  async remove(): Promise<void> {
    this.#files = undefined;
    await discardFolders(this.#repo, [this.#mount.lower, this.#mount.work]);
  }
}

function identityOf({ ino, birthtimeMs }: Stats): string {
  return `${ino} ${birthtimeMs}`;
}

/** The kernel marks a folder that a job has deleted and made again, so that it hides what lies under it. */
async function remake(path: string): Promise<void> {
  const old = `${path}.${randomUUID()}`;
  await rename(path, old);
  await mkdir(path);
  for (const name of await readdir(old)) await rename(join(old, name), join(path, name));
  await rmdir(old);
}
