export { type AgentName, agents, ratingPrompt } from "./agents.js";
export { type ArtifactSchemaName, artifactSchemas } from "./artifact-schemas.js";
export { describePhases, type PhaseGuide, type PhaseName, phaseGuides } from "./phases.js";
export { type QualityGateName, qualityGates } from "./quality-gates.js";
export { type StackTemplate, stackTemplates } from "./stacks.js";
export { type TaskTemplateName, templateTasks } from "./task-templates.js";
