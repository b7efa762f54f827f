import { Diagnostic } from "@bmad/core";
interface ArtifactFile {
  path: string;
  size: number;
  modifiedAt: string;
}
export declare function listArtifacts(folder: string, paths?: readonly string[]): Promise<ArtifactFile[]>;
export declare function readArtifact(folder: string, path: string): Promise<ArtifactFile & {
  content: string;
}>;
export declare function markedName(repoPath: string): Promise<string | undefined>;
export declare function hideMarker(repoPath: string): Promise<void>;
export declare function checkStreamName(name: string): void;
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
export declare function streamRef({ name, status, createdAt }: StreamRecord): string;
interface StudioOptions {
  home: string;
  now(): Date;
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
export declare function openStudio(options: StudioOptions): Studio;
export type {
  ArtifactFile,
  NewStream,
  ProjectChanges,
  ProjectHistory,
  ProjectRename,
  Stream,
  StreamChanges,
  StreamChoice,
  StreamFilter,
  StreamId,
  StreamOutcome,
  StreamRecord,
  Studio,
  StudioOptions,
  StudioProject,
  StudioSettings
};
