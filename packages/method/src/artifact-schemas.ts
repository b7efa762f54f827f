import architecture from "../artifact-schemas/architecture.md?raw";
import epic from "../artifact-schemas/epic.md?raw";
import prd from "../artifact-schemas/prd.md?raw";
import productBrief from "../artifact-schemas/product-brief.md?raw";
import projectContext from "../artifact-schemas/project-context.md?raw";
import story from "../artifact-schemas/story.md?raw";

export type ArtifactSchemaName = "product-brief" | "prd" | "architecture" | "epic" | "story" | "project-context";

/** For each kind of document, a Markdown guide that ends with an example. */
export const artifactSchemas: Record<ArtifactSchemaName, string> = {
  "product-brief": productBrief,
  prd,
  architecture,
  epic,
  story,
  "project-context": projectContext,
};
