import { BmadError, isBmadError } from "@bmad/core";
import { currentBranch } from "@bmad/git";
import { checkoutOf } from "../driver/branch.js";
import type { Run } from "../driver/run.js";
import type { Commands } from "../engine/spec.js";
import { hasLanded, headOf, waitingTip } from "../history/waiting.js";
import { catchUp, problemOf } from "./catch-up.js";

/**
 * The only place where the user's branch moves: forward only, to a tested commit, and never over their uncommitted
 * edits.
 */
export async function fastForward(run: Run): Promise<void> {
  try {
    await moveBase(run);
    await run.record({ type: "merged", commit: run.state.tip });
  } catch (error) {
    if (!isBmadError(error) || run.context.signal?.aborted) throw error;
    await run.record({ type: "merge-refused", reason: `${error.message}\n${error.hint}` });
  }
}

async function moveBase(run: Run): Promise<void> {
  const { repo, spec } = run;
  const { tip } = run.state;
  const head = await headOf(repo, spec);
  if (head !== undefined && (await waitingTip(repo, run.state, head)) === undefined) {
    if (await hasLanded(repo, run.state, head, tip)) return;
    throw new BmadError("merge-refused", `${spec.base ?? "HEAD"} had this work, and you have taken it off again.`, {
      hint: `To have it back, run \`git merge ${spec.branch}\`.`,
    });
  }
  const commands: Commands = spec.greenfield ? {} : spec.settings;
  const scope = run.scope("catch-up", "merge");
  const tested = await catchUp(run.context, scope, { ...spec, tip, head, commands });
  const problem =
    tested === tip && run.state.movedByUser
      ? await problemOf(run.context, scope, { ...spec, commands, head: head ?? spec.start, commit: tip })
      : undefined;
  if (problem !== undefined) {
    throw new BmadError("merged-tests-fail", `${spec.branch} fails as you have left it. ${problem}`, {
      hint: "Mend it there, then run `bmad-swarm resume --merge`.",
    });
  }
  await run.moveBranch(tested);
  run.context.signal?.throwIfAborted();

  const isHere = ((await currentBranch(repo.git)) ?? null) === spec.base;
  const checkout = isHere ? repo.git.cwd : spec.base && (await checkoutOf(repo, spec.base));
  if (!checkout && !spec.base) {
    throw refusal("The commit that the run was cut from is no longer checked out.", spec.branch);
  }
  // Unlike `update-ref`, a fetch will not move a branch that is in the middle of a rebase.
  const fetch = ["fetch", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc"];
  const result = checkout
    ? await repo.git
        .at(checkout)
        .attempt(["merge", "--quiet", "--ff-only", "--no-autostash", "--no-overwrite-ignore", tested])
    : await repo.git.attempt([...fetch, ".", `${tested}:refs/heads/${spec.base}`]);
  if (result.exitCode !== 0) {
    throw refusal(result.stderr.replace(/^(error|fatal): /, "").replace(/\n(Please|Aborting).*/g, ""), spec.branch);
  }
}

function refusal(message: string, branch: string): BmadError {
  return new BmadError("merge-refused", message, {
    hint: `Commit or move what is in the way, then run \`bmad-swarm resume --merge\` or \`git merge ${branch}\`.`,
  });
}
