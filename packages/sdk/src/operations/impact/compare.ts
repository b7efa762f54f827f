import { resolve } from "node:path";
import { loadPlan, type PlanOptions, type StoredPlan } from "@bmad/artifact-store";
import { BmadError, type Diagnostic, ifExists, type ReadableFileSystem } from "@bmad/core";
import { deriveImpact, type Impact, nothingToCompare, refuseIncomparable } from "@bmad/gates";
import { findRepository, openGit, treeFileSystem } from "@bmad/git";
import { planOptions } from "../../config/plan-options.js";
import type { Context } from "../../context/context.js";
import type { Host } from "../../context/host.js";
import type { Project } from "../../context/project.js";

export interface ImpactResult extends Impact {
  since: string;
  diagnostics: Diagnostic[];
}

export async function impactSince({ host, project, stored: after }: Context, since: string): Promise<ImpactResult> {
  const before = await loadPlanAt(host, project, since, after.pinned);
  refuseIncomparable(before, ` at ${since}`);
  refuseIncomparable(after, "");
  return {
    since,
    ...deriveImpact(before.plan, after.plan),
    diagnostics: [...nothingToCompare(before, after, since), ...after.diagnostics],
  };
}

export async function impactOfStream({ stream, stored: after }: Context): Promise<ImpactResult> {
  if (!stream) {
    const hint = "For example: bmad-swarm impact --since main";
    throw new BmadError("bad-arguments", "Outside a stream, impact needs --since <ref>.", { hint, kind: "usage" });
  }
  refuseIncomparable(after, "");
  const changes = deriveImpact(await stream.loadBase(after.plan), after.plan);
  return { since: "the stream began", ...changes, diagnostics: after.diagnostics };
}

export async function loadPlanAt(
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
