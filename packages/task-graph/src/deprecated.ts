// Released names that have been renamed.
import type { TaskProgress } from "./progress.js";

/** @deprecated Use `TaskProgress`. */
export type Progress = TaskProgress;
