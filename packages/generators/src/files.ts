export { setMarkedBlock } from "./edit/marked-block.js";
export { hasLock, type Lock, type LockOptions, loadLock } from "./lock.js";
export type { JsonEntry, Output } from "./outputs.js";
export { applyPlan } from "./plan/apply.js";
export { type Change, type FilePlan, planChange, renderDiff } from "./plan/changes.js";
export { type PlanFilesOptions, planFiles, planRemoval } from "./plan/plan-files.js";
export { loadEditedFiles, loadSnapshot, type Snapshot } from "./plan/snapshot.js";
export type { TextFile } from "./text.js";
