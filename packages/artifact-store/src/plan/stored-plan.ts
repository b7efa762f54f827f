import type { Diagnostic } from "@bmad/core";
import type { Approval, DocumentKind, Evidence, Place, Plan, QaGate, SourceText } from "@bmad/documents";

/** Where things were found, or were said to be. */
export type KnownPaths = Partial<Record<DocumentKind | "sprintStatus" | "stories", string>>;

export interface PlanOptions {
  /** The folder of the `swarm` layout. The default is `artifacts`. */
  artifactsDir?: string;
  /** Files or folders to use in place of those that would be found, relative to the root. */
  paths?: Partial<Record<DocumentKind | "sprintStatus" | "stories", string>>;
  /** The BMAD 7 initiative to read, by its name or its path. The default is the active one, or the only one. */
  initiative?: string;
  /** The tracker that owns its statuses. The default is the one in BMAD's settings. */
  tracker?: string;
  /** The root itself holds `prd.md`, `epics.md` and the rest, as a stream's folder does. */
  flat?: boolean;
  /** With it, work that the statuses have lost is not taken for unfinished. */
  history?: PlanHistory;
}

/** The commits that led to the plan. Paths are relative to the root. */
export interface PlanHistory {
  /** The newest first. */
  commits(): Promise<PlanCommit[]>;
  /** By commit. */
  changes(commits: string[]): Promise<Map<string, CommitChange>>;
  /** A text is empty if its commit lacks the file. */
  texts(files: { commit: string; path: string }[]): Promise<string[]>;
  /** The last committed texts of a file. */
  versions(path: string): Promise<string[]>;
}

export interface PlanCommit {
  id: string;
  subject: string;
}

export interface CommitChange {
  paths: string[];
  /** What it did to the product's source, as opposed to tests, documents or settings. Missing if that has been undone. */
  code?: "added" | "edited";
}

/** Where each thing is, or would be written in this project. Paths are relative to the root. */
export interface PlanLayout {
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

export interface StoredPlan {
  plan: Plan;
  layout: PlanLayout;
  /** By story id. */
  evidence: Record<string, Evidence>;
  approvals: Partial<Record<DocumentKind, Approval>>;
  /** From the dependencies file, by story id; `null` without one. */
  proposedDependencies: Record<string, string[]> | null;
  /** Where each story is in that file. */
  proposedAt?: Record<string, Place>;
  /** For a stream: the requirement ids and document paths that its trunk had when it was made. */
  trunk?: { requirements: string[]; documents: string[] };
  /** The reports in `layout.reviews`. */
  reviews: SourceText[];
  /** The verdicts that BMAD v4 left in `qa/gates/`. */
  qaGates?: QaGate[];
  /** Every file under the artifact folders. */
  files: string[];
  /** The release of the BMAD Method that the project has installed. */
  bmadVersion?: string;
  /** The options that find this same plan where BMAD's settings are missing, as they may be in a commit. */
  pinned?: Pick<PlanOptions, "initiative" | "tracker">;
  /** Those of the plan, and those of finding and reading its files. */
  diagnostics: Diagnostic[];
}
