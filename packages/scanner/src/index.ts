export { type Checks, detectChecks } from "./checks.js";
export { type DetectOptions, detectCommands } from "./commands.js";
export { updateProjectContext } from "./context-file.js";
export type { Commands } from "./ecosystems/ecosystem.js";
export { withoutReport } from "./reporting/without-report.js";
export { type Scan, type ScanOptions, scanProject } from "./scan.js";
