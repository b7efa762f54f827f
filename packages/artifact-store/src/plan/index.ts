export { findProjectRoot } from "../project-root.js";
export { writeArtifact } from "../write-artifact.js";
export { listFiles } from "./list-files.js";
export { loadPlan } from "./load-plan.js";
export { filesOfPlan } from "./plan-files.js";
export { approvalFile, dependenciesFile, evidenceFile, loadEvidence } from "./records.js";
export { type SharedRecords, settleRecord } from "./settle-record.js";
export type { CommitChange, PlanHistory, PlanLayout, PlanOptions, StoredPlan } from "./stored-plan.js";
