export { type Agent, type AgentLayers, type AgentTweaks, type Composition, composeAgent } from "./agents/compose.js";
export type { TextFile } from "./text.js";
