import type { Diagnostic } from "@bmad/core";
import type { StoryProof } from "./story-proof.js";

/** `file` is relative to the plan's root, with `/`. Lines start at 1. */
export interface Place {
  file: string;
  line: number;
}

export interface SourceText {
  path: string;
  text: string;
}

export interface Section extends Place {
  title: string;
  /** 1 to 6. Text before a file's first heading is a section of level 0 with no title. */
  level: number;
  /** The body as written, from the line after the heading to the next heading of any level. */
  text: string;
  /** The same lines, with those of code blocks blank and HTML comments removed. */
  prose: string;
  /** The line at which `text` and `prose` start. */
  bodyLine: number;
}

export const documentKinds = ["brief", "research", "prd", "ux", "architecture", "epics", "spec", "context"] as const;

export type DocumentKind = (typeof documentKinds)[number];

export interface Citation extends Place {
  id: string;
}

export interface PlanDocument {
  kind: DocumentKind;
  /** The file or, for a sharded document, its index or folder. */
  path: string;
  files: string[];
  sections: Section[];
  /** Each mention of a requirement that is not its definition. */
  citations: Citation[];
  fingerprint: string;
  /** Of the marks and spaces inside its code, to which `fingerprint` is blind. Absent if it has no code. */
  codeFingerprint?: string;
  /** In characters. */
  size: number;
  /** False if one of its files could not be read. A diagnostic says why. */
  readable: boolean;
}

export interface Requirement extends Place {
  id: string;
  kind: "functional" | "non-functional";
  text: string;
  fingerprint: string;
  /** Of the marks and spaces inside its code, to which `fingerprint` is blind. Absent if it has no code. */
  codeFingerprint?: string;
  /** The plan puts it off until after this release. */
  deferred?: boolean;
  /** The requirements that it is one part of, as in `R1 (CAP-3)`. */
  partOf?: string[];
  /** Earlier releases did not trace it, so their evidence lacks it. */
  newlyTraced?: boolean;
  /** Where the PRD defines the same id again, as something else. */
  redefinedAt: Place[];
}

export interface Epic extends Place {
  id: string;
  title: string;
  /** What it covers, by the coverage map or by its own list. */
  requirements: string[];
}

export const storyStatuses = ["backlog", "ready", "in-progress", "review", "done", "dropped"] as const;

export type StoryStatus = (typeof storyStatuses)[number];

export interface StoryFile extends SourceText {
  status?: StoryStatus;
  statusLine?: number;
  /** Where it cites the story's requirements. */
  citations?: Citation[];
}

/** Why a story waits for a person, and where the plan says so. */
export interface Hold extends Place {
  kind:
    | "status"
    | "sprint-key"
    | "unlisted"
    | "untracked"
    | "stale-status"
    | "unreadable"
    | "deferred"
    | "hitl"
    | "question"
    | "checkpoint"
    | "unrefined"
    | "prerequisite"
    | "tracker";
  /** A sentence. */
  reason: string;
  /** For `status`: the status as written. */
  value?: string;
}

export interface DependencyPlace extends Place {
  /** It is one of a `group`, such as an epic. Or only a `part` may be needed, so it gives way to a cycle. */
  among?: "group" | "part";
}

