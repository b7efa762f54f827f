import { join } from "node:path";
import type { Diagnostic } from "@bmad/core";
import { withLock } from "../lock.js";
import type { Recognize } from "./choose-entry.js";
import { changing, SETTINGS_FILE, STUDIO_NAME, type StudioContext } from "./layout.js";
import {
  addProject,
  getProject,
  listProjects,
  type ProjectChanges,
  projectAt,
  removeProject,
  renameProject,
  updateProject,
} from "./projects.js";
import { readRecord, writeRecord } from "./record-file.js";
import {
  type ProjectRename,
  type Stream,
  type StreamChoice,
  type StudioProject,
  type StudioSettings,
  settingsSchema,
} from "./records.js";
import { readRegistry } from "./registry.js";
import { listStreams, type StreamFilter } from "./stream-list.js";
import {
  createStream,
  discardStream,
  findStream,
  getStream,
  type NewStream,
  readBase,
  type StreamChanges,
  updateStream,
} from "./streams.js";

export interface StudioOptions {
  /** The store is `.bmad-studio` in this folder. */
  home: string;
  now(): Date;
}

/** The central store. It holds no state of its own, and any number of processes may use it at once. */
export interface Studio {
  readonly root: string;
  now(): Date;
  projects: {
    list(): Promise<{ projects: StudioProject[]; diagnostics: Diagnostic[] }>;
    get(name: string): Promise<StudioProject>;
    /** The project whose repository is at `path`, or has moved there: then `repoPath` is still the old place. */
    at(path: string): Promise<StudioProject | undefined>;
    /** Registers a folder and leaves a marker in it. For one that is known, even if it has moved, gives its project. */
    add(repoPath: string, name?: string, recognize?: Recognize): Promise<StudioProject>;
    update(name: string, changes: ProjectChanges): Promise<StudioProject>;
    /** Its streams follow. */
    rename(name: string, newName: string): Promise<StudioProject>;
    /** Oldest first, for records elsewhere that know a project by the name that it had. */
    renames(): Promise<ProjectRename[]>;
    /** Deletes no artifact and no stream. Adding the repository again brings them back. */
    remove(name: string): Promise<void>;
  };
  streams: {
    /** Oldest first. A damaged `stream.json` becomes a diagnostic. */
    list(filter?: StreamFilter): Promise<{ streams: Stream[]; diagnostics: Diagnostic[] }>;
    /** The one that was chosen; by name alone, the active stream or else the last archived one. */
    find(id: StreamChoice): Promise<Stream | undefined>;
    /** As `find`, but throws `stream-not-found`. */
    get(id: StreamChoice): Promise<Stream>;
    create(stream: NewStream): Promise<Stream>;
    /** Giving a `status` also moves the folder into or out of the archive. */
    update(id: StreamChoice, changes: StreamChanges): Promise<Stream>;
    /** Takes back a `create`. Artifacts, if there are any, stay. */
    discard(id: StreamChoice): Promise<void>;
    /** The `base` that the stream was created with. */
    base(stream: Stream): Promise<Record<string, string> | undefined>;
  };
  settings: {
    read(): Promise<StudioSettings>;
    update(changes: Partial<StudioSettings>): Promise<StudioSettings>;
  };
  /** Runs `work` while no other process does for this project: for changes that span the store and the repository. */
  exclusively<T>(project: string, work: () => Promise<T>): Promise<T>;
}

/** Touches nothing on disk: the store's folder is made by the first change. */
export function openStudio(options: StudioOptions): Studio {
  const root = join(options.home, STUDIO_NAME);
  const context: StudioContext = { home: options.home, root, now: () => options.now() };
  return {
    root,
    now: () => options.now(),
    projects: {
      list: () => listProjects(context),
      get: (name) => getProject(context, name),
      at: (path) => projectAt(context, path),
      add: (repoPath, name, recognize) => addProject(context, repoPath, name, recognize),
      update: (name, changes) => updateProject(context, name, changes),
      rename: (name, newName) => renameProject(context, name, newName),
      renames: async () => (await readRegistry(context)).renames ?? [],
      remove: (name) => removeProject(context, name),
    },
    streams: {
      list: (filter) => listStreams(context, filter),
      find: (id) => findStream(context, id),
      get: (id) => getStream(context, id),
      create: (stream) => createStream(context, stream),
      update: (id, changes) => updateStream(context, id, changes),
      discard: (id) => discardStream(context, id),
      base: readBase,
    },
    settings: { read: () => readSettings(context), update: (changes) => updateSettings(context, changes) },
    exclusively: (project, work) => withLock(join(root, ".locks", `project-${project.replace(/[/\\]/g, "_")}`), work),
  };
}

async function readSettings({ root }: StudioContext): Promise<StudioSettings> {
  return (await readRecord(join(root, SETTINGS_FILE), settingsSchema)) ?? settingsSchema.parse({});
}

function updateSettings(context: StudioContext, changes: Partial<StudioSettings>): Promise<StudioSettings> {
  return changing(context, async () => {
    const { version: _ours, ...allowed } = changes;
    const settings = settingsSchema.parse({ ...(await readSettings(context)), ...allowed });
    await writeRecord(join(context.root, SETTINGS_FILE), settings);
    return settings;
  });
}
