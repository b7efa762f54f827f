export { type Agent, type AgentLayers, type AgentTweaks, type Composition, composeAgent } from "./agents/compose.js";
export { findNamesakes } from "./agents/namesakes.js";
export {
  checkOverride,
  loadOverride,
  type Override,
  overrideHolds,
  planEject,
  planOverrideMerge,
  planUneject,
  type Upstream,
} from "./agents/override.js";
export {
  type AgentCatalog,
  assignSeats,
  type Roster,
  type RosterOptions,
  type Seat,
  seatName,
} from "./agents/roster.js";
export { type ProjectState, updateProjectState } from "./edit/project-state.js";
export * from "./files.js";
export { type ClaudeHooks, claudeTarget } from "./targets/claude.js";
export { findDisabledHooks } from "./targets/claude-settings.js";
export { type GuideFacts, renderGuide } from "./targets/guide.js";
export { opencodeTarget } from "./targets/opencode.js";
export type { Target, Team } from "./targets/target.js";
