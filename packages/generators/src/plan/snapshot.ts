import {
  BmadError,
  type Diagnostic,
  errorCode,
  errorMessage,
  ifExists,
  isBmadError,
  isInside,
  type ReadableFileSystem,
  readText,
  toDiagnostic,
  toError,
} from "@bmad/core";
import { basename, dirname, join, relative } from "pathe";
import { isProjectPath, LOCK_FILE, type Lock, type LockOptions, parseLock } from "../lock.js";
import type { Output } from "../outputs.js";
import { hashText, type TextFile } from "../text.js";

const MAX_FILE_BYTES = 10 * 1024 * 1024;

interface FileState {
  /** Undefined if there is no such file. */
  text?: string;
  /** The path once links are followed. CLAUDE.md is often a link to AGENTS.md. */
  realPath: string;
  /** Why the file cannot be touched. */
  problem?: Diagnostic;
}

/** All that planning needs to know of a project's files. */
export interface Snapshot {
  lock: Lock;
  lockText: string | undefined;
  lockFile?: string;
  files: Map<string, FileState>;
  /** Those that exist, of the folders that the outputs need. */
  folders: Set<string>;
}

/** Reads the lock, every file that it names, and every file that `outputs` would write. */
export async function loadSnapshot(
  fs: ReadableFileSystem,
  root: string,
  outputs: readonly Output[] = [],
  { lockFile = LOCK_FILE }: LockOptions = {},
): Promise<Snapshot> {
  const stray = [{ path: lockFile }, ...outputs].find(({ path }) => !isProjectPath(path));
  if (stray) {
    throw new BmadError("outside-project", `${stray.path} is not a path inside the project.`, {
      hint: 'Give a path from the project\'s root, without "..".',
      kind: "usage",
    });
  }
  const lockText = await ifExists(readText(fs, join(root, lockFile), { keepBom: true }));
  const lock = parseLock(lockText, lockFile);
  const realRoot = await fs.realpath(root);
  const written = outputs.filter(({ kind }) => kind !== "folder").map(({ path }) => path);
  const files = await Promise.all(
    [...new Set([...written, ...Object.keys(lock.files)])].map(
      async (path) => [path, await loadState(fs, realRoot, path)] as const,
    ),
  );
  const folders = await Promise.all(
    [...new Set(outputs.flatMap(foldersFor))].map(async (path) =>
      (await ifExists(fs.stat(join(root, path)))) ? [path] : [],
    ),
  );
  return { lock, lockText, lockFile, files: new Map(files), folders: new Set(folders.flat()) };
}

export function ancestorsOf(path: string): string[] {
  const parts = path.split("/");
  return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join("/"));
}

export function foldersFor({ kind, path }: Output): string[] {
  return kind === "folder" ? [...ancestorsOf(path), path] : ancestorsOf(path);
}

async function loadState(fs: ReadableFileSystem, realRoot: string, path: string): Promise<FileState> {
  try {
    const real = await resolveLinks(fs, join(realRoot, path));
    const realPath = real === undefined ? undefined : relative(realRoot, real);
    if (real === undefined || realPath === undefined || !isInside(realPath, ".")) {
      const message = `This path goes through a link to ${real ? "a place outside the project" : "nothing"}, so it is left alone.`;
      const hint = "Replace the link with a real file or folder, then run: bmad-swarm update";
      return { realPath: path, problem: { code: "linked-elsewhere", severity: "warning", message, file: path, hint } };
    }
    const stats = await ifExists(fs.stat(real));
    if (!stats) return { realPath };
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) {
      const message = stats.isFile() ? "This file is larger than 10 MB." : "This should be a file, and is not.";
      throw new BmadError("unreadable-file", message, { hint: "Move it out of the way." });
    }
    return { realPath, text: await readText(fs, real, { keepBom: true }) };
  } catch (error) {
    if (isBmadError(error, "not-utf8")) {
      return { realPath: path, problem: { ...toDiagnostic(error, path), message: "This file is not UTF-8 text." } };
    }
    if (isBmadError(error)) return { realPath: path, problem: toDiagnostic(error, path) };
    if (errorCode(error) === undefined) throw error;
    const hint = "Check the permissions of the file and its folder.";
    return {
      realPath: path,
      problem: { code: "unreadable-file", severity: "error", message: errorMessage(error), file: path, hint },
    };
  }
}

/** Like `realpath` for a path that may not exist yet. Undefined if a link on the way leads nowhere. */
async function resolveLinks(fs: ReadableFileSystem, path: string): Promise<string | undefined> {
  const real = await ifExists(fs.realpath(path));
  if (real !== undefined) return real;
  const parent = await resolveLinks(fs, dirname(path));
  if (parent === undefined) return undefined;
  const siblings = (await ifExists(fs.readdir(parent, { withFileTypes: true }))) ?? [];
  const dangling = siblings.some((entry) => entry.name === basename(path) && entry.isSymbolicLink());
  return dangling ? undefined : join(parent, basename(path));
}

/** Those of `paths` that we generated and someone has edited since. One that cannot be read may be, so it throws. */
export async function loadEditedFiles(
  fs: ReadableFileSystem,
  root: string,
  paths: readonly string[],
  options: LockOptions = {},
): Promise<TextFile[]> {
  const { lock, files } = await loadSnapshot(fs, root, [], options);
  const unread = paths.flatMap((path) => files.get(path)?.problem ?? []).filter(({ severity }) => severity === "error");
  if (unread.length > 0) throw toError(unread, { code: "unreadable-file" });
  return paths.flatMap((path) => {
    const [record, text] = [lock.files[path], files.get(path)?.text];
    return record?.kind === "file" && text !== undefined && !record.hashes.includes(hashText(text))
      ? [{ path, text }]
      : [];
  });
}
