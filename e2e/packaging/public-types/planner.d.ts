import { DocumentKind, Evidence, Hold, Place, Plan, Story } from "@bmad/documents";
import { Task } from "@bmad/task-graph";
import * as z from "zod";
interface Rewording {
  id: string;
  change: "added" | "changed" | "removed";
  before?: string | undefined;
  after?: string | undefined;
}
interface Rebuild {
  story: string;
  requirements: Rewording[];
  criteria?: string[] | undefined;
  commit?: string | undefined;
}
export declare function deriveRebuild(plan: Plan, story: Story, evidence: Evidence, earlier?: readonly Plan[]): Rebuild;
export declare const phases: readonly ["exploration", "definition", "design", "implementation", "delivery"];
type Phase = (typeof phases)[number];
export declare const roles: readonly ["researcher", "strategist", "architect", "story-engineer", "developer", "reviewer", "qa"];
type TaskKind = "rating" | "document" | "approval" | "dependencies" | "stories" | "story-file" | "story" | "fix" | "qa" | "final-review" | "retrospective";
type TaskType = "research" | "artifact" | "implementation" | "validation" | "decision";
type Dependencies = Readonly<Record<string, readonly string[]>>;
type EdgeSource = "declared" | "proposed" | "order";
interface Finding {
  severity: string;
  message: string;
}
interface PlanTask extends Task {
  title: string;
  kind: TaskKind;
  type: TaskType;
  agent: string;
  phase: Phase;
  because?: Record<string, EdgeSource>;
  story?: string;
  document?: DocumentKind;
  extend?: boolean;
  alreadyBuilt?: boolean;
  setsUpTests?: boolean;
  reviewer?: string;
  defects?: Finding[];
  rebuilds?: Rebuild[];
  minStories?: number;
}
export declare function fixOfDefects(qa: PlanTask, defects: Finding[], { round, requireReview }: {
  round: number;
  requireReview: boolean;
}): PlanTask;
export declare function storyTaskId(story: string): string;
export declare function deriveTeam(tasks: readonly PlanTask[]): string[];
interface ApprovalPolicy {
  autonomy: "auto" | "guided" | "collaborative";
  approve?: readonly DocumentKind[] | undefined;
}
export declare function documentName(kind: DocumentKind): string;
interface ChangeUnderReview {
  base: string;
  diff: string;
  flags: readonly string[];
  notes: string;
}
interface BriefInput {
  task: PlanTask;
  step: "work" | "review";
  plan: Plan;
  evidence: Readonly<Record<string, Evidence>>;
  trunk?: {
    requirements: readonly string[];
    documents: readonly string[];
  } | undefined;
  request?: string | undefined;
  about?: readonly string[] | undefined;
  stories: readonly string[];
  planRoot?: string | undefined;
  output?: string | undefined;
  testCommand?: string | undefined;
  checks?: Readonly<Record<string, string>> | undefined;
  proof?: string | undefined;
  testReport?: string | undefined;
  guide?: string | undefined;
  change?: ChangeUnderReview | undefined;
  feedback?: string | undefined;
  findings?: readonly Finding[] | undefined;
  notes?: string | undefined;
  revising?: boolean | undefined;
  answers?: readonly {
    question: string;
    answer: string;
  }[] | undefined;
  setbacks?: readonly string[] | undefined;
  autonomy: "auto" | "guided" | "collaborative";
  budget?: number | undefined;
}
interface Brief {
  text: string;
  omitted: string[];
}
export declare function fenced(text: string, language?: string): string;
export declare function bullets(lines: readonly string[]): string;
export declare function composeBrief(input: BriefInput): Brief;
export declare function streamNumbering(plan: Plan, trunkRequirements?: readonly string[]): string;
export declare function listFindings(findings: readonly Finding[]): string;
interface PlanEdge {
  from: string;
  to: string;
  source: EdgeSource | "method";
}
interface PlanDescription {
  tasks: PlanTask[];
  edges: PlanEdge[];
  waves: string[][];
  criticalPath: string[];
  team: string[];
  phases: Phase[];
}
export declare function describeTasks(planned: readonly PlanTask[]): PlanDescription;
export declare function reviewId(task: PlanTask): string;
export declare function taskLabel({ kind, story, title }: PlanTask): string;
export declare function workLabel(task: PlanTask): string;
export declare function drawTasks(tasks: readonly PlanTask[]): string;
export declare const entries: readonly ["idea", "requirements", "feature", "bug", "explore", "refactor"];
type Entry = (typeof entries)[number];
interface LeftOutStory extends Place {
  id: string;
  title: string;
  cause: Hold["kind"] | "dependency";
  reason: string;
  waitsFor: string[];
}
interface OrderedStory extends Task {
  story: Story;
  source: EdgeSource;
}
export declare function orderStories(plan: Plan, stories: readonly Story[], proposed?: Dependencies): OrderedStory[];
export declare const ratingAnswerSchema: z.ZodObject<{
  entry: z.ZodEnum<{
    bug: "bug";
    explore: "explore";
    feature: "feature";
    idea: "idea";
    refactor: "refactor";
    requirements: "requirements";
  }>;
  scope: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
  vagueness: z.ZodDefault<z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>>;
  risk: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
  codebase: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
  dependencies: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
  ui: z.ZodDefault<z.ZodBoolean>;
  reason: z.ZodDefault<z.ZodString>;
}, z.core.$strip>;
export declare const ratingSchema: z.ZodObject<{
  entry: z.ZodEnum<{
    bug: "bug";
    explore: "explore";
    feature: "feature";
    idea: "idea";
    refactor: "refactor";
    requirements: "requirements";
  }>;
  scope: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
  risk: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
  codebase: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
  dependencies: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
  ui: z.ZodDefault<z.ZodBoolean>;
  reason: z.ZodDefault<z.ZodString>;
  clarity: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
}, z.core.$strip>;
type Rating = z.output<typeof ratingSchema>;
export declare const ratingFromAnswer: z.ZodPipe<z.ZodObject<{
  entry: z.ZodEnum<{
    bug: "bug";
    explore: "explore";
    feature: "feature";
    idea: "idea";
    refactor: "refactor";
    requirements: "requirements";
  }>;
  scope: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
  risk: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
  codebase: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
  dependencies: z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>;
  ui: z.ZodDefault<z.ZodBoolean>;
  reason: z.ZodDefault<z.ZodString>;
  vagueness: z.ZodOptional<z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>>;
  clarity: z.ZodDefault<z.ZodEnum<{
    high: "high";
    low: "low";
    medium: "medium";
  }>>;
}, z.core.$strip>, z.ZodTransform<{
  entry: "bug" | "explore" | "feature" | "idea" | "refactor" | "requirements";
  scope: "high" | "low" | "medium";
  risk: "high" | "low" | "medium";
  codebase: "high" | "low" | "medium";
  dependencies: "high" | "low" | "medium";
  ui: boolean;
  reason: string;
  clarity: "high" | "low" | "medium";
}, {
  entry: "bug" | "explore" | "feature" | "idea" | "refactor" | "requirements";
  scope: "high" | "low" | "medium";
  risk: "high" | "low" | "medium";
  codebase: "high" | "low" | "medium";
  dependencies: "high" | "low" | "medium";
  ui: boolean;
  reason: string;
  vagueness?: "high" | "low" | "medium" | undefined;
  clarity: "high" | "low" | "medium";
}>>;
export declare function ratingTask(): PlanTask;
interface StoryTaskOptions {
  proposed?: Dependencies | undefined;
  team: readonly string[];
  requireReview: boolean;
  greenfield: boolean;
  rebuilds?: readonly Rebuild[] | undefined;
}
export declare function planStories(plan: Plan, stories: readonly Story[], options: StoryTaskOptions): PlanTask[];
export declare function replaceStories(all: readonly PlanTask[], stories: readonly PlanTask[]): PlanTask[];
export declare function storiesOnly(tasks: readonly PlanTask[]): PlanTask[];
declare const templateTaskSchema: z.ZodObject<{
  id: z.ZodString;
  title: z.ZodString;
  kind: z.ZodEnum<{
    dependencies: "dependencies";
    document: "document";
    "final-review": "final-review";
    fix: "fix";
    qa: "qa";
    retrospective: "retrospective";
    stories: "stories";
  }>;
  document: z.ZodOptional<z.ZodEnum<{
    architecture: "architecture";
    brief: "brief";
    context: "context";
    epics: "epics";
    prd: "prd";
    research: "research";
    spec: "spec";
    ux: "ux";
  }>>;
  agent: z.ZodString;
  phase: z.ZodEnum<{
    definition: "definition";
    delivery: "delivery";
    design: "design";
    exploration: "exploration";
    implementation: "implementation";
  }>;
  blockedBy: z.ZodDefault<z.ZodArray<z.ZodString>>;
  entries: z.ZodDefault<z.ZodArray<z.ZodEnum<{
    bug: "bug";
    explore: "explore";
    feature: "feature";
    idea: "idea";
    refactor: "refactor";
    requirements: "requirements";
    stories: "stories";
  }>>>;
  extendFor: z.ZodDefault<z.ZodArray<z.ZodEnum<{
    bug: "bug";
    explore: "explore";
    feature: "feature";
    idea: "idea";
    refactor: "refactor";
    requirements: "requirements";
    stories: "stories";
  }>>>;
  extendWhenHigh: z.ZodDefault<z.ZodArray<z.ZodEnum<{
    clarity: "clarity";
    codebase: "codebase";
    dependencies: "dependencies";
    risk: "risk";
    scope: "scope";
  }>>>;
  skipWhenLow: z.ZodDefault<z.ZodArray<z.ZodEnum<{
    clarity: "clarity";
    codebase: "codebase";
    dependencies: "dependencies";
    risk: "risk";
    scope: "scope";
  }>>>;
  needsUi: z.ZodDefault<z.ZodBoolean>;
  onlyWhenHighFor: z.ZodOptional<z.ZodArray<z.ZodEnum<{
    bug: "bug";
    explore: "explore";
    feature: "feature";
    idea: "idea";
    refactor: "refactor";
    requirements: "requirements";
  }>>>;
  minStories: z.ZodOptional<z.ZodRecord<z.ZodEnum<{
    bug: "bug";
    explore: "explore";
    feature: "feature";
    idea: "idea";
    refactor: "refactor";
    requirements: "requirements";
  }> & z.core.$partial, z.ZodInt>>;
  forStale: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>;
type TemplateTask = z.output<typeof templateTaskSchema>;
export declare function parseTemplate(tasks: unknown): TemplateTask[];
interface Work extends StoryTaskOptions, ApprovalPolicy {
  template: readonly TemplateTask[];
  entry: Entry | "stories";
  request?: string | undefined;
  rating?: Rating | undefined;
  plan: Plan;
  ready: readonly DocumentKind[];
  stories: readonly Story[];
  disabledPhases: readonly Phase[];
  proposeDependencies: boolean;
}
export declare function planWork(work: Work): PlanTask[];
export declare function standaloneTasks(template: readonly TemplateTask[], work: Pick<Work, "plan" | "request" | "requireReview" | "rebuilds">): PlanTask[];
interface StoryFilter {
  epics?: readonly string[];
  stories?: readonly string[];
  proposed?: Dependencies | null | undefined;
}
export declare function selectStories(plan: Plan, filter?: StoryFilter): Story[];
export declare function leftOutStories(plan: Plan, filter?: StoryFilter): LeftOutStory[];
export declare function selectNewStories(plan: Plan, before: readonly string[]): Story[];
export type {
  ApprovalPolicy,
  Brief,
  BriefInput,
  ChangeUnderReview,
  Dependencies,
  EdgeSource,
  Entry,
  Finding,
  LeftOutStory,
  Phase,
  PlanDescription,
  PlanEdge,
  PlanTask,
  Rating,
  Rebuild,
  Rewording,
  StoryFilter,
  StoryTaskOptions,
  TaskKind,
  TaskType,
  TemplateTask,
  Work
};
