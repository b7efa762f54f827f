export { deriveProgress } from "./derive.js";
export type { ArtifactFact, ArtifactState, ProjectFacts, StoryFacts } from "./facts.js";
export {
  type ArtifactMatch,
  findArtifacts,
  matchArtifacts,
  patternRoots,
  phasesOfFiles,
  withoutArtifacts,
} from "./match.js";
export type { ArtifactDefinition, Method, PhaseDefinition, WorkDefinition } from "./method.js";
export { phaseNames, presets } from "./presets/presets.js";
export type {
  ArtifactProgress,
  MethodProgress,
  NextStep,
  PhaseProgress,
  PhaseState,
  ProgressOptions,
} from "./progress.js";
export { methodSchema } from "./schema.js";
