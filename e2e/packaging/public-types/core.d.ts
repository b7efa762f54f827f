export declare function cacheHome(home: string, env: Readonly<Record<string, string | undefined>>): string;
interface BmadErrorOptions {
  hint: string;
  kind?: ErrorKind;
  cause?: unknown;
}
type ErrorKind = "usage" | "not-found" | "conflict" | "failed";
export declare class BmadError extends Error {
  readonly name = "BmadError";
  readonly code: string;
  readonly hint: string;
  readonly kind: ErrorKind;
  constructor(code: string, message: string, { hint, kind, cause }: BmadErrorOptions);
}
export declare function isBmadError(error: unknown, code?: string): error is BmadError;
export declare function errorCode(error: unknown): string | undefined;
export declare function errorMessage(error: unknown): string;
export declare function describeError(error: unknown): string;
type Severity = "error" | "warning" | "info";
interface Diagnostic {
  code: string;
  severity: Severity;
  message: string;
  file?: string;
  line?: number;
  hint?: string;
}
export declare function hasErrors(diagnostics: readonly Diagnostic[]): boolean;
export declare function toDiagnostic({ code, message, hint }: BmadError, file: string): Diagnostic;
export declare function toError(findings: readonly Diagnostic[], options?: {
  code?: string;
  kind?: ErrorKind;
}): BmadError;
export declare function formatDiagnostic({ file, line, message }: Diagnostic): string;
export declare function countBySeverity(diagnostics: readonly Diagnostic[]): Record<Severity, number>;
interface FileKind {
  isFile(): boolean;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}
interface DirectoryEntry extends FileKind {
  name: string;
}
interface FileStats extends FileKind {
  size: number;
  mode?: number;
}
interface ReadableFileSystem {
  readFile(path: string): Promise<Uint8Array>;
  readdir(path: string, options: {
    withFileTypes: true;
  }): Promise<DirectoryEntry[]>;
  stat(path: string): Promise<FileStats>;
  realpath(path: string): Promise<string>;
}
interface FileSystem extends ReadableFileSystem {
  writeFile(path: string, data: string | Uint8Array, options?: {
    flush?: boolean;
    mode?: number;
  }): Promise<void>;
  mkdir(path: string, options: {
    recursive: true;
  }): Promise<unknown>;
  rename(from: string, to: string): Promise<void>;
  rm(path: string, options?: {
    force?: boolean;
    recursive?: boolean;
  }): Promise<void>;
  rmdir(path: string): Promise<void>;
  chmod(path: string, mode: number): Promise<void>;
}
export declare function ifExists<T>(operation: Promise<T>): Promise<T | undefined>;
export declare function throwIfMachineFault(error: unknown): void;
interface ReadTextOptions {
  keepBom?: boolean;
}
export declare function readText(fs: Pick<ReadableFileSystem, "readFile">, path: string, { keepBom }?: ReadTextOptions): Promise<string>;
export declare function isInside(path: string, folder: string | undefined): boolean;
export declare function listSome(items: readonly string[], limit?: number): string;
export declare function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void;
export declare function plainLine(text: string, length?: number): string;
interface ReplaceOptions {
  temporary: string;
  flush?: boolean;
}
export declare function replaceFile(fs: Pick<FileSystem, "stat" | "writeFile" | "chmod" | "rename" | "rm">, file: string, data: string | Uint8Array, { temporary, flush }: ReplaceOptions): Promise<void>;
export declare function suggest(typed: string, known: Iterable<string>): string[];
export type {
  BmadErrorOptions,
  Diagnostic,
  DirectoryEntry,
  ErrorKind,
  FileKind,
  FileStats,
  FileSystem,
  ReadTextOptions,
  ReadableFileSystem,
  ReplaceOptions,
  Severity
};
