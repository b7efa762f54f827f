// Released names that have moved or been renamed.
import type { PlanSummary } from "./context/store/summaries.js";
import * as live from "./live/index.js";

/** @deprecated Use `PlanSummary`. */
export type Progress = PlanSummary;

/** @deprecated Import it from `@bmad/sdk/live`. */
export const dashboard: typeof live.dashboard = live.dashboard;
/** @deprecated Import it from `@bmad/sdk/live`. */
export const watchProjects: typeof live.watchProjects = live.watchProjects;
/** @deprecated Import it from `@bmad/sdk/live`. */
export const watchResources: typeof live.watchResources = live.watchResources;
/** @deprecated Import it from `@bmad/sdk/live`. */
export type Dashboard = live.Dashboard;
/** @deprecated Import it from `@bmad/sdk/live`. */
export type DashboardProject = live.DashboardProject;
/** @deprecated Import it from `@bmad/sdk/live`. */
export type ProjectEvent = live.ProjectEvent;
/** @deprecated Import it from `@bmad/sdk/live`. */
export type ProjectEvents = live.ProjectEvents;
/** @deprecated Import it from `@bmad/sdk/live`. */
export type ProjectsWatcher = live.ProjectsWatcher;
/** @deprecated Import it from `@bmad/sdk/live`. */
export type WaitingItem = live.WaitingItem;
