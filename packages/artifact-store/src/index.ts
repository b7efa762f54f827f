export { type Journal, loadJournal, openJournal } from "./journal.js";
export { type FileLock, tryLock, withLock } from "./lock.js";
export { loadPlan } from "./plan/load-plan.js";
export { approvalFile, dependenciesFile, evidenceFile, loadEvidence } from "./plan/records.js";
export type { PlanLayout, PlanOptions, StoredPlan } from "./plan/stored-plan.js";
export { findProjectRoot } from "./project-root.js";
export { writeArtifact } from "./write-artifact.js";
