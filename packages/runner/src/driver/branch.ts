import { BmadError } from "@bmad/core";
import { branchTip, listWorktrees, moveBranch } from "@bmad/git";
import type { EngineState } from "../engine/state.js";
import type { Repo } from "../repo.js";
import type { Context } from "./context.js";

interface BranchOwner {
  context: Context;
  state: EngineState;
}

export async function checkoutOf({ git }: Repo, branch: string): Promise<string | undefined> {
  return (await listWorktrees(git)).find((worktree) => worktree.branch === branch)?.path;
}

/** Moves a run's branch, unless someone has it checked out. */
export async function advanceBranch(run: BranchOwner, to: string, from: string | undefined): Promise<void> {
  const { repo } = run.context;
  const { branch } = run.state.spec;
  const checkout = await checkoutOf(repo, branch);
  if (checkout !== undefined) {
    throw new BmadError("branch-checked-out", `${branch} is checked out in ${checkout}, so the run cannot move it.`, {
      hint: "Switch that checkout to another branch, then run `bmad-swarm resume`.",
      kind: "conflict",
    });
  }
  await moveBranch(repo.git, branch, to, from).catch(async (error: unknown) => {
    if (!(await setAsideStrays(run))) throw error;
    await moveBranch(repo.git, branch, to, from);
  });
}

/**
 * Commits that are made on the branch while the run goes on have passed no gate. They are moved to a branch of their
 * own, unless someone still has the branch checked out. True if any were.
 */
export async function setAsideStrays({ context, state }: BranchOwner): Promise<boolean> {
  const { repo, onNotice } = context;
  const { id, branch } = state.spec;
  const tip = await branchTip(repo.git, branch);
  if (tip === undefined || tip === state.tip) return false;
  const isTested = Object.values(state.records).some(({ landing }) => landing === tip);
  if (isTested || (await checkoutOf(repo, branch)) !== undefined) return false;
  const aside = `swarm/${id}-stray-${tip.slice(0, 7)}`;
  await moveBranch(repo.git, aside, tip, await branchTip(repo.git, aside));
  await moveBranch(repo.git, branch, state.tip, tip);
  onNotice?.(`${branch} was moved past the run's gates, and is put back. What it held is on ${aside}.`);
  return true;
}
