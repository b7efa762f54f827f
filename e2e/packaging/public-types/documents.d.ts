import { Diagnostic } from "@bmad/core";
type ProofVerdict = "proven" | "waived" | "unproven";
interface ProvenCriterion {
  id: string;
  text: string;
  tests: string[];
  waived?: string;
}
interface ChangedTest {
  id: string;
  after: "failed" | "skipped" | "absent";
  accepted?: string;
}
interface StoryProof {
  verdict: ProofVerdict;
  basis: "tests" | "exit-code";
  criteria: ProvenCriterion[];
  changedTests: ChangedTest[];
  missing: string[];
}
export declare function proofWord(shown: {
  tests?: unknown;
  proof?: Pick<StoryProof, "verdict">;
}): "proven" | "waived" | "tested" | "untested";
interface Place {
  file: string;
  line: number;
}
interface SourceText {
  path: string;
  text: string;
}
interface Section extends Place {
  title: string;
  level: number;
  text: string;
  prose: string;
  bodyLine: number;
}
export declare const documentKinds: readonly ["brief", "research", "prd", "ux", "architecture", "epics", "spec", "context"];
type DocumentKind = (typeof documentKinds)[number];
interface Citation extends Place {
  id: string;
}
interface PlanDocument {
  kind: DocumentKind;
  path: string;
  files: string[];
  sections: Section[];
  citations: Citation[];
  fingerprint: string;
  codeFingerprint?: string;
  size: number;
  readable: boolean;
}
interface Requirement extends Place {
  id: string;
  kind: "functional" | "non-functional";
  text: string;
  fingerprint: string;
  codeFingerprint?: string;
  deferred?: boolean;
  redefinedAt: Place[];
}
interface Epic extends Place {
  id: string;
  title: string;
  requirements: string[];
}
declare const storyStatuses: readonly ["backlog", "ready", "in-progress", "review", "done", "dropped"];
type StoryStatus = (typeof storyStatuses)[number];
interface StoryFile extends SourceText {
  status?: StoryStatus;
  statusLine?: number;
  citations?: Citation[];
}
interface Hold extends Place {
  kind: "status" | "hitl" | "question" | "checkpoint" | "unrefined" | "prerequisite" | "tracker";
  reason: string;
  value?: string;
}
interface DependencyPlace extends Place {
  among?: "group" | "part";
}
interface Story extends Place {
  id: string;
  epic: string;
  title: string;
  text: string;
  criteria: string[];
  criteriaAt?: Place[];
  requirements: string[];
  dependencies: string[] | null;
  dependenciesAt?: DependencyPlace[];
  status: StoryStatus;
  hold?: Hold;
  doneCheckpoint?: boolean;
  sprintKey?: string;
  inEpics: boolean;
  storyFile?: StoryFile;
  ticket?: Ticket;
  alsoDefinedAt: Place[];
  fingerprint: string;
  codeFingerprint?: string;
}
interface Ticket {
  planPath: string;
  newPlan?: string;
  parentPath?: string;
  references: string[];
  tracked: boolean;
}
interface SprintEntry {
  key: string;
  id: string;
  status: StoryStatus;
  value: string;
  line: number;
}
interface Sprint {
  path: string;
  entries: SprintEntry[];
}
interface Plan {
  documents: Partial<Record<DocumentKind, PlanDocument>>;
  requirements: Requirement[];
  addedRequirements?: Requirement[];
  epics: Epic[];
  otherEpics?: Epic[];
  stories: Story[];
  sprint: Sprint | null;
  initiative?: string;
  diagnostics: Diagnostic[];
}
interface QaGate extends Place {
  story: string;
  failed: boolean;
}
interface Evidence {
  version: 1;
  story: string;
  run: string;
  completedAt: string;
  fingerprints: Record<string, string>;
  tests: {
    command: string;
    passed: true;
  } | null;
  review: {
    verdict: "approve";
    findings: {
      severity: string;
      message: string;
    }[];
  } | null;
  proof?: StoryProof;
  notes: string;
}
interface Approval {
  version: 1;
  artifact: DocumentKind;
  approvedAt: string;
  fingerprints: Record<string, string>;
}
export declare function parseSections(source: SourceText): Section[];
interface TicketSources {
  folder: string;
  files: SourceText[];
  tracker?: string;
}
interface PlanSources {
  documents: Partial<Record<DocumentKind, SourceText[]>>;
  sprint?: SourceText;
  stories?: SourceText[];
  storyList?: SourceText;
  tickets?: TicketSources;
  paths?: Partial<Record<DocumentKind, string>>;
  unreadable?: string[];
}
export declare function parsePlan(sources: PlanSources): Plan;
export declare function hasSubstance(kind: "prd" | "epics", sources: SourceText[]): boolean;
export declare function requirementsOf(plan: Plan, story: Story): {
  ids: string[];
  via: "story" | "epic";
};
export declare function storyFingerprints(plan: Plan, story: Story): Record<string, string>;
export declare function recordFingerprints(parts: readonly Pick<Requirement, "id" | "fingerprint" | "codeFingerprint">[]): Record<string, string>;
export declare function changedFingerprints(recorded: Readonly<Record<string, string>>, now: Readonly<Record<string, string>>): string[];
export declare function listEpics({ epics, otherEpics }: Plan): Epic[];
export declare function requirementFingerprints({ requirements }: Plan): Record<string, string>;
export declare function setStoryStatus(sprintText: string | undefined, plan: Plan, id: string, status: StoryStatus): string;
export declare function setStoryFileStatus({ text, statusLine }: StoryFile, status: StoryStatus): string | undefined;
interface Sides {
  base: string | undefined;
  ours: string;
  theirs: string;
}
interface Disagreement {
  key: string;
  ours: string;
  theirs: string;
}
interface Settlement {
  text: string;
  disagreements: Disagreement[];
}
export declare function settleSprint(sides: Sides, mergeLines: (sides: Sides) => string | undefined): Settlement | undefined;
interface StatusEdit {
  path: string;
  apply: (text: string | undefined) => string | undefined;
}
export declare function statusEdits(plan: Plan, story: Story, status: StoryStatus, sprintPath: string): StatusEdit[];
export declare function parseQaGate({ path, text }: SourceText): QaGate | undefined;
export declare function isUnfinished({ status }: Story): boolean;
export declare function normalizeStoryId(text: string): string | undefined;
export declare function compareNaturally(a: string, b: string): number;
export declare function holdForTracker(plan: Plan, evidence: Readonly<Record<string, Evidence>>): Plan;
export type {
  Approval,
  ChangedTest,
  Citation,
  DependencyPlace,
  Disagreement,
  DocumentKind,
  Epic,
  Evidence,
  Hold,
  Place,
  Plan,
  PlanDocument,
  PlanSources,
  ProofVerdict,
  ProvenCriterion,
  QaGate,
  Requirement,
  Section,
  Settlement,
  Sides,
  SourceText,
  Sprint,
  SprintEntry,
  StatusEdit,
  Story,
  StoryFile,
  StoryProof,
  StoryStatus,
  Ticket,
  TicketSources
};
