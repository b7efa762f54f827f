import { Diagnostic } from "@bmad/core";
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
  size: number;
  readable: boolean;
}
interface Requirement extends Place {
  id: string;
  kind: "functional" | "non-functional";
  text: string;
  fingerprint: string;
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
}
interface Story extends Place {
  id: string;
  epic: string;
  title: string;
  text: string;
  criteria: string[];
  requirements: string[];
  dependencies: string[] | null;
  status: StoryStatus;
  sprintKey?: string;
  inEpics: boolean;
  storyFile?: StoryFile;
  alsoDefinedAt: Place[];
  fingerprint: string;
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
  epics: Epic[];
  stories: Story[];
  sprint: Sprint | null;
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
  notes: string;
}
interface Approval {
  version: 1;
  artifact: DocumentKind;
  approvedAt: string;
  fingerprints: Record<string, string>;
}
export declare function parseSections(source: SourceText): Section[];
interface PlanSources {
  documents: Partial<Record<DocumentKind, SourceText[]>>;
  sprint?: SourceText;
  stories?: SourceText[];
  storyList?: SourceText;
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
export declare function requirementFingerprints({ requirements }: Plan): Record<string, string>;
export declare function setStoryStatus(sprintText: string | undefined, plan: Plan, id: string, status: StoryStatus): string;
export declare function setStoryFileStatus({ text, statusLine }: StoryFile, status: StoryStatus): string | undefined;
export declare function parseQaGate({ path, text }: SourceText): QaGate | undefined;
export declare function isUnfinished({ status }: Story): boolean;
export declare function normalizeStoryId(text: string): string | undefined;
export declare function compareNaturally(a: string, b: string): number;
export type {
  Approval,
  Citation,
  DocumentKind,
  Epic,
  Evidence,
  Place,
  Plan,
  PlanDocument,
  PlanSources,
  QaGate,
  Requirement,
  Section,
  SourceText,
  Sprint,
  SprintEntry,
  Story,
  StoryFile,
  StoryStatus
};
