import { mkdir, stat } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { ifExists } from "@bmad/core";
import { isArtifactPath, isTemporary, PROJECT_FILE, STREAM_FILE } from "../studio/file-names.js";
import { ARCHIVE, PROJECTS, REGISTRY_FILE, SETTINGS_FILE } from "../studio/layout.js";
import type { Stream, StudioProject } from "../studio/records.js";
import { readStream } from "../studio/stream-list.js";
import type { Studio } from "../studio/studio.js";
import { type FileChange, type Watcher, watchFiles } from "./files.js";

export type StudioChange =
  | { type: "project:added" | "project:updated" | "project:removed"; project: StudioProject }
  | { type: "stream:created" | "stream:archived" | "stream:deleted"; stream: Stream }
  /** `changes` holds the new values, with `null` for a field that is gone. */
  | { type: "stream:updated"; stream: Stream; changes: Record<string, unknown> }
  /** `stream` is `null` in the project's own folder. Paths are relative to the folder. */
  | { type: "artifacts"; project: string; stream: Stream | null; files: FileChange[] }
  | { type: "settings" };

export interface WatchStudioOptions {
  onChange: (change: StudioChange) => void | Promise<void>;
  /** Such as a record that was saved with a mistake in it. Watching goes on. */
  onError: (error: unknown) => void;
}

/** Reports what any process or editor changes in the store. Makes the store's folder if there is none. */
export async function watchStudio(studio: Studio, { onChange, onError }: WatchStudioOptions): Promise<Watcher> {
  await mkdir(studio.root, { recursive: true });
  let projects: StudioProject[] = [];
  const streams = new Map<string, Stream>();
  /** The folders whose `stream.json` could not be read. */
  const damaged = new Set<string>();

  async function* projectChanges(): AsyncGenerator<StudioChange> {
    const before = projects;
    projects = (await studio.projects.list()).projects;
    for (const project of projects) {
      const was = before.find(({ name }) => name === project.name);
      // `history` is written just after a project is added, and should not cause a second event.
      const isSame = was && isDeepStrictEqual({ ...was, history: undefined }, { ...project, history: undefined });
      if (!isSame) yield { type: was ? "project:updated" : "project:added", project };
    }
    for (const project of before) {
      if (!projects.some(({ name }) => name === project.name)) yield { type: "project:removed", project };
    }
  }

  async function* streamChanges(folder: string): AsyncGenerator<StudioChange> {
    const here = await readStream(folder).catch((error: unknown) => {
      damaged.add(folder);
      throw error;
    });
    // A repair may change no field, and the damage was reported with the projects.
    if (damaged.delete(folder)) yield* projects.map((project) => ({ type: "project:updated" as const, project }));
    const known = streams.get(folder);
    if (known && !(here && isSameStream(known, here))) {
      // Its folder may have moved, with the event for the new place still to come.
      const moved = await studio.streams.find(known);
      if (moved && isSameStream(known, moved)) yield* recordChanges(moved);
      else yield { type: "stream:deleted", stream: known };
      streams.delete(folder);
    }
    if (here) yield* recordChanges(here);
    else if (!known) yield* vanished();
  }

  /** A stream that was followed to its new folder may be deleted before that folder is watched. */
  async function* vanished(): AsyncGenerator<StudioChange> {
    for (const folder of streams.keys()) if (!(await ifExists(stat(folder)))) yield* streamChanges(folder);
  }

  function* recordChanges(stream: Stream): Generator<StudioChange> {
    const was = streams.get(stream.folder) ?? [...streams.values()].find((other) => isSameStream(other, stream));
    if (was) streams.delete(was.folder);
    streams.set(stream.folder, stream);
    const changes = was && changedFields(was, stream);
    if (stream.status === "archived" && was?.status !== "archived") yield { type: "stream:archived", stream };
    else if (!changes) yield { type: "stream:created", stream };
    else if (Object.keys(changes).length > 0) yield { type: "stream:updated", stream, changes };
  }

  async function* folderChanges(path: string, files: FileChange[]): AsyncGenerator<StudioChange> {
    const touches = (name: string): boolean => files.some((file) => file.path === name);
    if (path === "." ? touches(REGISTRY_FILE) : touches(PROJECT_FILE)) yield* projectChanges();
    if (path === "." && touches(SETTINGS_FILE)) yield { type: "settings" };
    const folder = join(studio.root, path);
    if (touches(STREAM_FILE)) yield* streamChanges(folder);
    const stream = streams.get(folder) ?? null;
    const project = stream?.project ?? projects.find((candidate) => candidate.folder === folder)?.name;
    const artifacts = files.filter((file) => isArtifactPath(file.path));
    if (project !== undefined && artifacts.length > 0) yield { type: "artifacts", project, stream, files: artifacts };
  }

  // The store is first read after the watch has begun, so that no change falls between the two. Changes wait for that
  // read.
  const watching = watchFiles(studio.root, {
    include: isWatched,
    onError,
    async onChanges(changes: FileChange[]): Promise<void> {
      await known;
      for (const [path, files] of byFolder(changes)) {
        try {
          for await (const change of folderChanges(path, files)) await onChange(change);
        } catch (error) {
          onError(error);
        }
      }
    },
  });
  const known = watching
    .then(async () => {
      const found = await studio.streams.list();
      for (const stream of found.streams) streams.set(stream.folder, stream);
      for (const { file = "" } of found.diagnostics) damaged.add(dirname(file));
      projects = (await studio.projects.list()).projects;
    })
    .catch(onError);
  await known;
  return watching;
}

/** Of an archived stream, only `stream.json` is watched. */
function isWatched(path: string): boolean {
  const [top, second, , archived] = path.split("/");
  if (top !== PROJECTS) return path === REGISTRY_FILE || path === SETTINGS_FILE;
  if (isTemporary(posix.basename(path))) return false;
  return second !== ARCHIVE || archived === undefined || archived === STREAM_FILE;
}

/** By the folder of the project or stream that they are in, or "." for the store's own files. */
function byFolder(changes: FileChange[]): Map<string, FileChange[]> {
  const groups = new Map<string, FileChange[]>();
  for (const { type, path } of changes) {
    const parts = path.split("/");
    const depth = parts[0] === PROJECTS ? (parts[1] === ARCHIVE ? 3 : 2) : 0;
    const folder = parts.slice(0, depth).join("/") || ".";
    const group = groups.get(folder) ?? [];
    group.push({ type, path: parts.slice(depth).join("/") });
    groups.set(folder, group);
  }
  return groups;
}

function isSameStream(a: Stream, b: Stream): boolean {
  return a.name === b.name && a.project === b.project && a.createdAt === b.createdAt;
}

function changedFields(before: object, after: object): Record<string, unknown> {
  const [was, now] = [before, after] as [Record<string, unknown>, Record<string, unknown>];
  const keys = Object.keys({ ...was, ...now }).filter((key) => !["folder", "updatedAt"].includes(key));
  return Object.fromEntries(
    keys.filter((key) => !isDeepStrictEqual(was[key], now[key])).map((key) => [key, now[key] ?? null]),
  );
}
