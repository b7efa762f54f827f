import { resolve } from "node:path";
import { loadPlan, type PlanOptions, type StoredPlan } from "@bmad/artifact-store";
import { BmadError, type Diagnostic, formatDiagnostic, ifExists, type ReadableFileSystem, toError } from "@bmad/core";
import { deriveImpact, type Impact } from "@bmad/gates";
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
    refuseUnreadable(before, ` at ${since}`);
    refuseUnreadable(after, "");
    return {
      since,
      ...deriveImpact(before.plan, after.plan),
      diagnostics: [...missingPrd(before, after, since), ...after.diagnostics],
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
  refuseUnreadable(after, "");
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

/** An unread PRD would look as if every requirement had been added or removed. */
function refuseUnreadable({ plan, diagnostics }: StoredPlan, when: string): void {
  const unsettled = diagnostics.find(({ code }) => code === "no-initiative");
  if (unsettled && !when) throw toError([unsettled], { code: unsettled.code });
  const source = plan.documents.prd ?? plan.documents.spec;
  const cause = source && !source.readable && diagnostics.find(({ file = "" }) => source.files.includes(file));
  if (!cause) return;
  throw new BmadError(
    cause.code,
    `The ${source.kind === "prd" ? "PRD" : "spec"}${when} cannot be compared. ${formatDiagnostic(cause)}`,
    {
      hint: when ? "Name a commit at which it is readable." : (cause.hint ?? ""),
    },
  );
}

function missingPrd(before: StoredPlan, after: StoredPlan, since: string): Diagnostic[] {
  if (before.plan.documents.prd || before.plan.requirements.length > 0) return [];
  const file = after.plan.documents.prd?.path ?? after.plan.requirements[0]?.file;
  const [message, hint] = file
    ? [
        `${since} has no PRD, so every requirement counts as added.`,
        "If the PRD is older than that, check that git does not ignore it.",
      ]
    : [
        "There is no PRD, so there are no requirements to compare.",
        "If there is one, set artifacts.prd in swarm.yaml.",
      ];
  return [{ code: "nothing-to-compare", severity: "warning", message, file, hint }];
}
