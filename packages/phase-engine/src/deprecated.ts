// Released names that have been renamed.
import type { ProjectFacts } from "./facts.js";
import type { MethodProgress } from "./progress.js";

/** @deprecated Use `ProjectFacts`. */
export type Facts = ProjectFacts;

/** @deprecated Use `MethodProgress`. */
export type Progress = MethodProgress;
