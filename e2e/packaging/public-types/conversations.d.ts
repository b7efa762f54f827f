import { PlanLayout } from "@bmad/artifact-store";
import { ArtifactProgress, Method, PhaseProgress } from "@bmad/phase-engine";
import { Diagnostic, ReadableFileSystem } from "@bmad/core";
import { AgentEvent, AgentOutcome, PermissionRequest, ProcessId, Question, Risk, Runtime, RuntimeName, SessionOptions, Usage } from "@bmad/runtimes";
import * as z from "zod";
interface Assignment {
  phase: PhaseProgress;
  artifact?: ArtifactProgress;
  path?: string;
  agent?: string;
  skills: string[];
}
interface AssignmentInput {
  method: Method;
  phases: PhaseProgress[];
  layout: PlanLayout;
  phase: string;
  artifact?: string;
}
export declare function planAssignment({ method, phases, layout, ...wanted }: AssignmentInput): Assignment;
interface InstalledSkill {
  name: string;
  input: string;
  path: string;
}
export declare function findSkill(fs: ReadableFileSystem, roots: string[], skills: string[]): Promise<InstalledSkill | undefined>;
export declare function listSkills(fs: ReadableFileSystem, root: string): Promise<string[]>;
interface BriefingInput {
  assignment: Assignment;
  lead: {
    skill: InstalledSkill;
  } | {
    prompt: string;
    guide?: string;
  };
  phases: PhaseProgress[];
  cwd: string;
  planRoot: string;
  stream?: string;
  trunkDocuments?: string[];
  numbering?: string;
}
export declare function planBriefing(input: BriefingInput): string;
export declare function openingMessage({ phase, artifact }: Assignment): string;
interface PermissionAsked extends PermissionRequest {
  type: "permission";
  id: string;
  risk: Risk;
  grants: string[];
}
interface QuestionAsked {
  type: "question";
  id: string;
  questions: Question[];
}
type Happening = AgentEvent |
{
  type: "user";
  text: string;
} | PermissionAsked | {
  type: "permission-answered";
  id: string;
  allowed: boolean;
  granted: string[];
} | QuestionAsked | {
  type: "question-answered";
  id: string;
  answers: string[][];
} |
{
  type: "turn-ended";
  outcome: AgentOutcome;
  message: string;
  crashed: boolean;
};
type ConversationEvent = Happening & {
  seq: number;
  at: string;
};
interface ConversationState {
  status: "working" | "waiting" | "idle";
  pending: (PermissionAsked | QuestionAsked)[];
  granted: string[];
  usage: Usage;
  outcome: AgentOutcome | null;
  seq: number;
  session?: string;
  process?: ProcessId;
}
interface ConversationOptions extends Pick<SessionOptions, "cwd" | "role" | "model"> {
  directories: string[];
  runtime: () => Promise<Runtime>;
  history?: ConversationEvent[];
  now: () => Date;
  onEvent: (event: ConversationEvent) => void;
}
export declare class Conversation {
  private readonly options;
  readonly events: ConversationEvent[];
  state: ConversationState;
  private session;
  private turn;
  private readonly permits;
  private readonly answers;
  constructor(options: ConversationOptions);
  recover(): Promise<void>;
  send(text: string): void;
  permit(id: string, allowed: boolean, remember?: boolean): void;
  answer(id: string, answers: string[][]): void;
  stop(): Promise<void>;
  close(): Promise<void>;
  private runTurn;
  private endTurn;
  private openSession;
  private askPermission;
  private waitFor;
  private pending;
  private record;
}
declare const header: z.ZodObject<{
  version: z.ZodLiteral<1>;
  startedAt: z.ZodString;
  topic: z.ZodObject<{
    project: z.ZodString;
    stream: z.ZodNullable<z.ZodString>;
    phase: z.ZodString;
    artifact: z.ZodNullable<z.ZodString>;
    title: z.ZodString;
    agent: z.ZodNullable<z.ZodString>;
    skill: z.ZodNullable<z.ZodString>;
  }, z.core.$strip>;
  launch: z.ZodObject<{
    runtime: z.ZodEnum<{
      acp: "acp";
      claude: "claude";
      codex: "codex";
      command: "command";
      gemini: "gemini";
      opencode: "opencode";
    }>;
    command: z.ZodOptional<z.ZodArray<z.ZodString>>;
    model: z.ZodOptional<z.ZodString>;
    cwd: z.ZodString;
    directories: z.ZodArray<z.ZodString>;
    prompt: z.ZodString;
  }, z.core.$strip>;
}, z.core.$strip>;
type Header = z.infer<typeof header>;
type Topic = Header["topic"];
type Launch = Header["launch"];
interface ConversationSummary extends Topic, Omit<ConversationState, "session" | "process"> {
  id: string;
  runtime: RuntimeName;
  model: string | null;
  cwd: string;
  startedAt: string;
  updatedAt: string;
}
interface StoreOptions {
  folder: string;
  runtime: (launch: Launch) => Promise<Runtime>;
  now: () => Date;
  onEvent: (conversation: ConversationSummary, event: ConversationEvent) => void;
  onError: (error: unknown) => void;
}
interface StoredConversation {
  conversation: Conversation;
  summary: () => ConversationSummary;
}
export declare class ConversationStore {
  private readonly options;
  readonly diagnostics: Diagnostic[];
  private readonly entries;
  private constructor();
  static open(options: StoreOptions): Promise<ConversationStore>;
  list({ project, stream }?: {
    project?: string;
    stream?: string;
  }): ConversationSummary[];
  get(id: string): StoredConversation;
  create(topic: Topic, launch: Launch): Promise<StoredConversation>;
  remove(id: string): Promise<void>;
  close(): Promise<void>;
  private load;
  private add;
  private entry;
  private lock;
  private path;
}
export type {
  Assignment,
  AssignmentInput,
  BriefingInput,
  ConversationEvent,
  ConversationOptions,
  ConversationState,
  ConversationSummary,
  InstalledSkill,
  Launch,
  PermissionAsked,
  QuestionAsked,
  StoreOptions,
  StoredConversation,
  Topic
};
