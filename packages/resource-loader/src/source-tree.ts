import {
  type Diagnostic,
  errorCode,
  type FileKind,
  ifExists,
  isBmadError,
  isInside,
  type ReadableFileSystem,
  readText,
  throwIfMachineFault,
} from "@bmad/core";
import pLimit from "p-limit";
import { dirname, normalize } from "pathe";

/** A file or folder, with any link to it already followed. */
export interface Entry {
  name: string;
  path: string;
  isFolder: boolean;
  depth: number;
  /** Whether the way here passed through a linked folder. */
  linked: boolean;
}

export const MAX_CHARACTERS = 5_000_000;
const MAX_DEPTH = 32;
/** Well under the usual limit on open files, even with several sources at once. */
const PARALLEL_READS = 32;

/** Reads the files of one source and never leaves it. What cannot be read becomes a diagnostic. */
export class SourceTree {
  readonly diagnostics: Diagnostic[] = [];
  /** The real paths of the folders that make up the source. */
  private areas: string[] = [];
  private readonly limit = pLimit(PARALLEL_READS);

  constructor(
    readonly fs: ReadableFileSystem,
    readonly root: string,
  ) {}

  /** The root folder, if it exists. All that is in it belongs to the source, until `confineTo` says less. */
  async open(): Promise<Entry | undefined> {
    const real = await this.attempt(this.root, ifExists(this.fs.realpath(this.root)));
    if (real === undefined) return undefined;
    this.areas = [normalize(real)];
    return { name: "", path: this.root, isFolder: true, depth: 0, linked: false };
  }

  /** For a root that a repository's author controls, and could point anywhere. */
  async skipIfRootLinksAway(): Promise<boolean> {
    const parent = normalize(await this.fs.realpath(dirname(this.root)));
    if (this.areas.some((area) => isInside(area, parent))) return false;
    this.skipOutside(this.root);
    return true;
  }

  async confineTo(folders: Entry[]): Promise<void> {
    this.areas = await Promise.all(folders.map(async ({ path }) => normalize(await this.fs.realpath(path))));
  }

  contains(realPath: string): boolean {
    const path = normalize(realPath);
    return this.areas.some((area) => isInside(path, area) && !path.slice(area.length).includes("/.git/"));
  }

  /** The entries of a folder whose names are `wanted`, sorted. */
  async list(folder: Entry, wanted: (name: string, kind: FileKind) => boolean): Promise<Entry[]> {
    if (folder.depth >= MAX_DEPTH) {
      this.skip(folder.path, "source-too-deep", `It is more than ${MAX_DEPTH} folders deep.`, "Move it higher up.");
      return [];
    }
    const found = await this.attempt(folder.path, this.fs.readdir(folder.path, { withFileTypes: true }));
    const entries: Entry[] = [];
    for (const item of found ?? []) {
      if (!wanted(item.name, item)) continue;
      const { name } = item;
      const { depth, linked } = folder;
      const entry = { name, path: `${folder.path}/${name}`, isFolder: item.isDirectory(), depth: depth + 1, linked };
      const target = item.isSymbolicLink() ? await this.attempt(entry.path, this.follow(entry, folder)) : undefined;
      if (target) entries.push(target);
      else if (entry.isFolder || item.isFile()) entries.push(entry);
    }
    return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async read(path: string): Promise<string | undefined> {
    const text = await this.attempt(path, this.limit(readText, this.fs, path));
    if (text === undefined || text.length <= MAX_CHARACTERS) return text;
    this.skip(path, "resource-too-large", `It is over ${MAX_CHARACTERS} characters.`, "Split it into several files.");
    return undefined;
  }

  /** A warning and not an error, since the rest of the source is still good. */
  skip(file: string, code: string, reason: string, hint: string, line?: number): void {
    this.diagnostics.push({ code, severity: "warning", message: `Skipped. ${reason}`, file, line, hint });
  }

  private skipOutside(link: string): void {
    this.skip(link, "outside-source", "It links to a place outside its source.", "Copy the files in instead.");
  }

  private async follow(link: Entry, folder: Entry): Promise<Entry | undefined> {
    const real = normalize(await this.fs.realpath(link.path));
    if (!this.contains(real)) {
      this.skipOutside(link.path);
      return undefined;
    }
    const stats = await this.fs.stat(real);
    if (!stats.isDirectory()) return stats.isFile() ? link : undefined;
    // One linked folder on any path is enough for real layouts, and makes cycles impossible.
    if (folder.linked || isInside(normalize(await this.fs.realpath(folder.path)), real)) {
      const reason = "It links to a folder above itself, or from within a linked folder.";
      this.skip(link.path, "link-loop", reason, "Replace the link with a copy, or remove it.");
      return undefined;
    }
    return { ...link, isFolder: true, linked: true };
  }

  private async attempt<T>(path: string, operation: Promise<T>): Promise<T | undefined> {
    try {
      return await operation;
    } catch (error) {
      throwIfMachineFault(error);
      const code = errorCode(error);
      if (code === undefined) throw error;
      if (isBmadError(error, "not-utf8")) this.skip(path, code, "It is not UTF-8 text.", error.hint);
      else this.skip(path, "unreadable", `It cannot be read (${code}).`, "Check its permissions, or where it links.");
      return undefined;
    }
  }
}
