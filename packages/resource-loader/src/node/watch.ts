import { isInside } from "@bmad/core";
import { watch } from "chokidar";
import { dirname, normalize } from "pathe";
import { diffCatalogs, type ResourceChange } from "../diff.js";
import { isPackName, isRootName, isToolName } from "../installation.js";
import type { Catalog } from "../model.js";
import { loadCatalog, localFolders, type NodeCatalogOptions } from "./load.js";

export interface WatchCatalogOptions extends Omit<NodeCatalogOptions, "fs"> {
  /** Called after a rescan whose resources or diagnostics differ from the last. */
  onChange: (catalog: Catalog, changes: ResourceChange[]) => void;
  /** Called if watching, a rescan or `onChange` fails. Watching goes on. */
  onError?: (error: unknown) => void;
}

export interface CatalogWatcher {
  /** The latest scan. */
  readonly catalog: Catalog;
  close(): Promise<void>;
}

/** Longer than chokidar's own 50 ms, within which it drops a file's further changes. */
const SETTLE_MS = 100;

/** Loads a catalog and keeps it current. A file event is only a hint to rescan, so no change is misread. */
export async function watchCatalog({ onChange, onError, ...options }: WatchCatalogOptions): Promise<CatalogWatcher> {
  const { tops, matters } = watchedFolders(options);
  const watcher = watch(tops, {
    ignored: (path) => !matters(normalize(path)),
    ignoreInitial: true,
    followSymlinks: false,
  });
  let timer: NodeJS.Timeout | undefined;
  let closed = false;
  let catalog: Catalog;

  async function rescan(): Promise<void> {
    const [before, after] = [catalog, await loadCatalog(options)];
    catalog = after;
    const changes = diffCatalogs(before, after);
    const differs = changes.length > 0 || JSON.stringify(before.diagnostics) !== JSON.stringify(after.diagnostics);
    if (differs && !closed) onChange(after, changes);
  }

  async function start(): Promise<void> {
    if (tops.length > 0) await new Promise<void>((ready) => watcher.once("ready", ready));
    catalog = await loadCatalog(options);
  }

  async function close(): Promise<void> {
    closed = true;
    clearTimeout(timer);
    await watcher.close();
  }

  // One scan at a time, the first included, so that an older one never replaces a newer.
  let scans = start();
  watcher.on("error", (error) => onError?.(error));
  watcher.on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      scans = scans.then(rescan).catch((error: unknown) => onError?.(error));
    }, SETTLE_MS);
  });
  await scans.catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return {
    get catalog() {
      return catalog;
    },
    close,
  };
}

/** A source's folder may not exist yet, so its parent is watched, with all else in it ignored. */
function watchedFolders(options: NodeCatalogOptions): { tops: string[]; matters: (path: string) => boolean } {
  const folders = localFolders(options);
  const [project, overrides, user] = [folders.project, folders.overrides, folders.user].map((f) => f && normalize(f));
  const tops = [project, user && dirname(user)].filter((top) => top !== undefined);

  function matters(path: string): boolean {
    if (/\/(\.git|node_modules)$/.test(path)) return false;
    // Either direction: a folder on the way to one of them matters too.
    if ([overrides, user].some((folder) => folder && (isInside(folder, path) || isInside(path, folder)))) return true;
    if (project === undefined || !isInside(path, project)) return false;
    const [top = "", child = "skills"] = path.slice(project.length + 1).split("/");
    return top === "" || isRootName(top) || isPackName(top) || (isToolName(top) && child === "skills");
  }
  return { tops, matters };
}
