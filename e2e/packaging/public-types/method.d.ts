type AgentName = "orchestrator" | "researcher" | "strategist" | "architect" | "story-engineer" | "developer" | "reviewer" | "qa";
export declare const ratingPrompt: string;
export declare const agents: Record<AgentName, string>;
type ArtifactSchemaName = "product-brief" | "prd" | "architecture" | "epic" | "story" | "project-context";
export declare const artifactSchemas: Record<ArtifactSchemaName, string>;
type PhaseName = "exploration" | "definition" | "design" | "implementation" | "delivery";
interface PhaseGuide {
  agents: AgentName[];
  gate: string;
  skipWhen: string;
}
export declare function phaseGuides(): Record<PhaseName, PhaseGuide>;
export declare function describePhases(): string;
type QualityGateName = "prd" | "architecture" | "story" | "code" | "review";
export declare const qualityGates: Record<QualityGateName, string>;
interface StackTemplate {
  summary: string;
  type: "web-app" | "api" | "cli";
  stack: {
    language: string;
    framework?: string;
    database?: string;
    testing: string;
    additional?: string[];
  };
  codeDir: string;
  rules: string[];
}
export declare function stackTemplates(): Map<string, StackTemplate>;
type TaskTemplateName = "exploration" | "planning" | "design" | "implementation" | "full-lifecycle";
export declare function templateTasks(name: TaskTemplateName): unknown[];
export type {
  AgentName,
  ArtifactSchemaName,
  PhaseGuide,
  PhaseName,
  QualityGateName,
  StackTemplate,
  TaskTemplateName
};
