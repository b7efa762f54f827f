import { type Diagnostic, hasErrors } from "@bmad/core";
import { ContentError, diagnose } from "../edit/content-error.js";
import { LOCK_FILE, type Lock, type LockRecord, renderLock } from "../lock.js";
import type { FolderOutput, Output } from "../outputs.js";
import { hashText, withLineEndingsOf } from "../text.js";
import { backUp, type Change, type FilePlan, planChange } from "./changes.js";
import { type Reconciliation, withdrawBlock, withdrawFile, writeBlock, writeFile } from "./reconcile.js";
import { reconcileJson, sameEntry } from "./reconcile-json.js";
import { ancestorsOf, foldersFor, type Snapshot } from "./snapshot.js";

export interface PlanFilesOptions {
  /** The pins to record, from remote to commit. By default they stay as they are. */
  sources?: Record<string, string>;
  /** Replace files and blocks that are the user's or that they edited. Each gets a backup beside it. */
  force?: boolean;
  /** Files whose edits are safe elsewhere, and which may be replaced without a backup. */
  replace?: readonly string[];
}

interface Draft {
  snapshot: Snapshot;
  /** By real path, so that two names for one file see each other's changes. */
  texts: Map<string, { path: string; before?: string; after?: string }>;
  backups: Change[];
  records: Lock["files"];
  diagnostics: Diagnostic[];
}

/** Plans to make `outputs` exist, and to take out what an earlier plan added and no output asks for now. */
export function planFiles(snapshot: Snapshot, outputs: readonly Output[], options: PlanFilesOptions = {}): FilePlan {
  const { lock, lockText, lockFile = LOCK_FILE } = snapshot;
  const wanted = new Set(outputs.map(({ path }) => path));
  const retired = Object.entries(lock.files).filter(([path, { kind }]) => kind !== "seed" && !wanted.has(path));
  const draft = withdraw(snapshot, retired);
  for (const output of outputs) {
    if (output.kind === "folder") continue;
    revise(draft, output.path, (text) => {
      const claimed = text !== undefined && options.replace?.includes(output.path);
      return write(
        text,
        output,
        claimed ? { kind: "file", hashes: [hashText(text)] } : lock.files[output.path],
        options.force,
      );
    });
  }

  const usable = outputs.filter(({ path }) => !snapshot.files.get(path)?.problem);
  const made = usable.flatMap(foldersFor).filter((folder) => !snapshot.folders.has(folder));
  const folders = [...new Set([...lock.folders, ...made])];
  const inUse = new Set([...Object.keys(draft.records).flatMap(ancestorsOf), ...usable.flatMap(foldersFor)]);
  const vacated = new Set(retired.flatMap(([path]) => ancestorsOf(path)));
  const prune = folders.filter((folder) => vacated.has(folder) && !inUse.has(folder));

  const next = { ...lock, sources: options.sources ?? lock.sources, files: draft.records };
  const render = (value: Lock): string => withLineEndingsOf(lockText ?? "", renderLock(value, lockFile));
  const newFolders = usable.filter(({ kind, path }) => kind === "folder" && !snapshot.folders.has(path));
  return {
    changes: [
      ...changesOf(draft),
      ...newFolders.map(({ path }): Change => ({ path: `${path}/`, action: "create" })),
      ...planChange(
        lockFile,
        lockText,
        render({ ...next, folders: folders.filter((folder) => !prune.includes(folder)) }),
      ),
    ],
    diagnostics: draft.diagnostics,
    lockFile,
    interimLock: render({ ...next, files: ownBoth(lock.files, draft.records), folders }),
    prune,
  };
}

/** Plans to take out all that earlier plans added, except what has been edited since. */
export function planRemoval(snapshot: Snapshot): FilePlan {
  const { lock, lockText, lockFile = LOCK_FILE } = snapshot;
  const draft = withdraw(snapshot, Object.entries(lock.files));
  // After an error something of ours remains, and only the lock can tell a later attempt what it is.
  const lockChange = hasErrors(draft.diagnostics) ? [] : planChange(lockFile, lockText, undefined);
  return {
    changes: [...changesOf(draft), ...lockChange],
    diagnostics: draft.diagnostics,
    lockFile,
    prune: lock.folders,
    sweep: [lockFile, ...draft.texts.keys()],
  };
}

function withdraw(snapshot: Snapshot, retired: [string, LockRecord][]): Draft {
  const draft: Draft = {
    snapshot,
    texts: new Map(),
    backups: [],
    records: { ...snapshot.lock.files },
    diagnostics: [],
  };
  // Of two names for one file, only the first to be written knows what the file was like before.
  const knowsPast = ([, record]: [string, LockRecord]): number => Number("was" in record && record.was !== undefined);
  for (const [path, record] of retired.toSorted((a, b) => knowsPast(b) - knowsPast(a))) {
    revise(draft, path, (text) => {
      if (record.kind === "json") return reconcileJson(text, [], record);
      return record.kind === "block" ? withdrawBlock(text, record) : withdrawFile(text, record);
    });
  }
  return draft;
}

function write(
  text: string | undefined,
  output: Exclude<Output, FolderOutput>,
  record?: LockRecord,
  force?: boolean,
): Reconciliation {
  if (output.kind === "json") return reconcileJson(text, output.entries, record?.kind === "json" ? record : undefined);
  if (output.kind === "block") return writeBlock(text, output, record?.kind === "block" ? record : undefined, force);
  return writeFile(text, output, record?.kind === output.kind ? record : undefined, force);
}

/** A file that cannot be read or understood is reported, and keeps both its text and its record. */
function revise(draft: Draft, path: string, decide: (text: string | undefined) => Reconciliation): void {
  const state = draft.snapshot.files.get(path);
  if (!state) throw new Error(`The snapshot lacks ${path}. Give loadSnapshot the same outputs as planFiles.`);
  if (state.problem) {
    draft.diagnostics.push(state.problem);
    return;
  }
  const current = draft.texts.get(state.realPath) ?? { path, before: state.text, after: state.text };
  try {
    const { text, record, diagnostics = [], displaces } = decide(current.after);
    if (displaces && current.after !== undefined) draft.backups.push(backUp(path, current.after));
    draft.texts.set(state.realPath, { ...current, after: text });
    if (record) draft.records[path] = record;
    else delete draft.records[path];
    draft.diagnostics.push(...diagnostics.map((diagnostic) => ({ ...diagnostic, file: path })));
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    draft.diagnostics.push(diagnose(error, path));
  }
}

function changesOf({ backups, texts }: Draft): Change[] {
  return [...backups, ...[...texts.values()].flatMap(({ path, before, after }) => planChange(path, before, after))];
}

function ownBoth(old: Lock["files"], next: Lock["files"]): Lock["files"] {
  const both = Object.entries(next).map(([path, record]): [string, LockRecord] => [
    path,
    mergeRecords(old[path], record),
  ]);
  return { ...old, ...Object.fromEntries(both) };
}

function mergeRecords(old: LockRecord | undefined, next: LockRecord): LockRecord {
  if (old?.kind === "json" && next.kind === "json") {
    const entries = old.entries.filter((entry) => !next.entries.some((other) => sameEntry(entry, other)));
    const containers = old.containers.filter(
      ({ at }) => !next.containers.some((other) => other.at.join() === at.join()),
    );
    return { ...next, entries: [...next.entries, ...entries], containers: [...next.containers, ...containers] };
  }
  if (!old || old.kind === "json" || next.kind === "json") return next;
  return { ...next, hashes: [...new Set([...old.hashes, ...next.hashes])] };
}
