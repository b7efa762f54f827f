import { BmadError, isBmadError } from "@bmad/core";
import { currentBranch } from "@bmad/git";
import { advanceBranch, checkoutOf } from "../branch.js";
import type { Run } from "../run.js";
import { catchUp } from "./catch-up.js";
import { headOf, unmergedTip } from "./lane.js";

/** The one time that the user's branch moves: forward only, to a commit that was tested, and past no edit of theirs. */
export async function handOver(run: Run): Promise<void> {
  try {
    await fastForward(run);
    await run.record({ type: "merged", commit: run.tip });
  } catch (error) {
    if (!isBmadError(error) || run.signal.aborted) throw error;
    await run.record({ type: "merge-refused", reason: `${error.message}\n${error.hint}` });
  }
}

async function fastForward(run: Run): Promise<void> {
  const { site, spec } = run;
  const head = await headOf(site, spec);
  if ((await unmergedTip(site, spec.branch, head)) === undefined) return;
  const commands = spec.greenfield ? {} : spec.settings;
  const tested = await catchUp(site, run.worker, run.watch("catch-up"), { ...spec, tip: run.tip, head, commands });
  if (tested !== run.tip) await advanceBranch(site, spec.branch, tested, run.tip);
  run.tip = tested;

  const isHere = ((await currentBranch(site.git)) ?? null) === spec.base;
  const checkout = isHere ? site.git.cwd : spec.base && (await checkoutOf(site, spec.base));
  if (!checkout && !spec.base) {
    throw refusal("The commit that the run was cut from is no longer checked out.", spec.branch);
  }
  // Unlike `update-ref`, a fetch will not move a branch that is in the middle of a rebase.
  const fetch = ["fetch", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc"];
  const result = checkout
    ? await site.git
        .at(checkout)
        .attempt(["merge", "--quiet", "--ff-only", "--no-autostash", "--no-overwrite-ignore", tested])
    : await site.git.attempt([...fetch, ".", `${tested}:refs/heads/${spec.base}`]);
  if (result.exitCode !== 0) {
    throw refusal(result.stderr.replace(/^(error|fatal): /, "").replace(/\n(Please|Aborting).*/g, ""), spec.branch);
  }
}

function refusal(message: string, branch: string): BmadError {
  return new BmadError("merge-refused", message, {
    hint: `Commit or move what is in the way, then run \`bmad-swarm resume --merge\` or \`git merge ${branch}\`.`,
  });
}
