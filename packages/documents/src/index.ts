export { citedTestsOf, declaresTest, withLostTest, withMovedTest } from "./cited-tests.js";
export { parseSections } from "./document.js";
export { applyEvidence, evidenceOf, upgradeEvidence } from "./evidence.js";
export {
  type Approval,
  type Citation,
  type DependencyPlace,
  type DocumentKind,
  documentKinds,
  type Epic,
  type Evidence,
  type Hold,
  type Place,
  type Plan,
  type PlanDocument,
  type QaGate,
  type RecordedScenario,
  type Requirement,
  type Section,
  type SourceText,
  type Sprint,
  type SprintEntry,
  type Story,
  type StoryAcceptance,
  type StoryFile,
  type StoryStatus,
  type TestPlace,
  type Ticket,
} from "./model.js";
export { hasSubstance, type PlanSources, parsePlan, storiesMissingFrom } from "./plan.js";
export {
  changedFingerprints,
  listEpics,
  namesItsRequirements,
  recordFingerprints,
  requirementFingerprints,
  requirementsOf,
  storyFingerprints,
  uncitedRequirements,
} from "./plan-index.js";
export { countTracked } from "./sprint/choose-sprint.js";
export { setStoryFileStatus, setStoryStatus } from "./sprint/set-status.js";
export { type Disagreement, type Settlement, type Sides, settleSprint } from "./sprint/settle-sprint.js";
export { type StatusEdit, statusEdits } from "./status-edits.js";
export { type CommitClaim, findCommitClaims } from "./stories/commit-claims.js";
export { parseQaGate } from "./stories/qa-gate.js";
export { isUnfinished, statusPlace } from "./stories/status.js";
export { normalizeStoryId } from "./stories/story-ids.js";
export {
  type ChangedTest,
  type ProofVerdict,
  type ProvenCriterion,
  proofWord,
  type StoryProof,
  type UnreachedCode,
} from "./story-proof.js";
export { compareNaturally } from "./text/plain.js";
export type { TicketSources } from "./tickets/tree.js";
