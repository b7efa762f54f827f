export { type Journal, loadJournal, openJournal } from "./journal.js";
export { type FileLock, type LockOptions, tryLock, withLock } from "./lock.js";
export { loadPlan } from "./plan/load-plan.js";
export { filesOfPlan } from "./plan/plan-files.js";
export { approvalFile, dependenciesFile, evidenceFile, loadEvidence } from "./plan/records.js";
export { type SharedRecords, settleRecord } from "./plan/settle-record.js";
export type { PlanLayout, PlanOptions, StoredPlan } from "./plan/stored-plan.js";
export { findProjectRoot } from "./project-root.js";
export { type ArtifactFile, listArtifacts, readArtifact } from "./studio/artifacts.js";
export { hideMarker, markedName } from "./studio/marker.js";
export { checkStreamName } from "./studio/names.js";
export type { ProjectChanges } from "./studio/projects.js";
export type {
  Stream,
  StreamChoice,
  StreamId,
  StreamOutcome,
  StreamRecord,
  StudioProject,
  StudioSettings,
} from "./studio/records.js";
export { type NewStream, type StreamChanges, type StreamFilter, streamRef } from "./studio/streams.js";
export { openStudio, type Studio, type StudioOptions } from "./studio/studio.js";
export { writeArtifact } from "./write-artifact.js";
