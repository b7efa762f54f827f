import { Stream, StreamOutcome, StudioProject } from "@bmad/artifact-store";
import { Decision, LandedWork, Overview, RunSummary, WaitingWork } from "@bmad/runner";
import { Diagnostic, FileSystem, Severity } from "@bmad/core";
import { ArtifactState, NextStep, PhaseProgress } from "@bmad/phase-engine";
import { DocumentKind, ProofVerdict, StoryStatus, proofWord } from "@bmad/documents";
import { LeftOutStory } from "@bmad/planner";
import * as z from "zod";
import { ConversationSummary } from "@bmad/conversations";
import { Collisions } from "@bmad/streams";
import { Watcher } from "@bmad/artifact-store/watch";
import { WatchCatalogOptions } from "@bmad/resource-loader/node";
interface Host {
  cwd: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  fs: FileSystem;
  now: () => Date;
}
interface ArtifactStatus {
  path: string | null;
  state: ArtifactState;
  reason: string;
}
interface StorySummary {
  id: string;
  title: string;
  epic: string;
  status: StoryStatus;
  builtOn?: string;
  file: string;
  line: number;
  stale: boolean;
  staleReason: string | null;
  evidence: boolean;
  proof?: ProofVerdict;
  proofWord?: ReturnType<typeof proofWord>;
}
interface StatusResult {
  project: string;
  stream?: string;
  method: string;
  bmadVersion: string | null;
  initiative?: string;
  phase: string | null;
  phases: PhaseProgress[];
  next: string;
  nextStep: NextStep;
  waiting?: WaitingWork;
  landed?: LandedWork;
  overview?: Overview;
  artifacts: Record<DocumentKind, ArtifactStatus> & {
    sprintStatus: {
      path: string | null;
    };
  };
  counts: {
    requirements: number;
    epics: number;
    stories: number;
  };
  sprint: {
    total: number;
    done: number;
  } | null;
  epics: {
    id: string;
    title: string;
  }[];
  stories: StorySummary[];
  leftOut?: LeftOutStory[];
  findings: Record<Severity, number>;
  diagnostics: Diagnostic[];
}
type Source = Stream | StudioProject | "runs" | "streams";
interface Memo {
  recall<T>(project: string, source: Source, what: string, derive: () => Promise<T>): Promise<T>;
  forget(project: string, source?: Source): void;
}
interface PlanSummary {
  phase: string | null;
  phases: Pick<PhaseProgress, "id" | "title" | "state">[];
  nextStep: StatusResult["nextStep"] | null;
  stories: {
    total: number;
    done: number;
    stale: number;
  };
  findings: Record<Severity, number>;
  problem?: string;
}
interface StreamSummary extends Stream {
  ref: string;
  progress: PlanSummary;
}
interface InProject {
  projectId: string;
}
interface InStream extends InProject {
  streamId: string;
}
interface InPlan extends InProject {
  streamId: string | null;
}
interface InRun extends InPlan {
  runId: string;
}
interface ProjectEvents {
  "artifact:created": InPlan & {
    filename: string;
    phase: string | null;
  };
  "artifact:updated": InPlan & {
    filename: string;
    phase: string | null;
  };
  "artifact:deleted": InPlan & {
    filename: string;
  };
  "stream:phase-changed": InStream & {
    phase: string | null;
    artifacts: string[];
  };
  "stream:created": InStream & {
    name: string;
  };
  "stream:archived": InStream & {
    outcome: StreamOutcome | null;
  };
  "stream:updated": InStream & {
    changes: Record<string, unknown>;
  };
  "stream:deleted": InStream;
  "project:added": InProject;
  "project:updated": InProject;
  "project:removed": InProject;
  "project:phase-changed": InProject & {
    phase: string | null;
    artifacts: string[];
  };
  "plan:changed": InPlan & {
    progress: PlanSummary;
  };
  "branches:changed": InProject;
  "resources:changed": InProject;
  "run:updated": InRun & {
    run: RunSummary;
  };
  "run:log": InProject & {
    runId: string;
    task: string;
  };
  "decision:opened": InRun & {
    decision: Decision;
  };
  "decision:closed": InRun & {
    decision: Decision;
  };
  "settings:updated": Record<string, never>;
  "store:problem": {
    code: string;
    message: string;
    hint: string;
  };
}
type ProjectEvent = { [Type in keyof ProjectEvents]: {
  type: Type;
  payload: ProjectEvents[Type];
}; }[keyof ProjectEvents];
interface Operation<Schema extends z.ZodType, Result, Extra extends unknown[] = []> {
  (host: Host, input: z.input<Schema>, ...extra: Extra): Promise<Result>;
  readonly input: Schema;
}
interface ProjectSummary extends StudioProject {
  repoExists: boolean;
}
interface ProjectDetail extends ProjectSummary {
  trunk: PlanSummary;
  streams: StreamSummary[];
  archivedStreams: number;
  diagnostics: Diagnostic[];
}
interface WaitingItem {
  kind: "decision" | "conversation" | "approval" | "merge" | "run" | "unfinished";
  projectId: string;
  streamId: string | null;
  summary: string;
  message: string;
  runId?: string;
  decision?: Decision;
  conversationId?: string;
  artifact?: string;
}
interface Cost {
  costUsd: number;
  unpriced: boolean;
}
interface Activity extends Cost {
  lastRun: RunSummary | null;
}
interface DashboardProject extends ProjectDetail, Cost {
  trunk: PlanSummary & Activity;
  streams: (StreamSummary & Activity)[];
  collisions: Collisions | null;
}
interface Dashboard {
  waiting: WaitingItem[];
  projects: DashboardProject[];
  diagnostics: Diagnostic[];
}
interface DashboardSources {
  memo: Memo;
  conversations: ConversationSummary[];
}
export declare const dashboard: Operation<z.ZodObject<{}, z.core.$strip>, Dashboard, [sources?: DashboardSources | undefined]>;
interface WatchProjectsOptions {
  onEvent: (event: ProjectEvent) => void;
  onError: (error: unknown) => void;
}
interface ProjectsWatcher extends Watcher {
  memo: Memo;
}
export declare function watchProjects(host: Host, { onEvent: emit, onError: report }: WatchProjectsOptions): Promise<ProjectsWatcher>;
export declare function watchResources(host: Host, listeners: Pick<WatchCatalogOptions, "onChange" | "onError">): Promise<{
  close(): Promise<void>;
}>;
export type {
  Dashboard,
  DashboardProject,
  ProjectEvent,
  ProjectEvents,
  ProjectsWatcher,
  WaitingItem
};
