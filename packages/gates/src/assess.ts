import type { Diagnostic } from "@bmad/core";
import { type DocumentKind, documentKinds } from "@bmad/documents";
import { checkDocument, checkReport, checkStories, checkStoryFile } from "./check.js";
import { checkCitations } from "./checks/requirements.js";
import { checkQaGates, checkStatuses, hasCriteria } from "./checks/stories.js";
import { applySeverity, documentTitles, finding, topOf } from "./finding.js";
import type { GateInput, GateOptions } from "./input.js";
import { changeSinceApproval, staleStories } from "./staleness.js";

export interface ArtifactVerdict {
  state: "missing" | "draft" | "ready" | "approved" | "stale";
  reason: string;
}

export interface Assessment {
  diagnostics: Diagnostic[];
  artifacts: Record<DocumentKind, ArtifactVerdict>;
  /** By story id: what has changed since its evidence was recorded. */
  staleStories: Map<string, string>;
}

export function artifactState(kind: DocumentKind, input: GateInput, options?: GateOptions): ArtifactVerdict {
  return verdictOn(kind, input, checkDocument(kind, input, options));
}

/** The state of a document that has no approval to consider, from the findings of its gate. */
export function gateState(findings: readonly Diagnostic[]): ArtifactVerdict {
  const [first, ...others] = findings.filter(({ severity }) => severity === "error");
  if (!first) return { state: "ready", reason: "It passes its gate." };
  const more = others.length > 0 ? ` (Errors in all: ${others.length + 1}.)` : "";
  return { state: "draft", reason: `${first.message}${more}` };
}

function verdictOn(kind: DocumentKind, { plan, approvals }: GateInput, findings: Diagnostic[]): ArtifactVerdict {
  if (!plan.documents[kind]) return { state: "missing", reason: `No ${documentTitles[kind]} was found.` };
  const gate = gateState(findings);
  const approval = approvals?.[kind];
  if (gate.state === "draft" || !approval) return gate;
  const change = changeSinceApproval(plan, approval);
  const day = approval.approvedAt.slice(0, 10);
  if (change) return { state: "stale", reason: `Since the ${documentTitles[kind]} was approved on ${day}, ${change}.` };
  return { state: "approved", reason: `It was approved on ${day}, and has not changed.` };
}

/** Every finding on a plan, with the problems of reading it first. */
export function checkPlan(input: GateInput, options?: GateOptions): Diagnostic[] {
  return assessPlan(input, options).diagnostics;
}

/** What `checkPlan`, `artifactState` and staleness give, with each check run once. */
export function assessPlan(input: GateInput, options?: GateOptions): Assessment {
  const { plan, diagnostics: reading = plan.diagnostics } = input;
  const gates = documentKinds.map((kind) => {
    const document = plan.documents[kind];
    const findings = document ? checkDocument(kind, input, options) : [];
    const state = verdictOn(kind, input, findings);
    if (document && state.state === "stale") {
      findings.push(finding("stale-approval", state.reason, topOf(document)));
    }
    return { kind, state, findings };
  });
  const stale = staleStories(input);
  const all = [...reading, ...gates.flatMap(({ findings }) => findings), ...planFindings(input, stale)];
  return {
    diagnostics: applySeverity(distinct(all), options),
    artifacts: Object.fromEntries(gates.map(({ kind, state }) => [kind, state])) as Assessment["artifacts"],
    staleStories: stale,
  };
}

/** What belongs to no one document's gate. */
function planFindings(input: GateInput, stale: ReadonlyMap<string, string>): Diagnostic[] {
  const { plan, reviews = [] } = input;
  const isUnsettled = input.diagnostics?.some(({ code }) => code === "no-initiative");
  const isEmpty =
    !isUnsettled && plan.stories.length === 0 && Object.keys(plan.documents).every((kind) => kind === "context");
  const outsideEpics = plan.stories.filter(({ inEpics }) => !inEpics);
  const citations = outsideEpics.flatMap(({ requirements, storyFile, file, line }) =>
    requirements.map((id) => storyFile?.citations?.find((citation) => citation.id === id) ?? { id, file, line }),
  );
  return [
    ...(isEmpty && reviews.length === 0 ? [finding("no-plan", "No plan was found, so nothing was checked.")] : []),
    ...checkStories(input, outsideEpics),
    ...plan.stories.flatMap((story) =>
      // With criteria in the epics document, a file that only tracks the status does no harm.
      applySeverity(checkStoryFile(story), { severity: hasCriteria(story) ? { "empty-document": "warning" } : {} }),
    ),
    ...checkCitations(plan, citations),
    ...checkStatuses(plan),
    ...checkQaGates(input),
    ...plan.stories
      .filter(({ id }) => stale.has(id))
      .map((story) =>
        finding("stale-story", `Story ${story.id} is stale: since it was finished, ${stale.get(story.id)}.`, story),
      ),
    ...plan.stories.flatMap((story) => {
      const { lostTests, proof } = (story.status === "done" && input.evidence?.[story.id]) || {};
      const why = proof?.missing.slice(-(lostTests?.length ?? 0)).join(" ");
      return lostTests ? finding("lost-proof", `Story ${story.id} is no longer proven. ${why}`, story) : [];
    }),
    ...reviews.flatMap((review) => checkReport(review)),
  ];
}

/** One file can be two documents: a version 4 PRD holds its epics. */
function distinct(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const key = ({ code, file, line, message }: Diagnostic): string => `${code}\n${file}\n${line}\n${message}`;
  return [...new Map(diagnostics.map((diagnostic) => [key(diagnostic), diagnostic])).values()];
}
