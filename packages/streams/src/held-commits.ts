import type { Stream } from "@bmad/artifact-store";
import { type Git, resolveCommit } from "@bmad/git";

/** A ref here keeps `git gc` from a stream's commits while no branch does. Each is named by its commit, and never moves. */
export const HELD_REFS = "refs/bmad-swarm/streams";

export async function holdCommit(git: Git, { name }: Stream, commit: string): Promise<void> {
  await git.run(["update-ref", `${HELD_REFS}/${name}-${commit}`, commit]);
}

/** The stream's last commit, if it records one and git has it. */
export async function findLastCommit(git: Git, { lastCommit }: Stream): Promise<string | undefined> {
  return lastCommit && resolveCommit(git, lastCommit);
}

/** Earlier releases recorded an archived stream's commit and held it by nothing. */
export async function holdRecordedCommits(git: Git, streams: Stream[]): Promise<void> {
  for (const stream of streams) {
    const commit = await findLastCommit(git, stream);
    if (commit) await holdCommit(git, stream, commit);
  }
}
