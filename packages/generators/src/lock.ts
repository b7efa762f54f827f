import { BmadError, ifExists, type ReadableFileSystem, readText } from "@bmad/core";
import { join } from "pathe";
import { Document, isScalar, parseDocument, visit } from "yaml";
import * as z from "zod";
import { lineAt } from "./text.js";

export const LOCK_FILE = "swarm.lock";
const VERSION = 1;

export interface LockOptions {
  /** From the root. The default is `swarm.lock`. Tools with different locks can share a project. */
  lockFile?: string;
}

// The lock is committed and names files to delete, so a path in it must not lead out of the project.
export function isProjectPath(path: string): boolean {
  return !/^[a-z]:|\\/i.test(path) && path.split("/").every((part) => !/^(\.{0,2}|\.git)$/i.test(part));
}

const projectPath = z.string().refine(isProjectPath);

/** One hash at rest. While a file is being replaced there are two, and either text is ours. */
const hashes = z.array(z.string());
const keyPath = z.array(z.string());

const fileRecord = z.object({
  kind: z.enum(["file", "seed"]),
  hashes,
  /** For a file that we only added to: the patch that gives the user's text back. */
  undo: z.string().optional(),
});
const blockRecord = z.object({
  kind: z.literal("block"),
  id: z.string(),
  hashes,
  /** What the file was like before, where taking the block out cannot tell. */
  was: z.enum(["absent", "unterminated"]).optional(),
});
const jsonRecord = z.object({
  kind: z.literal("json"),
  entries: z.array(
    z.object({ at: keyPath, value: z.unknown(), append: z.boolean().optional(), marker: z.string().optional() }),
  ),
  /** Objects and lists that we made, or found empty and written as `was`. */
  containers: z.array(z.object({ at: keyPath, was: z.string().optional() })),
  /** The file held no JSON: `null` if it was absent, or else its white space. */
  was: z.string().nullable().optional(),
});

const lockSchema = z.object({
  version: z.literal(VERSION),
  sources: z.record(z.string(), z.string()).default({}),
  files: z.record(projectPath, z.discriminatedUnion("kind", [fileRecord, blockRecord, jsonRecord])).default({}),
  folders: z.array(projectPath).default([]),
});

/** The pinned commit of each remote, what we wrote in each file, and the folders that we made. */
export type Lock = z.output<typeof lockSchema>;
export type FileRecord = z.output<typeof fileRecord>;
export type BlockRecord = z.output<typeof blockRecord>;
export type JsonRecord = z.output<typeof jsonRecord>;
export type LockRecord = FileRecord | BlockRecord | JsonRecord;

/** An absent file is an empty lock. A damaged one is an error. */
export async function loadLock(
  fs: ReadableFileSystem,
  root: string,
  { lockFile = LOCK_FILE }: LockOptions = {},
): Promise<Lock> {
  return parseLock(await ifExists(readText(fs, join(root, lockFile))), lockFile);
}

/** Whether anything has been generated in the project. */
export async function hasLock(
  fs: ReadableFileSystem,
  root: string,
  { lockFile = LOCK_FILE }: LockOptions = {},
): Promise<boolean> {
  return (await ifExists(fs.stat(join(root, lockFile)))) !== undefined;
}

export function parseLock(text: string | undefined, file: string): Lock {
  if (text === undefined) return { version: VERSION, sources: {}, files: {}, folders: [] };
  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0) throw damaged(file, lineAt(text, conflict), "it holds a merge conflict");
  const document = parseDocument(text, { prettyErrors: false });
  const [error] = document.errors;
  if (error) throw damaged(file, lineAt(text, error.pos[0]), error.message);

  const version = document.get("version");
  if (typeof version === "number" && version > VERSION) {
    throw new BmadError("newer-lock", `${file} has version ${version}, and this program reads ${VERSION}.`, {
      hint: `Upgrade ${file === LOCK_FILE ? "bmad-swarm" : "the program"}.`,
      kind: "usage",
    });
  }
  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: 0 });
  } catch {
    throw damaged(file, 1, "it uses a YAML alias");
  }
  const parsed = lockSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const path = parsed.error.issues[0]?.path ?? [];
  const node = document.getIn(path, true) as { range?: number[] } | undefined;
  throw damaged(file, lineAt(text, node?.range?.[0] ?? 0), `${path.join(".") || "its content"} is not valid`);
}

function damaged(file: string, line: number, cause: string): BmadError {
  const then = file === LOCK_FILE ? "run: bmad-swarm update" : "generate again.";
  return new BmadError("invalid-lock", `${file}:${line}: cannot be read: ${cause}.`, {
    hint: `Restore ${file} from git (after a merge, either side will do), or delete it. Then ${then}`,
    kind: "usage",
  });
}

export function renderLock({ sources, files, folders }: Lock, file: string): string {
  const lock = { version: VERSION, sources: sortKeys(sources), files: sortKeys(files), folders: folders.toSorted() };
  const about =
    file === LOCK_FILE ? "Written by bmad-swarm: the pinned remotes, and what it generated" : "What was generated";
  const heading = `# ${about}. Commit it; do not edit it.\n`;
  const document = new Document(lock, { aliasDuplicateObjects: false });
  visit(document, {
    // Other styles do not keep every space and line break of the user's text.
    Scalar(_, scalar) {
      if (String(scalar.value).includes("\n")) scalar.type = "QUOTE_DOUBLE";
    },
    Seq(_, list, ancestors) {
      list.flow = ancestors.length > 3 && list.items.every(isScalar);
    },
  });
  return heading + document.toString({ lineWidth: 0, flowCollectionPadding: false, doubleQuotedAsJSON: true });
}

function sortKeys<T>(map: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1)));
}
