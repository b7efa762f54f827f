import { join, posix } from "node:path";
import type { PlanLayout } from "@bmad/artifact-store";
import { BmadError, ifExists, isInside, readText } from "@bmad/core";
import { openGit } from "@bmad/git";
import { type Scan, scanProject, updateProjectContext } from "@bmad/scanner";
import { configuredScan } from "../../config/scan-options.js";
import type { Host } from "../host.js";
import type { Project } from "../project.js";

export async function scanCodebase(host: Host, root: string, layout: PlanLayout): Promise<Scan> {
  const exclude = [layout.documents.context, `${posix.dirname(layout.reviews)}/`, "overrides/agents/"];
  return scanProject(host.fs, root, { git: openGit(root, host.env), exclude, testReports: true });
}

export async function reviseContext(
  host: Host,
  { root, config }: Project,
  layout: PlanLayout,
  found: Scan,
): Promise<{ path: string; before?: string; after: string }> {
  const path = layout.documents.context;
  if (!isInside(path, ".") || (await ifExists(host.fs.stat(join(root, path))))?.isDirectory()) {
    throw new BmadError("unusable-context-path", `The project context, ${path}, is not a file inside the project.`, {
      hint: "Set artifacts.context in swarm.yaml to a Markdown file.",
      kind: "usage",
    });
  }
  const before = await ifExists(readText(host.fs, join(root, path), { keepBom: true }));
  return { path, before, after: updateProjectContext(before, configuredScan(config, found)) };
}
