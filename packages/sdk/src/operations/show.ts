import { BmadError, type Diagnostic, formatDiagnostic, isBmadError } from "@bmad/core";
import { discoveryModes, type LoadedResource, resourceKinds } from "@bmad/resource-loader";
import * as z from "zod";
import { defineOperation } from "../context/operation.js";
import { openProject } from "../context/project.js";
import { diagnosticsFromRoot, loadProjectCatalog, locatedFromRoot } from "../context/sources/catalog.js";

export interface ShowResult extends LoadedResource {
  /** The companion that `content` is, if one was asked for. */
  file?: string;
  companions: string[];
  /** Only those that could change the answer: a remote that failed, or a skipped file of this name. */
  diagnostics: Diagnostic[];
}

export const show = defineOperation(
  z.object({
    name: z.string().min(1).describe("`name` or `module/name`."),
    file: z.string().min(1).optional().describe("A companion file to read instead, relative to the resource's folder."),
    kind: z.enum(resourceKinds).optional().describe("Needed only if the name is used by two kinds."),
    mode: z.enum(discoveryModes).optional().describe("Which sources to search. The default is `sources.mode`."),
  }),
  async (host, { name, file, kind, mode }): Promise<ShowResult> => {
    const project = await openProject(host);
    const catalog = await loadProjectCatalog(host, project, { mode });
    const diagnostics = diagnosticsFromRoot(project, catalog.diagnostics).filter((each) => concerns(each, name));
    try {
      const resource = locatedFromRoot(project, catalog.get(name, kind));
      const content = file === undefined ? resource.content : await catalog.readCompanion(name, file, kind);
      return { ...resource, file, content, companions: await catalog.listCompanions(name, kind), diagnostics };
    } catch (error) {
      throw isBmadError(error, "resource-not-found") ? withCause(error, diagnostics) : error;
    }
  },
);

function concerns({ file }: Diagnostic, name: string): boolean {
  const bare = name.slice(name.lastIndexOf("/") + 1).toLowerCase();
  return (
    file === undefined ||
    `/${file}`
      .toLowerCase()
      .replaceAll(".", "/")
      .includes(`/${bare.replaceAll(".", "/")}/`)
  );
}

/** "Not found" alone would mislead when the file is there but broken, or its remote is down. */
function withCause(error: BmadError, diagnostics: Diagnostic[]): BmadError {
  const cause = diagnostics.find(({ file, severity }) => file !== undefined || severity === "error");
  if (!cause) return error;
  const message = `${error.message} ${formatDiagnostic(cause)}`;
  return new BmadError(error.code, message, { hint: cause.hint ?? error.hint, kind: error.kind });
}
