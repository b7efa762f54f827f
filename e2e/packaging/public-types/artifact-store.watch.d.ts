import { Diagnostic } from "@bmad/core";
interface FileChange {
  type: "created" | "updated" | "deleted";
  path: string;
}
interface WatchFilesOptions {
  include?: (path: string) => boolean;
  onChanges: (changes: FileChange[]) => void | Promise<void>;
  onError: (error: unknown) => void;
}
interface Watcher {
  close(): Promise<void>;
}
export declare function watchFiles(root: string, { include, onChanges, onError }: WatchFilesOptions): Promise<Watcher>;
interface StudioProject {
  name: string;
  repoPath: string;
  createdAt?: string;
  settings: Record<string, unknown>;
  currentStream?: string | null;
  history?: ProjectHistory;
  folder: string;
}
interface ProjectHistory {
  roots: string[];
  prefix: string;
}
interface ProjectRename {
  from: string;
  to: string;
  at: string;
}
type StreamOutcome = "merged" | "abandoned";
interface StreamRecord {
  name: string;
  project: string;
  status: "active" | "archived";
  type: string;
  phase: string | null;
  branch: string | null;
  worktree: string | null;
  createdAt: string;
  updatedAt: string;
  description?: string;
  outcome?: StreamOutcome;
  archivedAt?: string;
  trunk?: {
    branch: string | null;
    commit: string;
  };
  evidenceFolder?: string;
  lastCommit?: string;
  pending?: {
    action: string;
    [detail: string]: unknown;
  };
}
interface Stream extends StreamRecord {
  folder: string;
}
type StreamId = Pick<StreamRecord, "project" | "name">;
type StreamChoice = StreamId & {
  createdAt?: string;
};
interface StudioSettings {
  createWorktree: boolean;
  theme: "system" | "light" | "dark";
  [other: string]: unknown;
}
type Recognize = (project: StudioProject) => Promise<boolean | undefined>;
type ProjectChanges = Partial<Pick<StudioProject, "repoPath" | "settings" | "currentStream" | "history">>;
interface StreamFilter {
  project?: string;
  status?: Stream["status"];
}
type StreamChanges = Partial<Omit<StreamRecord, "name" | "project" | "createdAt" | "updatedAt">>;
interface NewStream extends StreamId, Omit<StreamChanges, "status"> {
  base?: Record<string, string>;
  documents?: string[];
}
interface Studio {
  readonly root: string;
  now(): Date;
  projects: {
    list(): Promise<{
      projects: StudioProject[];
      diagnostics: Diagnostic[];
    }>;
    get(name: string): Promise<StudioProject>;
    at(path: string): Promise<StudioProject | undefined>;
    add(repoPath: string, name?: string, recognize?: Recognize): Promise<StudioProject>;
    update(name: string, changes: ProjectChanges): Promise<StudioProject>;
    rename(name: string, newName: string): Promise<StudioProject>;
    renames(): Promise<ProjectRename[]>;
    remove(name: string): Promise<void>;
  };
  streams: {
    list(filter?: StreamFilter): Promise<{
      streams: Stream[];
      diagnostics: Diagnostic[];
    }>;
    find(id: StreamChoice): Promise<Stream | undefined>;
    get(id: StreamChoice): Promise<Stream>;
    create(stream: NewStream): Promise<Stream>;
    update(id: StreamChoice, changes: StreamChanges): Promise<Stream>;
    discard(id: StreamChoice): Promise<void>;
    base(stream: Stream): Promise<Record<string, string> | undefined>;
  };
  settings: {
    read(): Promise<StudioSettings>;
    update(changes: Partial<StudioSettings>): Promise<StudioSettings>;
  };
  exclusively<T>(project: string, work: () => Promise<T>): Promise<T>;
}
type StudioChange = {
  type: "project:added" | "project:updated" | "project:removed";
  project: StudioProject;
} | {
  type: "stream:created" | "stream:archived" | "stream:deleted";
  stream: Stream;
} |
{
  type: "stream:updated";
  stream: Stream;
  changes: Record<string, unknown>;
} |
{
  type: "artifacts";
  project: string;
  stream: Stream | null;
  files: FileChange[];
} | {
  type: "settings";
};
interface WatchStudioOptions {
  onChange: (change: StudioChange) => void | Promise<void>;
  onError: (error: unknown) => void;
}
export declare function watchStudio(studio: Studio, { onChange, onError }: WatchStudioOptions): Promise<Watcher>;
export type {
  FileChange,
  StudioChange,
  WatchFilesOptions,
  WatchStudioOptions,
  Watcher
};
