import type { Git } from "@bmad/git";

/** A task's id as part of a ref's name. */
export function refName(task: string): string {
  return task.replace(/[^\p{L}\p{N}.-]|\.(?=\.|$|lock$)/gu, "_");
}

/** Keeps a task's work from git's collector for as long as the run goes on, or lies killed. */
export async function holdWork(git: Git, run: string, task: string, commit: string): Promise<void> {
  await git.run(["update-ref", `refs/swarm/work/${run}/${refName(task)}`, commit]);
}

export async function releaseWork(git: Git, run: string): Promise<void> {
  const input = await git.run(["for-each-ref", "--format=delete %(refname)", `refs/swarm/work/${run}/`]);
  if (input !== "") await git.run(["update-ref", "--stdin"], { input: `${input}\n` });
}
