export { type ArtifactStanding, type Assessment, artifactState, assessPlan, checkPlan, gateState } from "./assess.js";
export { type CheckCode, type CheckDefinition, checks, type Gate, isAdvice } from "./catalog.js";
export { checkDocument, checkReport, checkStory } from "./check.js";
export { toGitHubAnnotations, toSarif } from "./formats.js";
export { deriveImpact, type Impact, type RequirementChange, type TouchedStory } from "./impact.js";
export type { GateInput, GateOptions } from "./input.js";
export { approvalFor, staleStories } from "./staleness.js";
export { type Trace, type TracedRequirement, type TracedStory, tracePlan } from "./trace.js";
export { traceToMermaid } from "./trace-diagram.js";
