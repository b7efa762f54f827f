export type { ProjectEvent, ProjectEvents } from "../context/store/events.js";
export { type Dashboard, type DashboardProject, dashboard } from "./dashboard.js";
export type { WaitingItem } from "./waiting.js";
export { type ProjectsWatcher, watchProjects } from "./watch-projects.js";
export { watchResources } from "./watch-resources.js";
