import type { Stream } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { branchTip, commitTree, isAncestor, listWorktrees, moveBranch, trialMerge, withIdentity } from "@bmad/git";
import { landingOf } from "./landing.js";
import { findTrunk, type Workspace } from "./workspace.js";

/**
 * Resolves to the trunk's name. The merge is made in memory and the trunk only moves forward to it, so that no
 * checkout is ever left in the middle of one.
 */
export async function mergeIntoTrunk(workspace: Workspace, stream: Stream): Promise<string> {
  const { git } = workspace;
  const { branch: trunk, commit } = await findTrunk(workspace, stream);
  const tip = stream.branch && (await branchTip(git, stream.branch));
  if (!trunk || !tip) {
    throw new BmadError(
      "no-trunk",
      tip ? `There is no branch to merge ${stream.branch} into.` : "The stream has no branch to merge.",
      {
        kind: "conflict",
        hint: tip ? "Check out the trunk." : "Give the stream a worktree first, which makes its branch.",
      },
    );
  }
  if ((await landingOf(git, stream, commit, tip)) === "reverted" && (await isAncestor(git, tip, commit))) {
    throw new BmadError(
      "merge-reverted",
      `${trunk} has reverted ${stream.branch}, so to merge it again would do nothing.`,
      {
        kind: "conflict",
        hint: `Nothing was changed. Revert that revert on ${trunk}, and archive again.`,
      },
    );
  }
  const { tree, conflicts } = await trialMerge(git, commit, tip);
  if (conflicts.length > 0) {
    throw new BmadError("merge-conflict", `${stream.branch} conflicts with ${trunk} in ${conflicts.join(", ")}.`, {
      kind: "conflict",
      hint: `Nothing was changed. Merge ${trunk} in the stream's worktree, resolve the conflicts there, and archive again.`,
    });
  }
  const merged = (await isAncestor(git, commit, tip))
    ? tip
    : await commitTree(await withIdentity(git, "bmad-swarm"), tree, {
        parents: [commit, tip],
        message: `Merge stream ${stream.name}`,
      });

  const checkout = (await listWorktrees(git)).find(({ branch }) => branch === trunk);
  if (checkout) {
    await git
      .at(checkout.path)
      .run(["merge", "--quiet", "--ff-only", "--no-overwrite-ignore", "--no-autostash", merged]);
  } else await moveBranch(git, trunk, merged, commit);
  return trunk;
}
