import type { Stream } from "@bmad/artifact-store";
import { type Diagnostic, isBmadError } from "@bmad/core";
import { branchTip } from "@bmad/git";
import type { StreamResult } from "./create.js";
import { findLastCommit } from "./held-commits.js";
import { requireRepository, type Workspace, withStream } from "./workspace.js";
import {
  attachBranch,
  attachWorktree,
  type BranchPlan,
  planBranch,
  planWorktree,
  type WorktreePlan,
} from "./worktree.js";

/** Makes an archived stream active. If its branch was deleted, it gets a new one that holds the same work. */
export function restoreStream(workspace: Workspace, name: string): Promise<StreamResult> {
  return withStream(workspace, name, async (found) => {
    const { streams } = workspace.studio;
    const diagnostics: Diagnostic[] = [];
    if (found.status === "active" && found.pending?.action !== "restore") return { stream: found, diagnostics };

    const plan = await planRestore(workspace, found, diagnostics);
    const path = plan && "path" in plan ? plan.path : null;
    const stream = await streams.update(found, {
      status: "active",
      outcome: undefined,
      archivedAt: undefined,
      pending: { action: "restore", branch: plan?.branch, path },
    });
    const finished = { pending: undefined };
    if (!plan) return { stream: await streams.update(stream, finished), diagnostics };
    if (!path) return { stream: await attachBranch(workspace, stream, plan, finished), diagnostics };
    return { stream: await attachWorktree(workspace, stream, { ...plan, path }), diagnostics };
  });
}

/** Plans as much as can be restored: a worktree, only the branch, or neither. A warning says what is left out. */
async function planRestore(
  workspace: Workspace,
  stream: Stream,
  diagnostics: Diagnostic[],
): Promise<WorktreePlan | BranchPlan | undefined> {
  const { git } = workspace;
  const warn = (code: string, message: string, hint?: string): undefined =>
    void diagnostics.push({ code, severity: "warning", message, hint });
  const without =
    (what: string) =>
    (error: unknown): undefined => {
      if (!isBmadError(error)) throw error;
      return warn("no-worktree", `It has no ${what}. ${error.message}`, error.hint);
    };
  if (stream.lastCommit === undefined) return undefined;
  if (!(await requireRepository(workspace).catch(without("branch")))) return undefined;

  const isKept = stream.branch !== null && (await branchTip(git, stream.branch)) !== undefined;
  if (!isKept && stream.outcome !== "merged" && !(await findLastCommit(git, stream))) {
    const hint = "Fetch that commit from a repository that has it. Then give the stream a worktree.";
    return warn("commits-gone", `It has no branch, since git lacks its last commit, ${stream.lastCommit}.`, hint);
  }
  const branch = await planBranch(workspace, stream.name, stream).catch(without("branch"));
  if (!branch || isKept) return branch;
  return (await planWorktree(workspace, stream.name, stream).catch(without("worktree"))) ?? branch;
}
