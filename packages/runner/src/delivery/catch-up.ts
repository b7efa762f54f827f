import { BmadError } from "@bmad/core";
import { isAncestor, mergeBase } from "@bmad/git";
import { makeCommit } from "../driver/branch.js";
import { type Context, type JobScope, runUntilBelieved } from "../driver/context.js";
import type { Commands } from "../engine/spec.js";
import { isTakenIn, lastTaken } from "../history/waiting.js";
import type { Site } from "../site.js";

export interface CatchUp {
  branch: string;
  tip: string;
  base: string | null;
  /** Where the user's branch is now. */
  head: string | undefined;
  commands: Commands;
}

/** A tested commit that holds both the run's branch and what the user has committed since. It moves no branch. */
export async function catchUp(
  context: Context,
  scope: JobScope,
  { branch, tip, base, head, commands }: CatchUp,
): Promise<string> {
  const { site, executor } = context;
  if (head === undefined) return tip;
  await refuseDropped(site, { branch, tip, base, head });
  if (await isAncestor(site.git, head, tip)) return tip;
  const theirs = base ?? "HEAD";
  const { tree, conflicts } = await executor.combine({ ...scope.job, ours: tip, theirs: head }, scope.watch);
  let [code, problem] = ["branches-conflict", `they conflict in ${conflicts.join(", ")}.`];
  if (conflicts.length === 0) {
    const commit = (await isAncestor(site.git, tip, head))
      ? head
      : await makeCommit(context, tree, { parents: [tip, head], message: `Merge ${theirs} into ${branch}` });
    const { setup, test: command } = commands;
    const result =
      command === undefined
        ? undefined
        : await runUntilBelieved(context, scope, { label: "The tests", commit, setup, command });
    if (result?.failure === undefined) return commit;
    [code, problem] = ["merged-tests-fail", `they fail together. ${result.failure}\n${result.output.trimEnd()}`];
  }
  const unrelated = (await mergeBase(site.git, head, tip)) === undefined ? "--allow-unrelated-histories " : "";
  throw new BmadError(code, `${theirs} has moved since ${branch} was cut from it, and ${problem}`, {
    hint: `Merge them yourself with \`git merge ${unrelated}${branch}\`, or give the run's work up with \`bmad-swarm discard\`.`,
  });
}

/** A merge would bring back what the user has since reset, amended or rebased away, which may be a leaked secret. */
async function refuseDropped(
  site: Site,
  { branch, tip, base, head }: Omit<CatchUp, "commands"> & { head: string },
): Promise<void> {
  const { git } = site;
  const fork = await lastTaken(site, { base }, tip);
  if (fork === undefined || fork === head) return;
  const theirs = ["--no-merges", `${head}..${fork}`];
  const dropped = (await git.run(["rev-list", "--max-count=1", ...theirs])).slice(0, 12);
  if (dropped === "" || (await isTakenIn(git, head, dropped))) return;
  const onto = base ?? head.slice(0, 12);
  throw new BmadError("history-rewritten", `${branch} is built on commit ${dropped}, which ${onto} no longer has.`, {
    hint: `Move the work with \`git rebase --onto ${onto} ${dropped} ${branch}\`, go back with \`git checkout ${onto}\`, and run this again. Or give the work up with \`bmad-swarm discard\`.`,
    kind: "conflict",
  });
}
