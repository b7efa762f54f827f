import { resolve } from "node:path";
import { loadPlan, type PlanOptions, type StoredPlan } from "@bmad/artifact-store";
import { BmadError, type Diagnostic, ifExists, type ReadableFileSystem } from "@bmad/core";
import { deriveImpact, type Impact, nothingToCompare, refuseIncomparable } from "@bmad/gates";
import { findRepository, openGit, treeFileSystem } from "@bmad/git";
import * as z from "zod";
import type { Host } from "../host.js";
import { defineOperation } from "../operation.js";
import { loadProjectPlan } from "../plans/load-project-plan.js";
import { planOptions } from "../plans/plan-options.js";
import { openProject, type Project } from "../project.js";
import { findStream } from "../streams/open-stream.js";

export interface ImpactResult extends Impact {
  since: string;
  diagnostics: Diagnostic[];
}

export const impact = defineOperation(
  z.object({
    since: z
      .string()
      .min(1)
      .optional()
      .describe("The commit, branch or tag to compare with. A stream has its base by default."),
    stream: z.string().optional().describe("Compare this stream's plan, in place of the working tree's."),
  }),
  async (host, { since, stream }): Promise<ImpactResult> => {
    const project = await openProject(host);
    if (since === undefined) return impactOfStream(host, project, stream);
    const after = await loadProjectPlan(host, project, stream);
    const before = await loadPlanAt(host, project, since, after.pinned);
    refuseIncomparable(before, ` at ${since}`);
    refuseIncomparable(after, "");
    return {
      since,
      ...deriveImpact(before.plan, after.plan),
      diagnostics: [...nothingToCompare(before, after, since), ...after.diagnostics],
    };
  },
);

async function impactOfStream(host: Host, project: Project, name: string | undefined): Promise<ImpactResult> {
  const found = await findStream(host, project, name);
  if (!found) {
    const hint = "For example: bmad-swarm impact --since main";
    throw new BmadError("bad-arguments", "Outside a stream, impact needs --since <ref>.", { hint, kind: "usage" });
  }
  const after = await found.loadPlan();
  refuseIncomparable(after, "");
  const changes = deriveImpact(await found.loadBase(after.plan), after.plan);
  return { since: "the stream began", ...changes, diagnostics: after.diagnostics };
}

async function loadPlanAt(
  host: Host,
  { root, config }: Project,
  ref: string,
  pinned: StoredPlan["pinned"],
): Promise<StoredPlan> {
  const git = openGit(root, host.env);
  if (!(await findRepository(git))) {
    const hint = "Commit the plan to git; changes are measured from a commit.";
    throw new BmadError("not-a-repository", `${root} is not in a git repository.`, { hint });
  }
  const fs = await treeFileSystem(git, ref, root);
  return loadPlan(fs, root, await withExistingPaths(fs, root, { ...planOptions(config), ...pinned }));
}

/** A document that has moved since is looked for in the usual way. */
async function withExistingPaths(fs: ReadableFileSystem, root: string, options: PlanOptions): Promise<PlanOptions> {
  const paths = await Promise.all(
    Object.entries(options.paths ?? {}).map(async ([kind, path]) =>
      path && (await ifExists(fs.stat(resolve(root, path)))) ? [[kind, path] as const] : [],
    ),
  );
  return { ...options, paths: Object.fromEntries(paths.flat()) };
}
