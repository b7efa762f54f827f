// What a set-up made: moved out of the checkout in which it ran, and copied into each that needs it.
// Files are read with the blocking calls, which cost a fifth of the others, with a pause every few milliseconds.
import { lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { chmod, cp, lstat, mkdir, readFile, readlink, rename, rm, symlink, utimes, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { setImmediate as pause } from "node:timers/promises";
import { ifExists } from "@bmad/core";
import type { Repo } from "../repo.js";
import { copyContents, discardFolders } from "./folders.js";

const BETWEEN_PAUSES = 1000;
const MAX_SEARCHED = 512 * 1024 * 1024;
/** With more files than this to put back, one `cp` of everything is quicker. */
const MAX_REPAIRS = 300;

/** Appended to a checkout's path or a store's, it gives the folder that holds what is `layered`. */
export const LOWER = ".lower";

/** Each path is appended to that of a checkout: `/node_modules`, or `.git/modules` for its private repository. */
export interface SetupFiles {
  /** The checkout in which they were made. */
  origin: string;
  tops: string[];
  /** The folders that are not copied, and not among `tops`, since they lie under each checkout. */
  layered: string[];
  /** Every file, link and folder of `tops`. A folder comes before what it holds. */
  entries: string[];
  /** The text files and links that name `origin`, as those of a Python virtual environment do. */
  relocated: string[];
  /** A compiled file names `origin` too. It cannot be rewritten safely, so they serve no other checkout. */
  isPinned: boolean;
}

/** Moves `all` from the checkout at `origin` to `store`. */
export async function saveFiles(origin: string, all: string[], layered: string[], store: string): Promise<SetupFiles> {
  const tops = all.filter((top) => !layered.includes(top));
  const files: SetupFiles = { origin, tops, layered, entries: [], relocated: [], isPinned: false };
  const storedAs = (top: string): string => (layered.includes(top) ? LOWER + top : top);
  await mkdir(store, { recursive: true });
  for (const top of all) {
    await mkdir(dirname(store + storedAs(top)), { recursive: true });
    await ifExists(rename(origin + top, store + storedAs(top)));
  }
  const name = Buffer.from(basename(origin));
  const waiting = all.map(storedAs);
  for (let entry = waiting.pop(), count = 1; entry !== undefined; entry = waiting.pop(), count++) {
    if (count % BETWEEN_PAUSES === 0) await pause();
    if (!entry.startsWith(LOWER)) files.entries.push(entry);
    const path = store + entry;
    // A name that is not UTF-8 cannot be found again. `cp` still copies it.
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const child of readdirSync(path)) waiting.push(`${entry}/${child}`);
    const content = stats && contentOf(path, stats);
    if (!content?.includes(name)) continue;
    if (!content.includes(0)) files.relocated.push(entry);
    // Python corrects the path in a compiled file as it loads it.
    else if (!entry.endsWith(".pyc")) files.isPinned = true;
  }
  return files;
}

function contentOf(path: string, stats: Stats): Buffer | undefined {
  if (stats.isSymbolicLink()) return readlinkSync(path, "buffer");
  return stats.isFile() && stats.size <= MAX_SEARCHED ? readFileSync(path) : undefined;
}

interface Changes {
  /** Entries that were written, replaced or removed. */
  changed: string[];
  /** What was put into a folder. */
  added: string[];
}

/** One checkout's own copy of a set-up's files. It shares nothing writable with any other. */
export class SetupCopy {
  readonly files: SetupFiles;
  readonly #repo: Repo;
  readonly #store: string;
  readonly #checkout: string;
  /** The inode and change time of each entry, as we left it. No program can set either. */
  #stamps: Float64Array | undefined;

  constructor(repo: Repo, files: SetupFiles, store: string, checkout: string) {
    this.files = files;
    this.#repo = repo;
    this.#store = store;
    this.#checkout = checkout;
  }

  /** Makes the copy as the set-up left its files. */
  async restore(): Promise<void> {
    const changes = this.#stamps && (await this.findChanges());
    if (changes?.changed.length === 0 && changes.added.length === 0) return;
    if (!changes || !(await this.#repair(changes))) await this.#copyAll();
    const stamps = new Float64Array(this.files.entries.length * 2);
    await this.#eachEntry((_, index, stats) => stamps.set(stampOf(stats), index * 2));
    this.#stamps = stamps;
  }

  async findChanges(): Promise<Changes> {
    const changes: Changes = { changed: [], added: [] };
    await this.#eachEntry((entry, index, stats) => {
      if (stampOf(stats).every((part, at) => part === this.#stamps?.[index * 2 + at])) return;
      if (!stats?.isDirectory() || stats.mode !== statsOf(this.#store + entry)?.mode) {
        return void changes.changed.push(entry);
      }
      const saved = new Set(readdirSync(this.#store + entry));
      for (const name of readdirSync(this.#checkout + entry)) {
        if (!saved.has(name)) changes.added.push(`${entry}/${name}`);
      }
    });
    return changes;
  }

  async remove(): Promise<void> {
    const present = this.files.tops.map((top) => this.#checkout + top).filter(statsOf);
    await discardFolders(this.#repo, present);
  }

  async #eachEntry(visit: (entry: string, index: number, stats: Stats | undefined) => void): Promise<void> {
    for (const [index, entry] of this.files.entries.entries()) {
      visit(entry, index, statsOf(this.#checkout + entry));
      if ((index + 1) % BETWEEN_PAUSES === 0) await pause();
    }
  }

  /** False, with nothing done, unless only a few files need it. A folder may have become a link that leads anywhere. */
  async #repair({ changed, added }: Changes): Promise<boolean> {
    if (changed.length + added.length > MAX_REPAIRS) return false;
    if (changed.some((entry) => lstatSync(this.#store + entry).isDirectory())) return false;
    for (const entry of [...changed, ...added]) await rm(this.#checkout + entry, { recursive: true, force: true });
    for (const entry of changed) {
      await cp(this.#store + entry, this.#checkout + entry, { verbatimSymlinks: true, preserveTimestamps: true });
      if (this.files.relocated.includes(entry)) await relocate(this.files, this.#checkout, entry);
    }
    return true;
  }

  async #copyAll(): Promise<void> {
    await this.remove();
    for (const part of ["", ".git"]) {
      if (!this.files.tops.some((top) => top.startsWith(`${part}/`))) continue;
      await copyContents(this.#repo, this.#store + part, this.#checkout + part);
    }
    for (const entry of this.files.relocated) {
      if (!entry.startsWith(LOWER)) await relocate(this.files, this.#checkout, entry);
    }
  }
}

/** A relative path may hold the checkout's name alone, as a submodule's link to its repository does. */
export async function relocate({ origin: from }: SetupFiles, to: string, entry: string): Promise<void> {
  if (from === to) return;
  const moved = (bytes: Buffer): Buffer => {
    const text = bytes.toString("latin1").replaceAll(latin1(from), () => latin1(to));
    return Buffer.from(text.replaceAll(basename(from), basename(to)), "latin1");
  };
  const path = to + entry;
  const stats = await ifExists(lstat(path));
  if (!stats) return;
  const content = moved(await (stats.isSymbolicLink() ? readlink(path, "buffer") : readFile(path)));
  // It may be a hard link to the stored file.
  await rm(path);
  if (stats.isSymbolicLink()) return symlink(content, path);
  await writeFile(path, content);
  await chmod(path, stats.mode);
  await utimes(path, stats.atime, stats.mtime);
}

function latin1(text: string): string {
  return Buffer.from(text).toString("latin1");
}

/** `undefined` also where a job has put a file or a loop of links in a folder's place, or locked it. */
function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function stampOf(stats: Stats | undefined): [number, number] {
  return stats ? [stats.ino, stats.ctimeMs] : [-1, -1];
}
