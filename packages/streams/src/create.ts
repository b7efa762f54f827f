import { checkStreamName, type Stream } from "@bmad/artifact-store";
import { type Diagnostic, isBmadError, toDiagnostic } from "@bmad/core";
import { requirementFingerprints } from "@bmad/documents";
import { recordHistory } from "./identity.js";
import { checkRepoExists, loadTrunkPlan, type Workspace } from "./workspace.js";
import { attachWorktree, planWorktree, type WorktreePlan } from "./worktree.js";

export interface CreateStreamOptions {
  name: string;
  description?: string;
  /** If absent, the store's `createWorktree` setting decides, and the lack of git is only a warning. */
  worktree?: boolean;
}

export interface StreamResult {
  stream: Stream;
  diagnostics: Diagnostic[];
}

/** What holds for every feature of a project. */
const SHARED_DOCUMENTS = ["context", "prd", "architecture", "ux"] as const;

/** Makes a stream, or finishes making one if an earlier call was cut short. If git refuses, it leaves nothing. */
export async function createStream(workspace: Workspace, options: CreateStreamOptions): Promise<StreamResult> {
  const { studio, project } = workspace;
  const id = { project: project.name, name: options.name };
  checkStreamName(id.name);
  await checkRepoExists(project);
  const trunk = await loadTrunkPlan(workspace);
  // It may have been registered before its first commit.
  if (!project.history?.roots.length) await recordHistory(studio, workspace.git, project);

  return studio.exclusively(project.name, async () => {
    const existing = await studio.streams.find(id);
    const unfinished = existing?.pending?.action === "create" ? existing : undefined;
    const diagnostics: Diagnostic[] = [];
    // For a name that is taken, the store's refusal says more than git's would.
    const isTaken = existing?.status === "active" && !unfinished;
    const plan = isTaken ? undefined : await worktreeWanted(workspace, options, unfinished, diagnostics);
    const stream =
      unfinished ??
      (await studio.streams.create({
        ...id,
        description: options.description,
        // A namesake in the archive may have merged its evidence into the trunk, and its story 1.1 is not this one's.
        evidenceFolder: `${trunk.layout.evidence}/streams/${id.name}${existing ? `.${studio.now().getTime()}` : ""}`,
        base: requirementFingerprints(trunk.plan),
        documents: SHARED_DOCUMENTS.flatMap((kind) => trunk.plan.documents[kind]?.path ?? []),
        pending: plan && { action: "create", branch: plan.branch, path: plan.path },
      }));
    if (!plan) return { stream, diagnostics };
    try {
      return { stream: await attachWorktree(workspace, stream, plan), diagnostics };
    } catch (error) {
      // While `pending` is set, the branch may exist, and only this record shows that we made it. So it is kept.
      const left = await studio.streams.get(id);
      if (!unfinished && !left.pending && left.branch === null) await studio.streams.discard(id);
      throw error;
    }
  });
}

async function worktreeWanted(
  workspace: Workspace,
  { name, worktree }: CreateStreamOptions,
  unfinished: Stream | undefined,
  diagnostics: Diagnostic[],
): Promise<WorktreePlan | undefined> {
  if (!unfinished && !(worktree ?? (await workspace.studio.settings.read()).createWorktree)) return undefined;
  try {
    return await planWorktree(workspace, name, unfinished);
  } catch (error) {
    if (worktree || !isBmadError(error, "no-git")) throw error;
    diagnostics.push({ ...toDiagnostic(error), severity: "warning" });
    return undefined;
  }
}
