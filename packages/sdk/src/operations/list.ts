import type { Diagnostic } from "@bmad/core";
import { type DiscoveryMode, discoveryModes, type Resource, resourceKinds } from "@bmad/resource-loader";
import * as z from "zod";
import { defineOperation } from "../context/operation.js";
import { openProject } from "../context/project.js";
import { diagnosticsFromRoot, loadProjectCatalog, locatedFromRoot } from "../context/sources/catalog.js";

export interface ListResult {
  mode: DiscoveryMode;
  resources: Resource[];
  diagnostics: Diagnostic[];
}

export const list = defineOperation(
  z.object({
    kind: z.enum(resourceKinds).optional().describe("Only resources of this kind."),
    mode: z.enum(discoveryModes).optional().describe("Which sources to search. The default is `sources.mode`."),
  }),
  async (host, { kind, mode }): Promise<ListResult> => {
    const project = await openProject(host);
    const { resources, diagnostics } = await loadProjectCatalog(host, project, { mode });
    return {
      mode: mode ?? project.config.sources.mode,
      resources: resources
        .filter((resource) => kind === undefined || resource.kind === kind)
        .map((resource) => locatedFromRoot(project, resource)),
      diagnostics: diagnosticsFromRoot(project, diagnostics),
    };
  },
);
