import { Approval, ChangedTest, DocumentKind, Evidence, Place, Plan, ProofVerdict, ProvenCriterion, QaGate, Requirement, SourceText, StoryStatus } from "@bmad/documents";
import { Diagnostic, Severity } from "@bmad/core";
interface GateInput {
  plan: Plan;
  evidence?: Readonly<Record<string, Evidence>>;
  approvals?: Partial<Record<DocumentKind, Approval>>;
  reviews?: readonly SourceText[];
  qaGates?: readonly QaGate[];
  proposedDependencies?: Readonly<Record<string, string[]>> | null;
  proposedAt?: Readonly<Record<string, Place>>;
  diagnostics?: readonly Diagnostic[];
}
interface GateOptions {
  severity?: Readonly<Record<string, Severity | "off">>;
}
export declare function approveDocument(kind: DocumentKind, input: GateInput, approvedAt: string, options?: GateOptions): {
  approval: Approval;
  changed: boolean;
};
export declare function documentNamed(typed: string, { documents }: Plan): DocumentKind;
interface ArtifactStanding {
  state: "missing" | "draft" | "ready" | "approved" | "stale";
  reason: string;
}
interface Assessment {
  diagnostics: Diagnostic[];
  artifacts: Record<DocumentKind, ArtifactStanding>;
  staleStories: Map<string, string>;
}
export declare function artifactState(kind: DocumentKind, input: GateInput, options?: GateOptions): ArtifactStanding;
export declare function gateState(findings: readonly Diagnostic[]): ArtifactStanding;
export declare function checkPlan(input: GateInput, options?: GateOptions): Diagnostic[];
export declare function assessPlan(input: GateInput, options?: GateOptions): Assessment;
type Gate = "quality" | "completeness" | "consistency" | "specificity" | "coverage";
interface CheckDefinition {
  gate: Gate;
  severity: Severity;
  hint: string;
}
export declare const checks: {
  readonly "no-plan": {
    readonly gate: "quality";
    readonly severity: "error";
    readonly hint: "Write a PRD or epics, or name their paths under `artifacts:` in swarm.yaml.";
  };
  readonly "missing-document": {
    readonly gate: "quality";
    readonly severity: "error";
    readonly hint: "Write the document.";
  };
  readonly "unreadable-document": {
    readonly gate: "quality";
    readonly severity: "error";
    readonly hint: "Make each of its files readable UTF-8 text.";
  };
  readonly "empty-document": {
    readonly gate: "quality";
    readonly severity: "error";
    readonly hint: "Write its content, or delete the file.";
  };
  readonly "no-requirements": {
    readonly gate: "quality";
    readonly severity: "error";
    readonly hint: "Give each requirement an id and a line, such as `- FR1: A visitor can sign up.`";
  };
  readonly "no-stories": {
    readonly gate: "quality";
    readonly severity: "error";
    readonly hint: "Give each story a heading, such as `### Story 1.1: Sign up`, and acceptance criteria under it.";
  };
  readonly "empty-required-section": {
    readonly gate: "completeness";
    readonly severity: "error";
    readonly hint: "Fill it in, or say that it does not apply.";
  };
  readonly "missing-section": {
    readonly gate: "completeness";
    readonly severity: "warning";
    readonly hint: "Add the section, if it applies.";
  };
  readonly "empty-section": {
    readonly gate: "completeness";
    readonly severity: "warning";
    readonly hint: "Fill it in, or remove the heading.";
  };
  readonly "empty-requirement": {
    readonly gate: "completeness";
    readonly severity: "warning";
    readonly hint: "Say what is required, or remove the id.";
  };
  readonly "unnumbered-requirements": {
    readonly gate: "completeness";
    readonly severity: "warning";
    readonly hint: "Start each with an id, as in `- FR1: A visitor can sign up.`";
  };
  readonly "empty-epic": {
    readonly gate: "completeness";
    readonly severity: "warning";
    readonly hint: "Add its stories before you build it.";
  };
  readonly placeholder: {
    readonly gate: "completeness";
    readonly severity: "warning";
    readonly hint: "Replace it with the real content.";
  };
  readonly "missing-criteria": {
    readonly gate: "completeness";
    readonly severity: "warning";
    readonly hint: "List them under `**Acceptance Criteria:**`, so that a reviewer can tell when the story is done.";
  };
  readonly "missing-story": {
    readonly gate: "completeness";
    readonly severity: "error";
    readonly hint: "Add the story to the epics document.";
  };
  readonly "duplicate-requirement": {
    readonly gate: "consistency";
    readonly severity: "error";
    readonly hint: "Give one of them a new id.";
  };
  readonly "restated-requirement": {
    readonly gate: "consistency";
    readonly severity: "warning";
    readonly hint: "If it is another requirement, give it a new id. Only the first definition is tracked.";
  };
  readonly "unknown-requirement": {
    readonly gate: "consistency";
    readonly severity: "warning";
    readonly hint: "Correct the id, or define it in the PRD.";
  };
  readonly "ambiguous-story": {
    readonly gate: "consistency";
    readonly severity: "error";
    readonly hint: "Renumber one of them before it is built.";
  };
  readonly "reused-story-id": {
    readonly gate: "consistency";
    readonly severity: "warning";
    readonly hint: "Renumber one, or archive the older plan.";
  };
  readonly "unknown-dependency": {
    readonly gate: "consistency";
    readonly severity: "error";
    readonly hint: "Correct the id, or add that story.";
  };
  readonly "dependency-cycle": {
    readonly gate: "consistency";
    readonly severity: "error";
    readonly hint: "Remove one of these dependencies.";
  };
  readonly "dropped-dependency": {
    readonly gate: "consistency";
    readonly severity: "warning";
    readonly hint: "Remove the dependency, or restore that story.";
  };
  readonly "unfinished-dependency": {
    readonly gate: "consistency";
    readonly severity: "warning";
    readonly hint: "Correct one of the two statuses, or remove the dependency.";
  };
  readonly "status-mismatch": {
    readonly gate: "consistency";
    readonly severity: "warning";
    readonly hint: "The sprint file is what counts. Correct whichever is wrong.";
  };
  readonly "failed-qa-gate": {
    readonly gate: "consistency";
    readonly severity: "warning";
    readonly hint: "Set its status to `review` to have it tested and reviewed again, or correct the gate file.";
  };
  readonly "story-not-in-sprint": {
    readonly gate: "consistency";
    readonly severity: "warning";
    readonly hint: "Add it to the sprint file.";
  };
  readonly "story-not-in-epics": {
    readonly gate: "consistency";
    readonly severity: "warning";
    readonly hint: "Add it to the epics document, or mark it deprecated in the sprint file.";
  };
  readonly "stale-approval": {
    readonly gate: "consistency";
    readonly severity: "warning";
    readonly hint: "Read the change, then run `bmad-swarm approve` on the document again.";
  };
  readonly "stale-story": {
    readonly gate: "consistency";
    readonly severity: "warning";
    readonly hint: "Rebuild it with `bmad-swarm run --stale`. If its code needs no change, set its status to `review`, and run.";
  };
  readonly "vague-wording": {
    readonly gate: "specificity";
    readonly severity: "warning";
    readonly hint: "Put a number or an observable result in its place.";
  };
  readonly "uncovered-requirement": {
    readonly gate: "coverage";
    readonly severity: "warning";
    readonly hint: "Cite it in a story, or add it to an epic's `**FRs covered:**` line.";
  };
  readonly "no-coverage-map": {
    readonly gate: "coverage";
    readonly severity: "info";
    readonly hint: "Give each epic a line such as `**FRs covered:** FR1, FR2`, or cite requirements in stories.";
  };
};
type CheckCode = keyof typeof checks;
export declare function isAdvice({ code, severity }: Diagnostic): boolean;
export declare function checkDocument(kind: DocumentKind, input: GateInput, options?: GateOptions): Diagnostic[];
export declare function checkStory(id: string, input: GateInput, options?: GateOptions): Diagnostic[];
export declare function checkReport(source: SourceText, options?: GateOptions): Diagnostic[];
export declare function refuseIncomparable({ plan, diagnostics }: GateInput, when: string): void;
export declare function nothingToCompare(before: GateInput, after: GateInput, since: string): Diagnostic[];
export declare function toGitHubAnnotations(diagnostics: readonly Diagnostic[]): string;
export declare function toSarif(diagnostics: readonly Diagnostic[], fallbackFile: string): object;
export declare function misspeltChecks({ severity }: GateOptions, reading: readonly Diagnostic[], placeOf: (code: string) => Pick<Diagnostic, "file" | "line"> | undefined): Diagnostic[];
export declare function unusedPatterns(matches: readonly {
  artifact: string;
  paths: string[];
}[], { documents }: Plan): Diagnostic[];
interface RequirementChange extends Place {
  id: string;
  change: "added" | "changed" | "removed";
  before: string | null;
  after: string | null;
}
interface TouchedStory {
  id: string;
  title: string;
  status: StoryStatus;
  via: "story" | "epic";
  requirements: string[];
}
interface Impact {
  requirements: RequirementChange[];
  stories: TouchedStory[];
}
export declare function deriveImpact(before: Plan, after: Plan): Impact;
interface JudgedReport {
  state: ArtifactStanding["state"];
  path?: string;
  reason?: string;
  diagnostics: Diagnostic[];
}
export declare function judgeReports(paths: readonly string[], read: (path: string) => Promise<string>, options?: GateOptions): Promise<JudgedReport>;
interface MatchedArtifact extends JudgedReport {
  id: string;
}
export declare function judgeMatches(matches: readonly {
  artifact: string;
  paths: string[];
}[], read: (path: string) => Promise<string>, options?: GateOptions): Promise<MatchedArtifact[]>;
export declare function joinFindings({ reviews }: Pick<GateInput, "reviews">, ofPlan: readonly Diagnostic[], matched: readonly MatchedArtifact[]): Diagnostic[];
export declare function approvalFor(plan: Plan, kind: DocumentKind, approvedAt: string): Approval;
export declare function staleStories({ plan, evidence }: GateInput): Map<string, string>;
interface TracedStory {
  id: string;
  epic: string;
  title: string;
  status: StoryStatus;
  evidence: "passed" | "untested" | "stale" | "none";
  run: string | null;
  proof?: ProofVerdict;
  criteria?: ProvenCriterion[];
  changedTests?: ChangedTest[];
}
interface TracedRequirement extends Pick<Requirement, "id" | "kind" | "text" | "file" | "line"> {
  via: "story" | "epic" | null;
  addedInEpics?: boolean;
  epics: string[];
  stories: string[];
  state: "uncovered" | "deferred" | "planned" | "in-progress" | "done" | "stale" | "verified";
  proof?: ProofVerdict;
}
interface Trace {
  level: "story" | "epic" | "mixed" | "none";
  requirements: TracedRequirement[];
  epics: {
    id: string;
    title: string;
  }[];
  stories: TracedStory[];
}
export declare function tracePlan(input: GateInput): Trace;
export declare function requirementWord({ state, proof }: TracedRequirement, stories: readonly TracedStory[]): string;
type Standing = TracedRequirement["state"] | "unknown" | "built";
export declare function deriveStandings({ level, requirements, stories }: Trace, built: string[]): Record<string, Standing>;
export declare function traceToMermaid({ requirements, epics, stories }: Trace): string;
export type {
  ArtifactStanding,
  Assessment,
  CheckCode,
  CheckDefinition,
  Gate,
  GateInput,
  GateOptions,
  Impact,
  JudgedReport,
  MatchedArtifact,
  RequirementChange,
  Standing,
  TouchedStory,
  Trace,
  TracedRequirement,
  TracedStory
};
