export { findProjectRoot } from "./project-root.js";
export type { PlanLayout, PlanOptions, StoredPlan } from "./stored-plan.js";
