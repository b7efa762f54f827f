import { join, posix, relative, resolve, sep } from "node:path";
import {
  BmadError,
  type Diagnostic,
  type DirectoryEntry,
  errorCode,
  errorMessage,
  ifExists,
  isBmadError,
  isInside,
  type ReadableFileSystem,
  readText,
  type Severity,
  throwIfMachineFault,
} from "@bmad/core";
import type { SourceText } from "@bmad/documents";
import pLimit from "p-limit";

const MAX_FILE_MEGABYTES = 4;
const MAX_ENTRIES = 200_000;
const MAX_DEPTH = 8;
const OPEN_FILES = 128;
const NOT_PLANS = /^(?:\..*|node_modules|vendor|dist|build|target|venv|__pycache__|_?bmad|bmad-core)$/;

/** Reads under one root, by relative paths, and turns each failure into a diagnostic. */
export class Reader {
  /** Why each file or folder that exists could not be read. */
  readonly failures = new Map<string, Diagnostic>();
  readonly #fs: ReadableFileSystem;
  readonly #root: string;
  readonly #limit = pLimit(OPEN_FILES);
  readonly #texts = new Map<string, Promise<SourceText>>();
  readonly #linkedFolders = new Set<string>();
  #entries = 0;

  constructor(fs: ReadableFileSystem, root: string) {
    this.#fs = fs;
    this.#root = root;
  }

  /** A reader of the same folder, whose failures are its own. */
  fork(): Reader {
    return new Reader(this.#fs, this.#root);
  }

  /** A path as a user wrote it, relative to the root and with `/`. The root itself is `.`. */
  normalize(path: string): string {
    return relative(this.#root, resolve(this.#root, path.replaceAll("\\", "/"))).replaceAll(sep, "/") || ".";
  }

  /** The text is empty if the file cannot be read. */
  read(path: string, severity: Severity = "error"): Promise<SourceText> {
    const source =
      this.#texts.get(path) ??
      this.#limit(() => this.#decode(path)).then(
        (text) => ({ path, text }),
        (error: unknown) => {
          this.#fail(path, error, severity);
          return { path, text: "" };
        },
      );
    this.#texts.set(path, source);
    return source;
  }

  async kindOf(path: string): Promise<"file" | "folder" | undefined> {
    const stats = await this.#fs.stat(join(this.#root, path)).catch(throwIfMachineFault);
    if (stats?.isDirectory()) return "folder";
    return stats?.isFile() ? "file" : undefined;
  }

  /** Empty if there is no such folder. */
  async list(folder: string): Promise<DirectoryEntry[]> {
    try {
      return (await ifExists(this.#fs.readdir(join(this.#root, folder), { withFileTypes: true }))) ?? [];
    } catch (error) {
      this.#fail(folder, error, "warning");
      return [];
    }
  }

  /** The files at most `depth` folders down, but for hidden ones, dependencies and BMAD's own. */
  async walk(folder: string, depth = MAX_DEPTH): Promise<string[]> {
    if (this.#entries > MAX_ENTRIES) return this.#giveUp(folder);
    const entries = await this.list(folder);
    this.#entries += entries.length;
    const found = await Promise.all(entries.map(async (entry) => this.#visit(folder, entry, depth)));
    return found.flat();
  }

  async #visit(folder: string, entry: DirectoryEntry, depth: number): Promise<string[]> {
    if (NOT_PLANS.test(entry.name)) return [];
    const path = posix.join(folder, entry.name);
    if (entry.isFile()) return [path];
    if (entry.isSymbolicLink()) {
      // A broken link is listed, so that reading it says what is wrong.
      if ((await this.kindOf(path)) !== "folder") return [path];
      const target = await this.#fs.realpath(join(this.#root, path));
      const here = await this.#fs.realpath(join(this.#root, folder));
      if (this.#linkedFolders.has(target) || isInside(relative(target, here), ".")) return [];
      this.#linkedFolders.add(target);
    } else if (!entry.isDirectory()) return [];
    return depth > 0 ? this.walk(path, depth - 1) : [];
  }

  #giveUp(folder: string): string[] {
    const message = `The search for planning documents stopped after ${MAX_ENTRIES} files, at ${folder}.`;
    const hint = "Name the documents under `artifacts:` in swarm.yaml.";
    this.failures.set("", { code: "too-many-files", severity: "warning", message, hint });
    return [];
  }

  async #decode(path: string): Promise<string> {
    const file = join(this.#root, path);
    const stats = await this.#fs.stat(file);
    if (!stats.isFile() || stats.size > MAX_FILE_MEGABYTES * 2 ** 20) {
      const message = `This is not a plain file of at most ${MAX_FILE_MEGABYTES} MB.`;
      throw new BmadError("file-too-large", message, { hint: "Split it into several files." });
    }
    const text = await readText(this.#fs, file);
    // UTF-16 with no byte order mark is valid UTF-8, with a NUL beside each letter.
    if (text.includes("\0")) {
      throw new BmadError("not-utf8", "The file has NUL bytes, as UTF-16 does.", { hint: "Save the file as UTF-8." });
    }
    return text;
  }

  #fail(file: string, error: unknown, severity: Severity): void {
    throwIfMachineFault(error);
    const reason = `It could not be read (${errorCode(error) ?? errorMessage(error)}).`;
    const { code, message, hint } = isBmadError(error)
      ? error
      : { code: "unreadable", message: reason, hint: "Check its permissions and, if it is a link, its target." };
    // The diagnostic names the file already, by a path that is the same on every machine.
    this.failures.set(file, {
      code,
      severity,
      message: message.replace(join(this.#root, file), "The file"),
      file,
      hint,
    });
  }
}
