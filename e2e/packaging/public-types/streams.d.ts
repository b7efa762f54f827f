import { PlanOptions, StoredPlan, Stream, StreamOutcome, Studio, StudioProject } from "@bmad/artifact-store";
import { Diagnostic } from "@bmad/core";
import { Git } from "@bmad/git";
import { Plan } from "@bmad/documents";
interface Workspace {
  studio: Studio;
  project: StudioProject;
  git: Git;
  planOptions?: PlanOptions;
  hasEvidence?: (stream: Stream) => Promise<boolean>;
}
export declare function getStream(workspace: Workspace, name: string): Promise<Stream>;
export declare function checkActive(stream: Stream): void;
export declare function checkRepoExists({ name, repoPath }: StudioProject): Promise<void>;
interface CreateStreamOptions {
  name: string;
  description?: string;
  worktree?: boolean;
}
interface StreamResult {
  stream: Stream;
  diagnostics: Diagnostic[];
}
export declare function createStream(workspace: Workspace, options: CreateStreamOptions): Promise<StreamResult>;
interface ArchiveOptions {
  outcome: StreamOutcome;
  unmerged?: "keep" | "merge" | "delete";
}
export declare function archiveStream(workspace: Workspace, name: string, options: ArchiveOptions): Promise<StreamResult>;
export declare function restoreStream(workspace: Workspace, name: string): Promise<StreamResult>;
export declare function loadBasePlan(workspace: Workspace, stream: Stream, own: Plan): Promise<Plan>;
interface Collision {
  streams: [string, string];
  files: string[];
  requirements: string[];
}
interface Collisions {
  conflicts: Collision[];
  trunk: {
    stream: string;
    files: string[];
  }[];
  order: string[];
  diagnostics: Diagnostic[];
}
type Recall = <T>(stream: Stream, derive: () => Promise<T>) => Promise<T>;
export declare function findCollisions(workspace: Workspace, recall?: Recall): Promise<Collisions>;
export declare function describeStream(workspace: Workspace, name: string, fields: Record<string, unknown>): Promise<Stream>;
interface BranchState {
  state: "none" | "empty" | "merged" | "unmerged" | "unknown";
  reason: string;
  tip?: string;
}
interface WorktreeState {
  exists: boolean;
  unsaved: string[];
  obstacle?: string;
}
interface Reading {
  strict?: boolean;
}
export declare function inspectStream(workspace: Workspace, stream: Stream, { strict }?: Reading): Promise<{
  branch: BranchState;
  worktree: WorktreeState;
}>;
export declare function inspectWorktree(git: Git, stream: Stream): Promise<WorktreeState>;
export declare function followWorktree({ studio, git }: {
  studio: Studio;
  git: Git;
}, stream: Stream): Promise<Stream>;
export declare function findProject(studio: Studio, git: Git): Promise<StudioProject | undefined>;
export declare function registerProject(studio: Studio, git: Git, name?: string): Promise<StudioProject>;
export declare function moveProject(studio: Studio, git: Git, name: string): Promise<StudioProject>;
export declare function findStreamAt(studio: Studio, git: Git): Promise<Stream | undefined>;
export declare function streamAt(studio: Studio, folder: string): Promise<Stream | undefined>;
export declare function currentStream(workspace: Workspace, folder: string): Promise<Stream>;
export declare function findUnusedPlan({ folder, repoPath }: StudioProject): Promise<Diagnostic[]>;
export declare function evidenceFolderOf(workspace: Workspace, stream: Stream): Promise<string>;
export declare function syncStream(workspace: Workspace, stream: Stream, reading?: Reading): Promise<StoredPlan>;
export declare function preparedFor<Prepared extends Workspace>(workspace: Prepared, streams: Stream[]): Prepared;
export declare function addWorktree(workspace: Workspace, name: string): Promise<Stream>;
export declare function removeWorktree(workspace: Workspace, name: string): Promise<Stream>;
export declare function switchStream(workspace: Workspace, name: string): Promise<string>;
export type {
  ArchiveOptions,
  BranchState,
  Collision,
  Collisions,
  CreateStreamOptions,
  Reading,
  Recall,
  StreamResult,
  Workspace,
  WorktreeState
};
