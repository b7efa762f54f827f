export { type SwarmConfig, swarmConfigSchema } from "./config/schema.js";
export { type Host, nodeHost } from "./host.js";
export type { Operation } from "./operation.js";
export { type OpenProjectOptions, openProject, type Project } from "./project.js";
export { openRuntimes, permissionsFor, type Runtimes } from "./runtimes/open-runtimes.js";
export { leadSession } from "./sessions/lead-session.js";
export { prepareDemo } from "./sessions/prepare-demo.js";
