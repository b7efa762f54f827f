import { stat } from "node:fs/promises";
import type { Stream, Studio } from "@bmad/artifact-store";
import { ifExists, isBmadError } from "@bmad/core";
import { type Git, listWorktrees } from "@bmad/git";

/** The stream, with its worktree's new place if git has moved that. It runs git only if the folder is missing. */
export async function followWorktree({ studio, git }: { studio: Studio; git: Git }, stream: Stream): Promise<Stream> {
  if (!(await hasLostWorktree(stream))) return stream;
  const worktrees = await listWorktrees(git).catch((error: unknown) => {
    if (!isBmadError(error)) throw error;
    return [];
  });
  // The first is the repository's main checkout.
  const moved = worktrees.slice(1).find(({ branch }) => branch === stream.branch);
  return moved && (await ifExists(stat(moved.path))) ? studio.streams.update(stream, { worktree: moved.path }) : stream;
}

export async function hasLostWorktree({ worktree }: Stream): Promise<boolean> {
  return worktree !== null && !(await ifExists(stat(worktree)));
}
