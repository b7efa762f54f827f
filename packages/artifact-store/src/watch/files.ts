import { lstat, readdir } from "node:fs/promises";
import { join, posix } from "node:path";
import { ifExists } from "@bmad/core";
import { type FSWatcher, watch } from "chokidar";

export interface FileChange {
  type: "created" | "updated" | "deleted";
  /** Relative to the watched root, with `/`. */
  path: string;
}

export interface WatchFilesOptions {
  /** Whether to follow a file or enter a folder, by its path from the root. The default is everything. */
  include?: (path: string) => boolean;
  /** Batches arrive in order, each after the one before has been handled. */
  onChanges: (changes: FileChange[]) => void | Promise<void>;
  /** Watching goes on after an error. */
  onError: (error: unknown) => void;
}

export interface Watcher {
  close(): Promise<void>;
}

interface Folder {
  watcher: FSWatcher;
  entries: Map<string, Entry>;
}

interface Entry {
  isFolder: boolean;
  /** Differs when a file has changed, or a folder has been replaced by another of its name. */
  stamp: string;
}

/** Long enough for the several events of one save to become one rescan. */
const SETTLE_MS = 20;

/**
 * Reports changes to the files under `root`, which must exist, from the moment that it resolves.
 *
 * An event only says which folder to look at: what is reported is the difference between two listings. A folder is
 * watched before it is first listed, so nothing falls between the two. Files need no watch of their own.
 */
export async function watchFiles(root: string, { include, onChanges, onError }: WatchFilesOptions): Promise<Watcher> {
  const folders = new Map<string, Folder>();
  const hinted = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let closed = false;

  function hint(path: string): void {
    hinted.add(path);
    timer ??= setTimeout(() => {
      queue = queue.then(flush).catch(onError);
    }, SETTLE_MS);
  }

  async function flush(): Promise<void> {
    const paths = [...hinted].sort();
    hinted.clear();
    timer = undefined;
    const changes: FileChange[] = [];
    for (const path of paths) await rescan(path, changes).catch(onError);
    if (changes.length > 0 && !closed) await onChanges(changes);
  }

  async function enter(path: string, changes: FileChange[]): Promise<void> {
    const folder = join(root, path);
    const watcher = watch(folder, { depth: 0, ignoreInitial: true, ignored: (other) => join(other) !== folder });
    folders.set(path, { watcher, entries: new Map() });
    watcher.on("raw", () => hint(path)).on("error", onError);
    await new Promise<void>((resolve) => watcher.once("ready", resolve).once("error", () => resolve()));
    await rescan(path, changes);
  }

  async function leave(path: string, { isFolder }: Entry, changes: FileChange[]): Promise<void> {
    if (!isFolder) changes.push({ type: "deleted", path });
    const folder = folders.get(path);
    if (!folder) return;
    folders.delete(path);
    await folder.watcher.close();
    for (const [child, entry] of folder.entries) await leave(child, entry, changes);
  }

  async function rescan(path: string, changes: FileChange[]): Promise<void> {
    const folder = folders.get(path);
    if (!folder || closed) return;
    const before = folder.entries;
    folder.entries = await listFolder(root, path, include);
    for (const [child, was] of before) {
      const now = folder.entries.get(child);
      if (now?.stamp === was.stamp) continue;
      if (now && !now.isFolder && !was.isFolder) changes.push({ type: "updated", path: child });
      else {
        await leave(child, was, changes);
        before.delete(child);
      }
    }
    for (const [child, { isFolder }] of folder.entries) {
      if (before.has(child)) continue;
      if (isFolder) await enter(child, changes).catch(onError);
      else changes.push({ type: "created", path: child });
    }
  }

  let queue = enter(".", []).catch(onError);
  await queue;
  return {
    async close(): Promise<void> {
      closed = true;
      await queue;
      await Promise.all([...folders.values()].map(({ watcher }) => watcher.close()));
      clearTimeout(timer);
    },
  };
}

async function listFolder(
  root: string,
  path: string,
  include: WatchFilesOptions["include"],
): Promise<Map<string, Entry>> {
  const names = (await ifExists(readdir(join(root, path)))) ?? [];
  const children = names.map((name) => posix.join(path, name)).filter((child) => include?.(child) ?? true);
  const entries = await Promise.all(
    children.map(async (child): Promise<[string, Entry][]> => {
      const stats = await ifExists(lstat(join(root, child)));
      if (!stats) return [];
      const isFolder = stats.isDirectory();
      const stamp = isFolder ? [stats.ino, stats.birthtimeMs] : [stats.ino, stats.mtimeMs, stats.ctimeMs, stats.size];
      return [[child, { isFolder, stamp: stamp.join() }]];
    }),
  );
  return new Map(entries.flat());
}
