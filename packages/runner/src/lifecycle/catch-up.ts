import { BmadError } from "@bmad/core";
import { forkPoint, isAncestor, mergeBase } from "@bmad/git";
import type { Site } from "../site.js";
import type { Commands } from "../state/spec.js";
import type { Watch, Worker } from "../worker/jobs.js";
import { isTakenIn } from "./lane.js";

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
  site: Site,
  worker: Worker,
  watch: Watch,
  { branch, tip, base, head, commands }: CatchUp,
): Promise<string> {
  if (head === undefined) return tip;
  await refuseDropped(site, { branch, tip, base, head });
  if (await isAncestor(site.git, head, tip)) return tip;
  const theirs = base ?? "HEAD";
  const workspace = "catch-up";
  const job = { workspace, tip, work: { base: head, commit: head }, keepHistory: true, files: [], commands };
  const log = { task: workspace, attempt: 1, step: "merge" } as const;
  const result = await worker
    .merge({ ...job, log, message: `Merge ${theirs} into ${branch}` }, watch)
    .finally(() => worker.release(workspace));
  if (result.outcome === "merged") return result.commit;
  const [code, problem] =
    result.outcome === "conflict"
      ? ["branches-conflict", `they conflict in ${result.paths.join(", ")}.`]
      : ["merged-tests-fail", `they fail together. ${result.reason}\n${result.output.trimEnd()}`];
  const unrelated = (await mergeBase(site.git, head, tip)) === undefined ? "--allow-unrelated-histories " : "";
  throw new BmadError(code, `${theirs} has moved since ${branch} was cut from it, and ${problem}`, {
    hint: `Merge them yourself with \`git merge ${unrelated}${branch}\`, or give the run's work up with \`git branch -D ${branch}\`.`,
  });
}

/** A merge would bring back what the user has since reset, amended or rebased away, which may be a leaked secret. */
async function refuseDropped(
  { git }: Site,
  { branch, tip, base, head }: Omit<CatchUp, "commands"> & { head: string },
): Promise<void> {
  const fork = await forkPoint(git, base === null ? "HEAD" : `refs/heads/${base}`, tip);
  if (fork === undefined || fork === head) return;
  const theirs = ["--no-merges", "--invert-grep", "--grep=^Swarm-Run: ", `${head}..${fork}`];
  const dropped = (await git.run(["rev-list", "--max-count=1", ...theirs])).slice(0, 12);
  if (dropped === "" || (await isTakenIn(git, head, dropped))) return;
  const onto = base ?? head.slice(0, 12);
  throw new BmadError("history-rewritten", `${branch} is built on commit ${dropped}, which ${onto} no longer has.`, {
    hint: `Move the work with \`git rebase --onto ${onto} ${dropped} ${branch}\`, go back with \`git checkout ${onto}\`, and run this again. Or give the work up with \`git branch -D ${branch}\`.`,
    kind: "conflict",
  });
}
