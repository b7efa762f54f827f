import { Answer, CompleteResult, CompleteResult as CompleteResult$1, Decision, Decision as Decision$1, DecisionDocument, Discarded, Discarded as Discarded$1, Instruction, Instruction as Instruction$1, LandedWork, LogEntry, LogEntry as LogEntry$1, Overview, Overview as Overview$1, OverviewItem, Pause, Preview, ProveResult, ProveResult as ProveResult$1, RunControls, RunControls as RunControls$1, RunEvent, RunState, RunSummary, RunSummary as RunSummary$1, RunView, RunView as RunView$1, TaskBrief, TaskBrief as TaskBrief$1, TaskView, Told, Told as Told$1, WaitingWork, WaitingWork as WaitingWork$1, WorkerTools, attentionFor, describeCost, describeDecision, describePause, describeRun, openingLines } from "@bmad/runner";
import { Diagnostic, FileSystem, Severity } from "@bmad/core";
import { Agent, AgentLayers, Change } from "@bmad/generators";
import { PinChange } from "@bmad/git";
import { EXIT_CODE_NOTE, describeTest } from "@bmad/proof";
import { Layer, Setting } from "@bmad/config-merge";
import { DiscoveryMode, LoadedResource, Resource, ResourceLocation, SourceKind } from "@bmad/resource-loader";
import * as streams from "@bmad/streams";
import { Collision, Collisions } from "@bmad/streams";
import * as z from "zod";
import { DocumentKind, Evidence, Place, ProofVerdict, Requirement, Story, StoryStatus, proofWord, proofWord as proofWord$1 } from "@bmad/documents";
import { ConversationEvent, ConversationEvent as ConversationEvent$1, ConversationStore, ConversationSummary, ConversationSummary as ConversationSummary$1, PermissionAsked, QuestionAsked } from "@bmad/conversations";
import { Runtime, RuntimeName, runtimeNames } from "@bmad/runtimes";
import * as store from "@bmad/artifact-store";
import { Stream, StreamOutcome, StudioProject, StudioSettings } from "@bmad/artifact-store";
import { ArtifactState, NextStep, PhaseProgress } from "@bmad/phase-engine";
import { Entry, Entry as Entry$1, LeftOutStory, PlanDescription, Rating, Rewording, entries } from "@bmad/planner";
import { Impact, RequirementProgress, Trace, requirementWord, toGitHubAnnotations, toSarif, traceToMermaid } from "@bmad/gates";
import { App, Scan } from "@bmad/scanner";
import { LeadSession } from "@bmad/hooks";
export declare function swarmJsonSchema(): z.core.JSONSchema.JSONSchema;
export declare const swarmConfigSchema: z.ZodObject<{
  version: z.ZodOptional<z.ZodLiteral<1>>;
  project: z.ZodPrefault<z.ZodObject<{
    name: z.ZodOptional<z.ZodString>;
    description: z.ZodOptional<z.ZodString>;
    type: z.ZodOptional<z.ZodEnum<{
      api: "api";
      cli: "cli";
      library: "library";
      mobile: "mobile";
      monorepo: "monorepo";
      other: "other";
      "web-app": "web-app";
    }>>;
  }, z.core.$strict>>;
  stack: z.ZodPrefault<z.ZodObject<{
    language: z.ZodOptional<z.ZodString>;
    framework: z.ZodOptional<z.ZodString>;
    database: z.ZodOptional<z.ZodString>;
    testing: z.ZodOptional<z.ZodString>;
    additional: z.ZodDefault<z.ZodArray<z.ZodString>>;
  }, z.core.$strict>>;
  methodology: z.ZodPrefault<z.ZodObject<{
    method: z.ZodOptional<z.ZodString>;
    autonomy: z.ZodDefault<z.ZodEnum<{
      auto: "auto";
      collaborative: "collaborative";
      guided: "guided";
    }>>;
    phases: z.ZodPrefault<z.ZodObject<{
      ideation: z.ZodOptional<z.ZodObject<{
        enabled: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strict>>;
      exploration: z.ZodPrefault<z.ZodObject<{
        enabled: z.ZodDefault<z.ZodBoolean>;
      }, z.core.$strict>>;
      definition: z.ZodPrefault<z.ZodObject<{
        enabled: z.ZodDefault<z.ZodBoolean>;
      }, z.core.$strict>>;
      design: z.ZodPrefault<z.ZodObject<{
        enabled: z.ZodDefault<z.ZodBoolean>;
      }, z.core.$strict>>;
      implementation: z.ZodPrefault<z.ZodObject<{
        enabled: z.ZodDefault<z.ZodBoolean>;
        parallel_devs: z.ZodDefault<z.ZodInt>;
      }, z.core.$strict>>;
      delivery: z.ZodPrefault<z.ZodObject<{
        enabled: z.ZodDefault<z.ZodBoolean>;
      }, z.core.$strict>>;
    }, z.core.$strict>>;
    ideation: z.ZodOptional<z.ZodObject<{
      enabled: z.ZodOptional<z.ZodBoolean>;
      default_perspectives: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>>;
    quality: z.ZodPrefault<z.ZodObject<{
      require_tests: z.ZodDefault<z.ZodBoolean>;
      require_review: z.ZodDefault<z.ZodBoolean>;
      require_proof: z.ZodDefault<z.ZodBoolean>;
      require_human_approval: z.ZodOptional<z.ZodArray<z.ZodEnum<{
        architecture: "architecture";
        brief: "brief";
        epics: "epics";
        prd: "prd";
        research: "research";
        ux: "ux";
      }>>>;
    }, z.core.$strict>>;
  }, z.core.$strict>>;
  agents: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodObject<{
    enabled: z.ZodDefault<z.ZodBoolean>;
    model: z.ZodOptional<z.ZodString>;
    runtime: z.ZodOptional<z.ZodEnum<{
      acp: "acp";
      claude: "claude";
      codex: "codex";
      command: "command";
      gemini: "gemini";
      opencode: "opencode";
    }>>;
    command: z.ZodOptional<z.ZodArray<z.ZodString>>;
    isolation: z.ZodOptional<z.ZodEnum<{
      none: "none";
      worktree: "worktree";
    }>>;
    extra_context: z.ZodOptional<z.ZodString>;
    extra_rules: z.ZodDefault<z.ZodArray<z.ZodString>>;
  }, z.core.$strict>>>;
  defaults: z.ZodOptional<z.ZodObject<{
    model: z.ZodOptional<z.ZodString>;
  }, z.core.$strict>>;
  targets: z.ZodDefault<z.ZodArray<z.ZodEnum<{
    claude: "claude";
    opencode: "opencode";
  }>>>;
  output: z.ZodPrefault<z.ZodObject<{
    artifacts_dir: z.ZodDefault<z.ZodString>;
    code_dir: z.ZodDefault<z.ZodString>;
  }, z.core.$strict>>;
  artifacts: z.ZodPrefault<z.ZodObject<{
    brief: z.ZodOptional<z.ZodString>;
    research: z.ZodOptional<z.ZodString>;
    prd: z.ZodOptional<z.ZodString>;
    ux: z.ZodOptional<z.ZodString>;
    architecture: z.ZodOptional<z.ZodString>;
    epics: z.ZodOptional<z.ZodString>;
    spec: z.ZodOptional<z.ZodString>;
    context: z.ZodOptional<z.ZodString>;
    sprint_status: z.ZodOptional<z.ZodString>;
    stories: z.ZodOptional<z.ZodString>;
    initiative: z.ZodOptional<z.ZodString>;
  }, z.core.$strict>>;
  checks: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodEnum<{
    error: "error";
    info: "info";
    off: "off";
    warning: "warning";
  }>>>;
  sources: z.ZodPrefault<z.ZodObject<{
    mode: z.ZodDefault<z.ZodEnum<{
      auto: "auto";
      local: "local";
      strict: "strict";
      user: "user";
    }>>;
    remotes: z.ZodDefault<z.ZodArray<z.ZodString>>;
    personal: z.ZodDefault<z.ZodBoolean>;
  }, z.core.$strict>>;
  run: z.ZodPrefault<z.ZodObject<{
    runtime: z.ZodOptional<z.ZodEnum<{
      acp: "acp";
      claude: "claude";
      codex: "codex";
      command: "command";
      gemini: "gemini";
      opencode: "opencode";
    }>>;
    command: z.ZodOptional<z.ZodArray<z.ZodString>>;
    setup: z.ZodOptional<z.ZodString>;
    copy: z.ZodDefault<z.ZodArray<z.ZodString>>;
    test: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodBoolean]>, z.ZodTransform<string, string | boolean>>, z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodBoolean]>, z.ZodTransform<string, string | boolean>>, z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodBoolean]>, z.ZodTransform<string, string | boolean>>>]>>]>, z.ZodTransform<string, string | Record<string, string | string[]>>>>;
    test_files: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodBoolean]>, z.ZodTransform<string, string | boolean>>, z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodBoolean]>, z.ZodTransform<string, string | boolean>>, z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodBoolean]>, z.ZodTransform<string, string | boolean>>>]>>]>, z.ZodTransform<string, string | Record<string, string | string[]>>>>;
    parallel_tests: z.ZodOptional<z.ZodInt>;
    checks: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodBoolean]>, z.ZodTransform<string, string | boolean>>>>;
    generate: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    app: z.ZodOptional<z.ZodUnion<readonly [z.ZodLiteral<false>, z.ZodObject<{
      start: z.ZodString;
      paths: z.ZodDefault<z.ZodArray<z.ZodString>>;
      port: z.ZodOptional<z.ZodInt>;
      api: z.ZodOptional<z.ZodObject<{
        start: z.ZodString;
        port: z.ZodOptional<z.ZodInt>;
      }, z.core.$strict>>;
    }, z.core.$strict>]>>;
    allow_files: z.ZodOptional<z.ZodArray<z.ZodString>>;
    max_attempts: z.ZodDefault<z.ZodInt>;
    task_timeout: z.ZodDefault<z.ZodString>;
    budget_usd: z.ZodOptional<z.ZodNumber>;
    budget_tokens: z.ZodOptional<z.ZodInt>;
    budget_time: z.ZodOptional<z.ZodString>;
    max_wait: z.ZodDefault<z.ZodString>;
    fallback: z.ZodOptional<z.ZodArray<z.ZodObject<{
      runtime: z.ZodOptional<z.ZodEnum<{
        acp: "acp";
        claude: "claude";
        codex: "codex";
        command: "command";
        gemini: "gemini";
        opencode: "opencode";
      }>>;
      model: z.ZodOptional<z.ZodString>;
      command: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>>>;
    notify: z.ZodOptional<z.ZodString>;
    sandbox: z.ZodDefault<z.ZodUnion<readonly [z.ZodBoolean, z.ZodObject<{
      read: z.ZodOptional<z.ZodArray<z.ZodString>>;
      write: z.ZodOptional<z.ZodArray<z.ZodString>>;
      env: z.ZodOptional<z.ZodArray<z.ZodString>>;
      network: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>]>>;
    services: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodPipe<z.ZodEnum<{
      postgres: "postgres";
      redis: "redis";
    }>, z.ZodTransform<{
      preset: "postgres" | "redis";
    }, "postgres" | "redis">>, z.ZodObject<{
      preset: z.ZodEnum<{
        postgres: "postgres";
        redis: "redis";
      }>;
      env: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean]>, z.ZodTransform<string, string | number | boolean>>>>;
    }, z.core.$strict>, z.ZodObject<{
      start: z.ZodString;
      ready: z.ZodOptional<z.ZodString>;
      env: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean]>, z.ZodTransform<string, string | number | boolean>>>>;
      sandbox: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>]>>>;
    prepare: z.ZodOptional<z.ZodString>;
    env: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodBoolean, z.ZodTransform<string, boolean>>]>>>;
    workers: z.ZodOptional<z.ZodObject<{
      temporal: z.ZodOptional<z.ZodString>;
      repository: z.ZodString;
    }, z.core.$strict>>;
    permissions: z.ZodOptional<z.ZodArray<z.ZodString>>;
  }, z.core.$strict>>;
  git: z.ZodOptional<z.ZodObject<{
    message: z.ZodOptional<z.ZodString>;
    sign: z.ZodOptional<z.ZodBoolean>;
    sign_off: z.ZodOptional<z.ZodBoolean>;
    commit_msg_hook: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strict>>;
  forge: z.ZodOptional<z.ZodObject<{
    kind: z.ZodOptional<z.ZodEnum<{
      gitea: "gitea";
      github: "github";
    }>>;
    api: z.ZodOptional<z.ZodURL>;
    repository: z.ZodOptional<z.ZodString>;
    trusted: z.ZodOptional<z.ZodArray<z.ZodString>>;
    max_rounds: z.ZodOptional<z.ZodInt>;
  }, z.core.$strict>>;
  team: z.ZodOptional<z.ZodObject<{
    mode: z.ZodOptional<z.ZodEnum<{
      dynamic: "dynamic";
      fixed: "fixed";
    }>>;
    specializations: z.ZodOptional<z.ZodArray<z.ZodObject<{
      role: z.ZodOptional<z.ZodString>;
      domain: z.ZodOptional<z.ZodString>;
      model: z.ZodOptional<z.ZodString>;
      description: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>>>;
    fallback: z.ZodOptional<z.ZodObject<{
      enabled: z.ZodOptional<z.ZodBoolean>;
      role: z.ZodOptional<z.ZodString>;
      model: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>>;
  }, z.core.$strict>>;
  plugins: z.ZodOptional<z.ZodObject<{
    agents_dir: z.ZodOptional<z.ZodString>;
  }, z.core.$strict>>;
  workspaces: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strict>;
type SwarmConfig = z.output<typeof swarmConfigSchema>;
interface Host {
  cwd: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  fs: FileSystem;
  now: () => Date;
}
export declare function nodeHost(overrides?: Partial<Omit<Host, "fs">>): Host;
export declare function openWorkerTools(host: Host): WorkerTools;
interface ChangesResult {
  changes: (Pick<Change, "path" | "action"> & {
    diff?: string;
  })[];
  diagnostics: Diagnostic[];
}
interface UpdateResult extends ChangesResult {
  sources: PinChange[];
}
interface Operation<Schema extends z.ZodType, Result, Extra extends unknown[] = []> {
  (host: Host, input: z.input<Schema>, ...extra: Extra): Promise<Result>;
  readonly input: Schema;
}
interface Project {
  root: string;
  config: SwarmConfig;
  layers: Layer[];
  diagnostics: Diagnostic[];
}
interface OpenProjectOptions {
  personal?: boolean;
}
export declare function openProject(host: Host, { personal }?: OpenProjectOptions): Promise<Project>;
interface TeamMember extends Agent {
  source: SourceKind;
  layers: AgentLayers;
  upstream?: Pick<ResourceLocation, "source" | "remote" | "commit">;
}
interface Team {
  members: TeamMember[];
  diagnostics: Diagnostic[];
}
interface TeamOptions {
  personal: boolean;
  pins?: Record<string, string>;
  ejected?: boolean;
  headless?: boolean;
}
export declare function loadTeam(host: Host, project: Project, { personal, pins, ejected, headless }: TeamOptions): Promise<Team>;
export declare function projectHost(host: Host, name: string): Promise<Host>;
interface Artifact extends store.ArtifactFile {
  filename: string;
  location: "repo" | "store";
  kind: DocumentKind | null;
  kinds: DocumentKind[];
  phase: string | null;
}
interface RuntimePool {
  get(name: RuntimeName | undefined, command?: string[]): Promise<Runtime>;
  close(): Promise<void>;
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
  proofWord?: ReturnType<typeof proofWord$1>;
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
  waiting?: WaitingWork$1;
  landed?: LandedWork;
  overview?: Overview$1;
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
    run: RunSummary$1;
  };
  "run:log": InProject & {
    runId: string;
    task: string;
  };
  "decision:opened": InRun & {
    decision: Decision$1;
  };
  "decision:closed": InRun & {
    decision: Decision$1;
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
interface NoticePlace {
  projectId: string;
  streamId: string | null;
  conversationId: string;
}
type ConversationNotice =
{
  type: "conversation:event";
  payload: NoticePlace & Pick<ConversationSummary$1, "status"> & {
    event: ConversationEvent$1;
  };
} | {
  type: "conversation:deleted";
  payload: NoticePlace;
};
interface ConversationListeners {
  onEvent: (notice: ConversationNotice) => void;
  onError: (error: unknown) => void;
}
interface Conversations extends ConversationListeners {
  store(): Promise<ConversationStore>;
  runtimes: RuntimePool;
  follow(event: ProjectEvent): Promise<void>;
  close(): Promise<void>;
}
export declare function openConversations(host: Host, listeners: ConversationListeners): Conversations;
interface ProjectSummary extends StudioProject {
  repoExists: boolean;
}
interface ProjectDetail extends ProjectSummary {
  trunk: PlanSummary;
  streams: StreamSummary[];
  archivedStreams: number;
  diagnostics: Diagnostic[];
}
interface ApproveResult {
  artifact: DocumentKind;
  path: string;
  state: "approved";
  approvedAt: string;
  record: string;
  changed: boolean;
}
export declare const approve: Operation<z.ZodObject<{
  artifact: z.ZodString;
  stream: z.ZodOptional<z.ZodString>;
  shown: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, ApproveResult, []>;
interface ArtifactContent extends store.ArtifactFile {
  filename: string;
  content: string;
  fingerprint: string | null;
  fingerprints: Record<string, string | undefined>;
}
export declare const listArtifacts: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, Artifact[], []>;
export declare const readArtifact: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
  path: z.ZodString;
}, z.core.$strip>, ArtifactContent, []>;
export declare const brief: Operation<z.ZodObject<{
  request: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
  task: z.ZodString;
}, z.core.$strip>, TaskBrief$1, []>;
interface CheckResult {
  ok: boolean;
  counts: Record<Severity, number>;
  diagnostics: Diagnostic[];
}
export declare const check: Operation<z.ZodObject<{
  stream: z.ZodOptional<z.ZodString>;
  strict: z.ZodDefault<z.ZodBoolean>;
  allowNoPlan: z.ZodOptional<z.ZodBoolean>;
  relativeTo: z.ZodOptional<z.ZodString>;
  locate: z.ZodDefault<z.ZodBoolean>;
}, z.core.$strip>, CheckResult, []>;
export declare const complete: Operation<z.ZodObject<{
  task: z.ZodString;
  review: z.ZodOptional<z.ZodUnknown>;
  base: z.ZodOptional<z.ZodString>;
  notes: z.ZodOptional<z.ZodString>;
  dryRun: z.ZodDefault<z.ZodBoolean>;
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, CompleteResult$1, [controls?: {
  signal?: AbortSignal;
} | undefined]>;
interface ConversationList {
  conversations: ConversationSummary$1[];
  diagnostics: Diagnostic[];
}
interface ConversationHistory extends ConversationSummary$1 {
  events: ConversationEvent$1[];
}
export declare const listConversations: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, ConversationList, [conversations: Conversations]>;
export declare const showConversation: Operation<z.ZodObject<{
  conversation: z.ZodString;
  after: z.ZodDefault<z.ZodInt>;
}, z.core.$strip>, ConversationHistory, [conversations: Conversations]>;
export declare const sendMessage: Operation<z.ZodObject<{
  conversation: z.ZodString;
  text: z.ZodString;
}, z.core.$strip>, ConversationSummary$1, [conversations: Conversations]>;
export declare const answerPermission: Operation<z.ZodObject<{
  conversation: z.ZodString;
  request: z.ZodString;
  allow: z.ZodBoolean;
  remember: z.ZodDefault<z.ZodBoolean>;
}, z.core.$strip>, ConversationSummary$1, [conversations: Conversations]>;
export declare const answerQuestions: Operation<z.ZodObject<{
  conversation: z.ZodString;
  request: z.ZodString;
  answers: z.ZodArray<z.ZodArray<z.ZodString>>;
}, z.core.$strip>, ConversationSummary$1, [conversations: Conversations]>;
export declare const stopConversation: Operation<z.ZodObject<{
  conversation: z.ZodString;
}, z.core.$strip>, ConversationSummary$1, [conversations: Conversations]>;
export declare const deleteConversation: Operation<z.ZodObject<{
  conversation: z.ZodString;
}, z.core.$strip>, ConversationSummary$1, [conversations: Conversations]>;
export declare const decisionDocument: Operation<z.ZodObject<{
  id: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
  decision: z.ZodString;
}, z.core.$strip>, DecisionDocument, []>;
interface Check {
  name: "git" | "config" | "runtimes" | "sandbox" | "remotes" | "hooks" | "drift" | "workers" | "preflight";
  status: "ok" | "warning" | "error" | "skipped";
  summary: string;
  diagnostics: Diagnostic[];
}
interface DoctorResult {
  ok: boolean;
  checks: Check[];
  diagnostics: Diagnostic[];
}
export declare const doctor: Operation<z.ZodObject<{
  quick: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>, DoctorResult, [controls?: RunControls$1 | undefined]>;
export declare const eject: Operation<z.ZodObject<{
  name: z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>;
  merge: z.ZodOptional<z.ZodBoolean>;
  builtinVersion: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, ChangesResult, []>;
export declare const uneject: Operation<z.ZodObject<{
  name: z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>;
}, z.core.$strip>, ChangesResult, []>;
interface ImpactResult extends Impact {
  since: string;
  diagnostics: Diagnostic[];
}
export declare const impact: Operation<z.ZodObject<{
  since: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, ImpactResult, []>;
interface Revision {
  commit: string;
  date: string;
  subject: string;
}
interface RecentImpact extends Impact {
  since: string | null;
  revisions: Revision[];
  diagnostics: Diagnostic[];
}
export declare const recentImpact: Operation<z.ZodObject<{
  since: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, RecentImpact, []>;
interface StarterSettings extends Partial<Pick<SwarmConfig, "project" | "targets">> {
  stack?: Partial<SwarmConfig["stack"]>;
  autonomy?: SwarmConfig["methodology"]["autonomy"];
  codeDir?: string;
  developerRules?: string[];
  setup?: string;
  test?: string;
  testFiles?: string;
  checks?: Record<string, string>;
  services?: Record<string, string>;
  prepare?: string;
  app?: App | undefined;
}
declare const answersSchema: z.ZodObject<{
  project: z.ZodOptional<z.ZodObject<{
    name: z.ZodOptional<z.ZodString>;
    description: z.ZodOptional<z.ZodString>;
    type: z.ZodOptional<z.ZodEnum<{
      api: "api";
      cli: "cli";
      library: "library";
      mobile: "mobile";
      monorepo: "monorepo";
      other: "other";
      "web-app": "web-app";
    }>>;
  }, z.core.$strict>>;
  stack: z.ZodOptional<z.ZodObject<{
    language: z.ZodOptional<z.ZodString>;
    framework: z.ZodOptional<z.ZodString>;
    database: z.ZodOptional<z.ZodString>;
    testing: z.ZodOptional<z.ZodString>;
  }, z.core.$strict>>;
  autonomy: z.ZodOptional<z.ZodEnum<{
    auto: "auto";
    collaborative: "collaborative";
    guided: "guided";
  }>>;
  targets: z.ZodOptional<z.ZodArray<z.ZodEnum<{
    claude: "claude";
    opencode: "opencode";
  }>>>;
  test: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
type InitAnswers = z.output<typeof answersSchema>;
interface InitResult extends UpdateResult {
  next: string;
}
interface InitSuggestions extends StarterSettings {
  root: string;
  configured: boolean;
  templates: {
    name: string;
    summary: string;
  }[];
}
export declare const init: Operation<z.ZodObject<{
  scan: z.ZodOptional<z.ZodBoolean>;
  template: z.ZodOptional<z.ZodString>;
  answers: z.ZodOptional<z.ZodObject<{
    project: z.ZodOptional<z.ZodObject<{
      name: z.ZodOptional<z.ZodString>;
      description: z.ZodOptional<z.ZodString>;
      type: z.ZodOptional<z.ZodEnum<{
        api: "api";
        cli: "cli";
        library: "library";
        mobile: "mobile";
        monorepo: "monorepo";
        other: "other";
        "web-app": "web-app";
      }>>;
    }, z.core.$strict>>;
    stack: z.ZodOptional<z.ZodObject<{
      language: z.ZodOptional<z.ZodString>;
      framework: z.ZodOptional<z.ZodString>;
      database: z.ZodOptional<z.ZodString>;
      testing: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>>;
    autonomy: z.ZodOptional<z.ZodEnum<{
      auto: "auto";
      collaborative: "collaborative";
      guided: "guided";
    }>>;
    targets: z.ZodOptional<z.ZodArray<z.ZodEnum<{
      claude: "claude";
      opencode: "opencode";
    }>>>;
    test: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  dryRun: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>, InitResult, []>;
export declare const suggestSettings: Operation<z.ZodObject<{
  template: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, InitSuggestions, []>;
export declare const keepCommands: Operation<z.ZodObject<{
  dryRun: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>, ChangesResult, []>;
export declare const leadSession: Operation<z.ZodObject<{
  request: z.ZodOptional<z.ZodString>;
  model: z.ZodOptional<z.ZodString>;
  resume: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>, LeadSession, []>;
interface ListResult {
  mode: DiscoveryMode;
  resources: Resource[];
  diagnostics: Diagnostic[];
}
export declare const list: Operation<z.ZodObject<{
  kind: z.ZodOptional<z.ZodEnum<{
    agent: "agent";
    task: "task";
    workflow: "workflow";
  }>>;
  mode: z.ZodOptional<z.ZodEnum<{
    auto: "auto";
    local: "local";
    strict: "strict";
    user: "user";
  }>>;
}, z.core.$strip>, ListResult, []>;
interface RuntimeStatus {
  name: RuntimeName;
  title: string;
  available: boolean;
  converses: boolean;
  problem: {
    code: string;
    message: string;
    hint: string;
  } | null;
}
interface RuntimesResult {
  runtimes: RuntimeStatus[];
  default: RuntimeName | null;
}
export declare const listRuntimes: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, RuntimesResult, []>;
interface StaleResult {
  stories: {
    id: string;
    title: string;
    requirements: Rewording[];
  }[];
}
export declare const listStale: Operation<z.ZodObject<{
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, StaleResult, []>;
export declare const overview: Operation<import("zod").ZodObject<{
  id: import("zod").ZodOptional<import("zod").ZodString>;
  stream: import("zod").ZodOptional<import("zod").ZodString>;
}, import("zod/v4/core").$strip>, {
  overview: Overview$1;
  markdown: string;
}, []>;
interface PlanResult extends PlanDescription {
  entry: Entry$1 | null;
  rating: Rating | null;
  mermaid: string;
  leftOut?: LeftOutStory[];
  unread?: Diagnostic[];
}
export declare const plan: Operation<import("zod").ZodObject<{
  request: import("zod").ZodOptional<import("zod").ZodString>;
  entry: import("zod").ZodOptional<import("zod").ZodEnum<{
    bug: "bug";
    change: "change";
    explore: "explore";
    feature: "feature";
    idea: "idea";
    refactor: "refactor";
    requirements: "requirements";
  }>>;
  epics: import("zod").ZodDefault<import("zod").ZodArray<import("zod").ZodString>>;
  stories: import("zod").ZodDefault<import("zod").ZodArray<import("zod").ZodString>>;
  inOrder: import("zod").ZodDefault<import("zod").ZodBoolean>;
  built: import("zod").ZodOptional<import("zod").ZodBoolean>;
  stale: import("zod").ZodOptional<import("zod").ZodBoolean>;
  stream: import("zod").ZodOptional<import("zod").ZodString>;
}, import("zod/v4/core").$strip>, PlanResult, []>;
export declare const prepareDemo: Operation<z.ZodObject<{
  example: z.ZodString;
  runtime: z.ZodOptional<z.ZodEnum<{
    claude: "claude";
    opencode: "opencode";
  }>>;
  paceMs: z.ZodDefault<z.ZodInt>;
}, z.core.$strip>, void, []>;
interface PreviewControls {
  signal: AbortSignal;
  onOutput?: (text: string) => void;
}
interface RunningPreview extends Preview {
  ended: Promise<void>;
}
export declare const preview: Operation<import("zod").ZodObject<{
  id: import("zod").ZodOptional<import("zod").ZodString>;
  stream: import("zod").ZodOptional<import("zod").ZodString>;
}, import("zod/v4/core").$strip>, RunningPreview, [controls?: PreviewControls | undefined]>;
export declare const listProjects: Operation<z.ZodObject<{}, z.core.$strip>, {
  projects: ProjectSummary[];
  diagnostics: Diagnostic[];
}, []>;
export declare const addProject: Operation<z.ZodObject<{
  repoPath: z.ZodString;
  name: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, ProjectSummary, []>;
export declare const moveProject: Operation<z.ZodObject<{
  project: z.ZodString;
  repoPath: z.ZodString;
}, z.core.$strip>, ProjectSummary, []>;
export declare const removeProject: Operation<z.ZodObject<{
  project: z.ZodString;
}, z.core.$strip>, ProjectSummary, []>;
export declare const renameProject: Operation<z.ZodObject<{
  project: z.ZodString;
  name: z.ZodString;
}, z.core.$strip>, ProjectSummary, []>;
export declare const showProject: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, ProjectDetail, [memo?: Memo | undefined]>;
export declare const prove: Operation<z.ZodObject<{
  since: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, ProveResult$1, [controls?: {
  signal?: AbortSignal;
  onNotice?: (text: string) => void;
} | undefined]>;
export declare const remove: Operation<z.ZodObject<{
  dryRun: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>, ChangesResult, []>;
interface ResolveResult {
  resolved: string[];
  disagreements: {
    file: string;
    key: string;
    ours: string;
    theirs: string;
  }[];
  remaining: string[];
}
export declare const resolveConflicts: Operation<z.ZodObject<{}, z.core.$strip>, ResolveResult, []>;
interface NothingToDo {
  id: null;
  status: "done";
  branch: null;
  stories: [];
  leftOut?: LeftOutStory[];
}
type RunResult = RunView$1 | NothingToDo;
export declare const run: Operation<z.ZodObject<{
  request: z.ZodOptional<z.ZodString>;
  entry: z.ZodOptional<z.ZodEnum<{
    bug: "bug";
    change: "change";
    explore: "explore";
    feature: "feature";
    idea: "idea";
    refactor: "refactor";
    requirements: "requirements";
  }>>;
  epics: z.ZodDefault<z.ZodArray<z.ZodString>>;
  stories: z.ZodDefault<z.ZodArray<z.ZodString>>;
  inOrder: z.ZodDefault<z.ZodBoolean>;
  built: z.ZodOptional<z.ZodBoolean>;
  stale: z.ZodOptional<z.ZodBoolean>;
  stream: z.ZodOptional<z.ZodString>;
  merge: z.ZodDefault<z.ZodBoolean>;
  pr: z.ZodOptional<z.ZodBoolean>;
  includeUnpushed: z.ZodOptional<z.ZodBoolean>;
  budgetUsd: z.ZodOptional<z.ZodNumber>;
  runtime: z.ZodOptional<z.ZodEnum<{
    acp: "acp";
    claude: "claude";
    codex: "codex";
    command: "command";
    gemini: "gemini";
    opencode: "opencode";
  }>>;
  issue: z.ZodOptional<z.ZodInt>;
  acceptIssue: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, RunResult, [controls?: RunControls$1 | undefined]>;
export declare const resume: Operation<z.ZodObject<{
  id: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
  merge: z.ZodDefault<z.ZodBoolean>;
  pr: z.ZodOptional<z.ZodBoolean>;
  includeUnpushed: z.ZodOptional<z.ZodBoolean>;
  runtime: z.ZodOptional<z.ZodEnum<{
    acp: "acp";
    claude: "claude";
    codex: "codex";
    command: "command";
    gemini: "gemini";
    opencode: "opencode";
  }>>;
  budgetUsd: z.ZodNullable<z.ZodOptional<z.ZodNumber>>;
  retry: z.ZodDefault<z.ZodBoolean>;
}, z.core.$strip>, RunView$1, [controls?: RunControls$1 | undefined]>;
export declare const revise: Operation<z.ZodObject<{
  id: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
  includeUnpushed: z.ZodOptional<z.ZodBoolean>;
  runtime: z.ZodOptional<z.ZodEnum<{
    acp: "acp";
    claude: "claude";
    codex: "codex";
    command: "command";
    gemini: "gemini";
    opencode: "opencode";
  }>>;
  budgetUsd: z.ZodNullable<z.ZodOptional<z.ZodNumber>>;
  watch: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>, RunView$1, [controls?: RunControls$1 | undefined]>;
export declare const cancel: Operation<z.ZodObject<{
  id: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
  story: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, RunView$1, []>;
export declare const discard: Operation<z.ZodObject<{
  id: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, Discarded$1, []>;
export declare const runs: Operation<z.ZodObject<{
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, {
  runs: RunSummary$1[];
}, []>;
export declare const showRun: Operation<z.ZodObject<{
  id: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, RunView$1, []>;
export declare const logs: Operation<z.ZodObject<{
  id: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
  task: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, {
  id: string;
  entries: LogEntry$1[];
}, []>;
export declare const taskDiff: Operation<z.ZodObject<{
  id: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
  task: z.ZodString;
}, z.core.$strip>, {
  diff: string;
}, []>;
export declare const runFile: Operation<z.ZodObject<{
  id: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
  name: z.ZodString;
}, z.core.$strip>, {
  base64: string;
}, []>;
export declare const report: Operation<z.ZodObject<{
  id: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, {
  id: string;
  markdown: string;
}, []>;
export declare const decide: Operation<z.ZodObject<{
  id: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
  decision: z.ZodOptional<z.ZodString>;
  answer: z.ZodDiscriminatedUnion<[z.ZodObject<{
    type: z.ZodLiteral<"approve">;
    shown: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>, z.ZodObject<{
    type: z.ZodLiteral<"choose">;
    choice: z.ZodString;
  }, z.core.$strip>, z.ZodObject<{
    type: z.ZodLiteral<"feedback">;
    text: z.ZodString;
  }, z.core.$strip>], "type">;
}, z.core.$strip>, {
  run: RunView$1;
  decision: Decision$1;
}, []>;
interface ScanResult extends ChangesResult, Omit<Scan, "diagnostics"> {
  path: string;
}
export declare const scan: Operation<z.ZodObject<{
  dryRun: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>, ScanResult, []>;
interface ShowResult extends LoadedResource {
  file?: string;
  companions: string[];
  diagnostics: Diagnostic[];
}
export declare const show: Operation<z.ZodObject<{
  name: z.ZodString;
  file: z.ZodOptional<z.ZodString>;
  kind: z.ZodOptional<z.ZodEnum<{
    agent: "agent";
    task: "task";
    workflow: "workflow";
  }>>;
  mode: z.ZodOptional<z.ZodEnum<{
    auto: "auto";
    local: "local";
    strict: "strict";
    user: "user";
  }>>;
}, z.core.$strip>, ShowResult, []>;
interface ConfigResult {
  files: string[];
  config: SwarmConfig;
  settings?: Setting[];
}
export declare const showConfig: Operation<z.ZodObject<{
  explain: z.ZodDefault<z.ZodBoolean>;
}, z.core.$strip>, ConfigResult, []>;
interface StoryDetail extends Pick<Story, "id" | "epic" | "title" | "status" | "criteria" | "hold"> {
  sources: Place[];
  requirements: Pick<Requirement, "id" | "text" | "file" | "line">[];
  staleReason: string | null;
  statusErrors: Diagnostic[];
  evidence: Evidence | null;
}
export declare const showStory: Operation<z.ZodObject<{
  story: z.ZodString;
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, StoryDetail, []>;
export declare const startConversation: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
  phase: z.ZodString;
  artifact: z.ZodOptional<z.ZodString>;
  message: z.ZodOptional<z.ZodString>;
  runtime: z.ZodOptional<z.ZodEnum<{
    acp: "acp";
    claude: "claude";
    codex: "codex";
    gemini: "gemini";
    opencode: "opencode";
  }>>;
  model: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, ConversationSummary$1, [conversations: Conversations]>;
export declare const status: Operation<z.ZodObject<{
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, StatusResult, []>;
export declare const readSettings: Operation<z.ZodObject<{}, z.core.$strip>, StudioSettings, []>;
export declare const updateSettings: Operation<z.ZodObject<{
  createWorktree: z.ZodOptional<z.ZodBoolean>;
  theme: z.ZodOptional<z.ZodEnum<{
    dark: "dark";
    light: "light";
    system: "system";
  }>>;
}, z.core.$loose>, StudioSettings, []>;
interface StreamChange extends StreamSummary {
  diagnostics: Diagnostic[];
}
interface StreamDetail extends StreamSummary {
  phases: StatusResult["phases"];
  artifacts: Artifact[];
  git: {
    branch: streams.BranchState;
    worktree: streams.WorktreeState;
  };
}
export declare const listStreams: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  status: z.ZodDefault<z.ZodEnum<{
    active: "active";
    all: "all";
    archived: "archived";
  }>>;
}, z.core.$strip>, {
  streams: StreamSummary[];
  diagnostics: Diagnostic[];
}, [memo?: Memo | undefined]>;
export declare const createStream: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  name: z.ZodString;
  type: z.ZodOptional<z.ZodLiteral<"full">>;
  description: z.ZodOptional<z.ZodString>;
  worktree: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>, StreamChange, []>;
export declare const showStream: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, StreamDetail, []>;
export declare const updateStream: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  stream: z.ZodString;
  description: z.ZodOptional<z.ZodString>;
  type: z.ZodOptional<z.ZodLiteral<"full">>;
}, z.core.$loose>, StreamSummary, []>;
export declare const archiveStream: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  stream: z.ZodString;
  outcome: z.ZodEnum<{
    abandoned: "abandoned";
    merged: "merged";
  }>;
  unmerged: z.ZodOptional<z.ZodEnum<{
    delete: "delete";
    keep: "keep";
    merge: "merge";
  }>>;
}, z.core.$strip>, StreamChange, []>;
export declare const restoreStream: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  stream: z.ZodString;
}, z.core.$strip>, StreamChange, []>;
export declare const showWorktree: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  stream: z.ZodString;
}, z.core.$strip>, streams.WorktreeState, []>;
export declare const addWorktree: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  stream: z.ZodString;
}, z.core.$strip>, StreamSummary, []>;
export declare const removeWorktree: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  stream: z.ZodString;
}, z.core.$strip>, StreamSummary, []>;
export declare const switchStream: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
  stream: z.ZodString;
}, z.core.$strip>, StreamSummary & {
  path: string;
}, []>;
export declare const streamConflicts: Operation<z.ZodObject<{
  project: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, streams.Collisions, [memo?: Memo | undefined]>;
export declare const tell: Operation<z.ZodObject<{
  stream: z.ZodOptional<z.ZodString>;
  text: z.ZodString;
  story: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, Told$1, []>;
export declare const instructions: Operation<z.ZodObject<{
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, {
  instructions: Instruction$1[];
}, []>;
export declare const withdraw: Operation<z.ZodObject<{
  stream: z.ZodOptional<z.ZodString>;
  instruction: z.ZodString;
}, z.core.$strip>, {
  withdrawn: Instruction$1;
}, []>;
interface TraceResult extends Trace {
  standings: Record<string, RequirementProgress>;
  words: Record<string, string>;
  built: string[];
  diagnostics: Diagnostic[];
}
export declare const trace: Operation<z.ZodObject<{
  stream: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, TraceResult, []>;
export declare const turnSandboxOff: Operation<z.ZodObject<{}, z.core.$strip>, string, []>;
export declare const update: Operation<z.ZodObject<{
  dryRun: z.ZodOptional<z.ZodBoolean>;
  sources: z.ZodOptional<z.ZodBoolean>;
  force: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>, UpdateResult, []>;
export {
  type Answer,
  type ApproveResult,
  type Artifact,
  type ArtifactContent,
  type ChangesResult,
  type Check,
  type CheckResult,
  type Collision,
  type Collisions,
  type CompleteResult,
  type ConfigResult,
  type ConversationEvent,
  type ConversationHistory,
  type ConversationList,
  type ConversationNotice,
  type ConversationSummary,
  type Conversations,
  type Decision,
  type Discarded,
  type DoctorResult,
  EXIT_CODE_NOTE,
  type Entry,
  type Host,
  type ImpactResult,
  type InitAnswers,
  type InitResult,
  type InitSuggestions,
  type Instruction,
  type ListResult,
  type LogEntry,
  type Memo,
  type OpenProjectOptions,
  type Operation,
  type Overview,
  type OverviewItem,
  type Pause,
  type PermissionAsked,
  type PlanResult,
  type PlanSummary,
  type PreviewControls,
  type Project,
  type ProjectDetail,
  type ProjectSummary,
  type ProveResult,
  type QuestionAsked,
  type RecentImpact,
  type ResolveResult,
  type RunControls,
  type RunEvent,
  type RunResult,
  type RunState,
  type RunSummary,
  type RunView,
  type RunningPreview,
  type RuntimeStatus,
  type RuntimesResult,
  type ScanResult,
  type ShowResult,
  type StaleResult,
  type StatusResult,
  type StoryDetail,
  type StorySummary,
  type StreamChange,
  type StreamDetail,
  type StreamSummary,
  type SwarmConfig,
  type TaskBrief,
  type TaskView,
  type Team,
  type TeamMember,
  type TeamOptions,
  type Told,
  type TraceResult,
  type UpdateResult,
  type WaitingWork,
  attentionFor,
  describeCost,
  describeDecision,
  describePause,
  describeRun,
  describeTest,
  entries,
  openingLines,
  proofWord,
  requirementWord,
  runtimeNames,
  toGitHubAnnotations,
  toSarif,
  traceToMermaid
};
