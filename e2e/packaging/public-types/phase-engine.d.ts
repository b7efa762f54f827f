import * as z from "zod";
type ArtifactState = "missing" | "draft" | "ready" | "approved" | "stale";
interface ArtifactFact {
  state: ArtifactState;
  path?: string | null;
  reason?: string;
}
interface StoryFacts {
  total: number;
  done: number;
  stale?: number;
  dueForQa?: number;
  waiting?: number;
  uncovered?: readonly string[];
  unread?: readonly string[];
  problem?: string;
}
interface ProjectFacts {
  artifacts: Readonly<Record<string, ArtifactFact | undefined>>;
  stories?: StoryFacts;
  obstacle?: string;
  disabled?: readonly string[];
  needApproval?: readonly string[];
  skills?: readonly string[];
  stream?: string;
}
interface Method {
  version?: 1;
  name: string;
  phases: PhaseDefinition[];
}
interface WorkDefinition {
  agent?: string;
  command?: string;
  skills?: string[];
}
interface ArtifactDefinition extends WorkDefinition {
  id: string;
  title?: string;
  patterns?: string[];
  optional?: boolean;
}
interface PhaseDefinition {
  id: string;
  title?: string;
  purpose?: string;
  agent?: string;
  optional?: boolean;
  needs?: "all" | "any";
  artifacts?: ArtifactDefinition[];
  stories?: WorkDefinition;
}
type PhaseState = "pending" | "in-progress" | "complete" | "skipped" | "disabled";
interface ArtifactProgress {
  id: string;
  title: string;
  optional: boolean;
  path: string | null;
  state: ArtifactState;
  reason: string;
}
interface PhaseProgress {
  id: string;
  title: string;
  purpose: string | null;
  state: PhaseState;
  reason: string;
  agent: string | null;
  skill: string | null;
  artifacts: ArtifactProgress[];
}
interface NextStep {
  action: "create" | "fix" | "approve" | "build" | "recheck" | "none";
  phase: string | null;
  artifact: string | null;
  agent: string | null;
  command: string | null;
  skill: string | null;
  summary: string;
  message: string;
}
interface ProgressOptions {
  wording?(step: NextStep): Partial<Pick<NextStep, "summary" | "command" | "message">>;
}
interface MethodProgress {
  phase: string | null;
  phases: PhaseProgress[];
  next: NextStep;
}
export declare function deriveProgress(method: Method, facts: ProjectFacts, options?: ProgressOptions): MethodProgress;
interface ArtifactMatch {
  phase: string;
  artifact: string;
  paths: string[];
}
export declare function matchArtifacts(method: Method, paths: readonly string[]): ArtifactMatch[];
export declare function findArtifacts(method: Method, known: readonly string[], list: (root: string) => Promise<string[]>): Promise<ArtifactMatch[]>;
export declare function phasesOfFiles(method: Method, files: readonly {
  path: string;
  artifact?: string;
}[]): Map<string, string>;
export declare function patternRoots(method: Method): string[];
export declare function withoutArtifacts(method: Method, ids: readonly string[]): Method;
export declare const presets: Readonly<Record<"swarm" | "bmad", Method>>;
export declare function phaseNames(id: string): string[];
export declare const methodSchema: z.ZodType<Method, Method>;
export type {
  ArtifactDefinition,
  ArtifactFact,
  ArtifactMatch,
  ArtifactProgress,
  ArtifactState,
  Method,
  MethodProgress,
  NextStep,
  PhaseDefinition,
  PhaseProgress,
  PhaseState,
  ProgressOptions,
  ProjectFacts,
  StoryFacts,
  WorkDefinition
};
