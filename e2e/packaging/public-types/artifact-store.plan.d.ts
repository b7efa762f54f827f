import { Diagnostic, FileSystem, ReadableFileSystem } from "@bmad/core";
import { Approval, DocumentKind, Evidence, Place, Plan, QaGate, Settlement, Sides, SourceText } from "@bmad/documents";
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
export type {
  CommitChange,
  PlanHistory,
  PlanLayout,
  PlanOptions,
  SharedRecords,
  StoredPlan
};
