import { BmadError, errorCode } from "./errors.js";

export interface FileKind {
  isFile(): boolean;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

export interface DirectoryEntry extends FileKind {
  name: string;
}

export interface FileStats extends FileKind {
  size: number;
  /** Permission bits, where the file system has them. */
  mode?: number;
}

/** The part of `node:fs/promises` that reading needs. */
export interface ReadableFileSystem {
  readFile(path: string): Promise<Uint8Array>;
  readdir(path: string, options: { withFileTypes: true }): Promise<DirectoryEntry[]>;
  stat(path: string): Promise<FileStats>;
  realpath(path: string): Promise<string>;
}

/** The part of `node:fs/promises` that the libraries use. memfs has it too. */
export interface FileSystem extends ReadableFileSystem {
  writeFile(path: string, data: string | Uint8Array, options?: { flush?: boolean; mode?: number }): Promise<void>;
  mkdir(path: string, options: { recursive: true }): Promise<unknown>;
  rename(from: string, to: string): Promise<void>;
  rm(path: string, options?: { force?: boolean; recursive?: boolean }): Promise<void>;
  rmdir(path: string): Promise<void>;
  chmod(path: string, mode: number): Promise<void>;
}

/** Resolves to `undefined` where the path does not exist. Any other failure is still thrown. */
export async function ifExists<T>(operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

/**
 * For a `catch` that goes on without a file. A failing disk or a lack of memory says nothing about that file, and what
 * was decided without it would outlast the fault.
 */
export function throwIfMachineFault(error: unknown): void {
  if (/^E(IO|MFILE|NFILE|NOMEM|AGAIN|STALE|TIMEDOUT)$/.test(errorCode(error) ?? "")) throw error;
}

export interface ReadTextOptions {
  /** Keep a byte order mark, for text that will be written back. */
  keepBom?: boolean;
}

/** For text that a caller hands to a parser. `readText` has removed the byte order mark already. */
export function withoutBom(text: string): string {
  return splitBom(text)[1];
}

/** For an editor, which works on the body and puts the byte order mark, or "", back in front of its result. */
export function splitBom(text: string): [bom: string, body: string] {
  return text.startsWith("\uFEFF") ? ["\uFEFF", text.slice(1)] : ["", text];
}

/** Reads UTF-8, and refuses anything else rather than guess. */
export async function readText(
  fs: Pick<ReadableFileSystem, "readFile">,
  path: string,
  { keepBom = false }: ReadTextOptions = {},
): Promise<string> {
  const bytes = await fs.readFile(path);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: keepBom }).decode(bytes);
  } catch (cause) {
    throw new BmadError("not-utf8", `${path} is not UTF-8 text.`, { hint: "Save the file as UTF-8.", cause });
  }
}
