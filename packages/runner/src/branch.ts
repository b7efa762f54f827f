import { BmadError } from "@bmad/core";
import { listWorktrees, moveBranch } from "@bmad/git";
import type { Site } from "./site.js";

export async function checkoutOf({ git }: Site, branch: string): Promise<string | undefined> {
  return (await listWorktrees(git)).find((worktree) => worktree.branch === branch)?.path;
}

/** Moves a run's branch, unless someone has moved it meanwhile or has it checked out. */
export async function advanceBranch(site: Site, branch: string, to: string, from: string | undefined): Promise<void> {
  const checkout = await checkoutOf(site, branch);
  if (checkout !== undefined) {
    throw new BmadError("branch-checked-out", `${branch} is checked out in ${checkout}, so the run cannot move it.`, {
      hint: "Switch that checkout to another branch, then run `bmad-swarm resume`.",
      kind: "conflict",
    });
  }
  await moveBranch(site.git, branch, to, from);
}