export interface Story extends Place {
  id: string;
  epic: string;
  title: string;
  /** From the epics document; empty if that lacks the story. */
  text: string;
  criteria: string[];
  /** Where each of `criteria` is written. */
  criteriaAt?: Place[];
  /** Cited by the story, or mapped to it. */
  requirements: string[];
  /** Declared story ids, unknown ones included, with whole epics expanded. `null` if it declares nothing. */
  dependencies: string[] | null;
  /** Where each of `dependencies` is declared. */
  dependenciesAt?: DependencyPlace[];
  /**
   * For a story that declares nothing, in an epic that does: the stories of other epics that its epic needs.
   * Written order then binds it only within its epic.
   */
  epicDependencies?: string[];
  /** For a story that declares nothing: the stories written before it that the plan says it need not wait for. */
  alongside?: string[];
  /** For a story that declares nothing: the stories that the plan says must come before it, wherever they are written. */
  after?: string[];
  status: StoryStatus;
  /** Only an unfinished story has one. It is then built only when it is asked for by name. */
  hold?: Hold;
  /** A person must see the work before it is called done, and before anything is built on it. */
  doneCheckpoint?: boolean;
  sprintKey?: string;
  inEpics: boolean;
  storyFile?: StoryFile;
  /** Only in a ticket tree. */
  ticket?: Ticket;
  /** Where another story has the same id. If there is any, the id is ambiguous. */
  alsoDefinedAt: Place[];
  /** Of the title and criteria, wherever they are written. Never of status, ticks or notes. */
  fingerprint: string;
  /** The one that earlier releases gave it, where they took its title or criteria from another place. */
  formerFingerprint?: string;
  /** Of the marks and spaces inside its code, to which `fingerprint` is blind. Absent if it has no code. */
  codeFingerprint?: string;
}

/** What BMAD 7 knows of a story beyond that. */
export interface Ticket {
  /** The file that holds its status, or that would. */
  planPath: string;
  /** What its plan file starts as. Absent if there is one. */
  newPlan?: string;
  /** The description of its epic, or of its initiative. */
  parentPath?: string;
  /** What to read before building it, as written. */
  references: string[];
  /** A tracker owns its status, which is then not ours to write. */
  tracked: boolean;
}

export interface SprintEntry {
  key: string;
  id: string;
  status: StoryStatus;
  /** The status as written. */
  value: string;
  line: number;
}

export interface Sprint {
  path: string;
  /** Stories only: not epics or retrospectives. */
  entries: SprintEntry[];
}

export interface Plan {
  documents: Partial<Record<DocumentKind, PlanDocument>>;
  requirements: Requirement[];
  /** Those that the epics document defines, and the PRD lacks. */
  addedRequirements?: Requirement[];
  /** Those that the epics document defines. */
  epics: Epic[];
  /** Those that only the sprint file or story files have. */
  otherEpics?: Epic[];
  /** From the epics document, the sprint file and story files, in written order. */
  stories: Story[];
  sprint: Sprint | null;
  /** The folder of the BMAD 7 ticket tree, if the stories are its tickets. There is then no sprint file. */
  initiative?: string;
  diagnostics: Diagnostic[];
}

/** The verdict of a BMAD v4 review, from `qa/gates/`. */
export interface QaGate extends Place {
  story: string;
  failed: boolean;
}

/** Where a test is declared. `name` is missing if the file does not spell it out, as for a generated title. */
export interface TestPlace {
  file: string;
  name?: string;
}

/** A scenario that passed. `picture` and `trace` name files that are kept with the run, outside the repository's history. */
export interface RecordedScenario {
  /** Such as `AC3` or `FR7`. */
  shows: string;
  title: string;
  file: string;
  picture?: string | undefined;
  trace?: string | undefined;
}

/** What QA's scenarios showed of a story. */
export interface StoryAcceptance {
  /** `due` until its epic's QA has landed, and then `not-run` if no scenario counted. */
  verdict: "due" | "passed" | "not-run";
  /** The run that ran them. */
  run?: string | undefined;
  scenarios: RecordedScenario[];
}

export interface Evidence {
  version: 1;
  story: string;
  run: string;
  completedAt: string;
  /** From `storyFingerprints`. */
  fingerprints: Record<string, string>;
  tests: { command: string; passed: true } | null;
  review: { verdict: "approve"; findings: { severity: string; message: string }[] } | null;
  /** Absent where proof was not measured: such a story was only tested. */
  proof?: StoryProof;
  /** The source files that the story wrote, and by id where each test of its proof is. */
  files?: { code: string[]; tests: Record<string, TestPlace> };
  /** The tests of its proof that have since been deleted or weakened. */
  lostTests?: string[];
  /** Absent where no QA was to follow. */
  acceptance?: StoryAcceptance;
  /** What the developer learned. */
  notes: string;
}

export interface Approval {
  version: 1;
  artifact: DocumentKind;
  approvedAt: string;
  fingerprints: Record<string, string>;
}
