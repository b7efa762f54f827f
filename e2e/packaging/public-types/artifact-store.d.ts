import { Diagnostic, FileSystem, ReadableFileSystem } from "@bmad/core";
import { Approval, DocumentKind, Evidence, Place, Plan, QaGate, Settlement, Sides, SourceText } from "@bmad/documents";
interface FileLock {
  release(): Promise<void>;
}
interface LockOptions {
  temporary?: boolean;
}
export declare function tryLock(path: string, { temporary }?: LockOptions): Promise<FileLock | undefined>;
export declare function withLock<T>(path: string, work: () => Promise<T>, options?: LockOptions): Promise<T>;
interface Journal<Entry> {
  append(entry: Entry): Promise<void>;
  close(): Promise<void>;
}
export declare function loadJournal(path: string): Promise<unknown[]>;
export declare function openJournal<Entry>(path: string): Promise<Journal<Entry>>;
export declare function findProjectRoot(fs: ReadableFileSystem, start: string, home: string): Promise<string>;
export declare function writeArtifact(root: string, { path, text }: {
  path: string;
  text: string | Uint8Array;
}, { fs }?: {
  fs?: FileSystem;
}): Promise<void>;
export declare function listFiles(fs: ReadableFileSystem, root: string, path: string): Promise<string[]>;
interface PlanOptions {
  artifactsDir?: string;
  paths?: Partial<Record<DocumentKind | "sprintStatus" | "stories", string>>;
  initiative?: string;
  tracker?: string;
  flat?: boolean;
  history?: PlanHistory;
}
interface PlanHistory {
  commits(): Promise<PlanCommit[]>;
  changes(commits: string[]): Promise<Map<string, CommitChange>>;
  texts(files: {
    commit: string;
    path: string;
  }[]): Promise<string[]>;
  versions(path: string): Promise<string[]>;
}
interface PlanCommit {
  id: string;
  subject: string;
}
interface CommitChange {
  paths: string[];
  code?: "added" | "edited";
}
interface PlanLayout {
  style: "swarm" | "bmad";
  documents: Record<DocumentKind, string>;
  sprintStatus: string;
  stories: string;
  reviews: string;
  evidence: string;
  approvals: string;
  dependencies: string;
  decisionLog: string;
}
interface StoredPlan {
  plan: Plan;
  layout: PlanLayout;
  evidence: Record<string, Evidence>;
  approvals: Partial<Record<DocumentKind, Approval>>;
  proposedDependencies: Record<string, string[]> | null;
  proposedAt?: Record<string, Place>;
  trunk?: {
    requirements: string[];
    documents: string[];
  };
  reviews: SourceText[];
  qaGates?: QaGate[];
  files: string[];
  bmadVersion?: string;
  pinned?: Pick<PlanOptions, "initiative" | "tracker">;
  diagnostics: Diagnostic[];
}
export declare function loadPlan(fs: ReadableFileSystem, root: string, options?: PlanOptions): Promise<StoredPlan>;
export declare function filesOfPlan({ plan, files }: StoredPlan): Map<string, DocumentKind | "stories" | undefined>;
export declare function evidenceFile(folder: string, evidence: Evidence): SourceText;
export declare function approvalFile(folder: string, approval: Approval): SourceText;
export declare function dependenciesFile(path: string, dependencies: Record<string, string[]>): SourceText;
export declare function loadEvidence(fs: ReadableFileSystem, root: string, folder: string): Promise<Pick<StoredPlan, "evidence" | "diagnostics">>;
type SharedRecords = Pick<PlanLayout, "sprintStatus" | "dependencies" | "decisionLog">;
export declare function settleRecord(records: SharedRecords, { path, ...sides }: Sides & {
  path: string;
}, mergeLines: (sides: Sides) => string | undefined): Settlement | undefined;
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
  CommitChange,
  FileLock,
  Journal,
  LockOptions,
  NewStream,
  PlanHistory,
  PlanLayout,
  PlanOptions,
  ProjectChanges,
  ProjectHistory,
  ProjectRename,
  SharedRecords,
  StoredPlan,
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
