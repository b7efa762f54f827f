export { type Journal, loadJournal, openJournal } from "./journal.js";
export { type FileLock, tryLock, withLock } from "./lock.js";
export { findProjectRoot } from "./project-root.js";
export type { PlanLayout, PlanOptions, StoredPlan } from "./stored-plan.js";
