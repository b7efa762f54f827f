import { BmadError } from "@bmad/core";
import { isAncestor } from "@bmad/git";
import type { Site } from "../site.js";
import type { Commands } from "../state/spec.js";
import type { Watch, Worker } from "../worker/jobs.js";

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
  if (head === undefined || (await isAncestor(site.git, head, tip))) return tip;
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
  throw new BmadError(code, `${theirs} has moved since ${branch} was cut from it, and ${problem}`, {
    hint: `Merge them yourself with \`git merge ${branch}\`, or give the run's work up with \`git branch -D ${branch}\`.`,
  });
}
