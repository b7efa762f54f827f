import { readFile, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { Stream, Studio, StudioProject } from "@bmad/artifact-store";
import { BmadError, ifExists, throwIfMachineFault } from "@bmad/core";
import { branchTip, type Git, isAncestor, type Repository, resolveCommit } from "@bmad/git";
import { findLastCommit, HELD_REFS, holdRecordedCommits } from "./held-commits.js";

/** Links the streams' worktrees to the repository, which has moved, or is a copy of `original`. */
export async function relinkWorktrees(
  studio: Studio,
  repository: Repository,
  project: StudioProject,
  original?: Repository,
): Promise<void> {
  for (const stream of (await studio.streams.list({ project: project.name })).streams) {
    const path = await placeOfWorktree(stream, repository);
    const linked = path && (await gitFolderOf(path));
    if (!path || !linked) continue;
    const own = counterpart(repository, linked);
    const isOurs = (original && linked === counterpart(original, linked)) || !(await ifExists(stat(linked)));
    if (!isOurs || !(await ifExists(stat(own)))) continue;
    // `git worktree repair` would take the user's other worktrees from the original too.
    await writeFile(join(own, "gitdir"), `${join(path, ".git")}\n`);
    await writeFile(join(path, ".git"), `gitdir: ${own}\n`);
    if (path !== stream.worktree) await studio.streams.update(stream, { worktree: path });
  }
}

/** Brings the streams' commits from the project's repository to a copy or a clone, or throws before it changes anything. */
export async function carryStreams(streams: Stream[], from: Git, to: Git, repository: Repository): Promise<void> {
  const refspecs = [`${HELD_REFS}/*:${HELD_REFS}/*`];
  for (const { name, branch, worktree } of streams) {
    const tip = branch && (await branchTip(from, branch));
    if (!branch || !tip) continue;
    const there = await branchTip(to, branch);
    const linked = worktree && (await gitFolderOf(worktree));
    const canFollow = linked
      ? there === tip && (await headIn(counterpart(repository, linked))) === (await headIn(linked))
      : !there || ((await resolveCommit(to, tip)) !== undefined && (await isAncestor(to, tip, there)));
    if (!canFollow) {
      throw new BmadError("stream-left-behind", `${to.cwd} does not have the stream "${name}" as it is now.`, {
        kind: "conflict",
        hint: `Nothing was changed. Copy the repository again; or remove the stream's worktree, and run there: \`git fetch ${from.cwd} ${branch}:${branch}\`.`,
      });
    }
    if (!there) refspecs.push(`refs/heads/${branch}:refs/heads/${branch}`);
  }
  await holdRecordedCommits(from, streams);
  const source = await from.run(["rev-parse", "--absolute-git-dir"]);
  await to.run([
    "fetch",
    "--quiet",
    "--no-tags",
    "--no-recurse-submodules",
    "--no-prune",
    "--no-write-fetch-head",
    source,
    ...new Set(refspecs),
  ]);
}

/** For a project whose old folder is gone, so that nothing can be fetched from it. */
export async function checkCommitsArePresent(streams: Stream[], git: Git): Promise<void> {
  for (const stream of streams) {
    const { name, lastCommit, outcome, folder } = stream;
    if (!lastCommit || outcome === "merged" || (await findLastCommit(git, stream))) continue;
    throw new BmadError(
      "stream-left-behind",
      `${git.cwd} lacks ${lastCommit}, the last commit of the stream "${name}".`,
      {
        kind: "conflict",
        hint: `Nothing was changed. Give the folder that the project has moved to. If that is lost, delete \`lastCommit\` from ${join(folder, "stream.json")}.`,
      },
    );
  }
}

/** A worktree went along with the repository and is still beside it, or stayed where it was. */
async function placeOfWorktree({ worktree }: Stream, { root }: Repository): Promise<string | undefined> {
  if (worktree === null) return undefined;
  const beside = join(dirname(root), basename(worktree));
  const [old, other] = await Promise.all([gitFolderOf(worktree), gitFolderOf(beside)]);
  const isLeftOver = other !== undefined && !(await ifExists(stat(other)));
  return (old === undefined ? isLeftOver : other === old) ? beside : worktree;
}

/** Where a linked worktree says that git keeps its HEAD and its index. */
async function gitFolderOf(worktree: string): Promise<string | undefined> {
  const link = (await readFile(join(worktree, ".git"), "utf8").catch(throwIfMachineFault)) ?? "";
  const target = /^gitdir: (.+)/.exec(link)?.[1];
  return target && resolve(worktree, target);
}

function counterpart({ commonDir }: Repository, gitFolder: string): string {
  return join(commonDir, "worktrees", basename(gitFolder));
}

function headIn(gitFolder: string): Promise<string | undefined> {
  return ifExists(readFile(join(gitFolder, "HEAD"), "utf8"));
}
