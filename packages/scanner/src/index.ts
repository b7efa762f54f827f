export type { App } from "./app.js";
export { type DetectOptions, detectCommands } from "./commands.js";
export { updateProjectContext } from "./context-file.js";
export type { Commands } from "./ecosystems/ecosystem.js";
export { leniently } from "./node-commands.js";
export { isOwnTest } from "./packages.js";
export { type Scan, type ScanOptions, scanProject } from "./scan.js";
export { type DetectedSettings, detectSettings, mayAddCommands, withReports } from "./settings.js";
export {
  type ByFolder,
  byFolder,
  chain,
  nameOf,
  type Step,
  setsUp,
  stepsFrom,
  suitesOf,
  testFilesScript,
  testScript,
  withoutReport,
  withSetupSteps,
} from "./suites.js";
export { parseEnvFile } from "./variables.js";
