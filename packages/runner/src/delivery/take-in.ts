import { BmadError } from "@bmad/core";
import { fetchBranch, type Git, isAncestor, mergeBase, resolveCommit, trialMerge } from "@bmad/git";
import type { Run } from "../driver/run.js";
import type { Publication } from "../engine/publication.js";
import { shortHash } from "../repo.js";
import { joinTested } from "./catch-up.js";
import type { Remote } from "./remote.js";

/**
 * Merges what others have pushed into the run's branch, so that our push overwrites nothing. Gives the branch's remote
 * name.
 */
export async function takeInPushed(run: Run, { target }: Remote, known: Publication): Promise<string> {
  const { git, commonDir } = run.repo;
  const { tip } = run.state;
  const name = known.branch ?? run.spec.branch;
  const theirs = await fetchBranch(git, target, name);
  if (theirs === undefined) return name;
  const there = `${target.remote}/${name}`;
  if (known.pushed === undefined && !(await sharesWork(run, theirs, `refs/remotes/${target.remote}/${target.base}`))) {
    // Two people can start a run in the same second.
    return `${name}-${shortHash(commonDir)}`;
  }

  const isRewritten = known.pushed !== undefined && !(await holds(git, theirs, known.pushed));
  const holdsDropped = isRewritten && (await holds(git, tip, known.pushed));
  if (!holdsDropped && (await isAncestor(git, theirs, tip))) return name;
  if (holdsDropped && known.pushed !== tip) {
    // A merge would bring back what they took out.
    throw new BmadError(
      "remote-rewritten",
      `Someone has rewritten ${there}, and ${run.spec.branch} has work that is not there.`,
      {
        hint: `Move it with \`git rebase --onto ${there} ${known.pushed?.slice(0, 12)} ${run.spec.branch}\`, go back with \`git checkout ${run.spec.base}\`, and run this again.`,
        kind: "conflict",
      },
    );
  }
  const joined = await join(run, { tip: holdsDropped ? theirs : tip, head: theirs, theirs: there });
  if ("code" in joined) {
    throw new BmadError(joined.code, `Someone has pushed to ${there}, and ${joined.problem}`, {
      hint: `Mend that on ${there}, or merge it into ${run.spec.branch} yourself. Then run this again.`,
    });
  }
  await run.moveBranch(joined.commit);
  await run.record({ type: "published", publication: { ...known, branch: name, pushed: theirs } });
  run.context.onNotice?.(`Took in what was pushed to ${there}.`);
  return name;
}

/** A forge cannot settle the sprint file, so where it would find a conflict or `isWanted`, we merge the base in. */
export async function takeInBase(run: Run, { target }: Remote, isWanted: boolean): Promise<void> {
  const { tip } = run.state;
  const head = await fetchBranch(run.repo.git, target, target.base);
  if (head === undefined || (await isAncestor(run.repo.git, head, tip))) return;
  if (!isWanted && (await trialMerge(run.repo.git, tip, head)).conflicts.length === 0) return;
  const theirs = `${target.remote}/${target.base}`;
  const joined = await join(run, { tip, head, theirs });
  if ("commit" in joined) await run.moveBranch(joined.commit);
  else await run.record({ type: "warned", text: `${theirs} has moved on, and ${joined.problem.split("\n", 1)[0]}` });
}

export function join(run: Run, sides: { tip: string; head: string; theirs: string }): ReturnType<typeof joinTested> {
  const commands = run.spec.greenfield ? {} : run.spec.settings;
  return joinTested(run.context, run.scope("catch-up", "merge"), { ...run.spec, ...sides, commands });
}

/** Whether a branch of our name holds some of our own commits, and so is not a stranger's. */
async function sharesWork({ repo: { git }, state }: Run, theirs: string, base: string): Promise<boolean> {
  const [shared, baseTip] = await Promise.all([mergeBase(git, state.tip, theirs), resolveCommit(git, base)]);
  if (shared === theirs) return true;
  return shared !== undefined && baseTip !== undefined && !(await isAncestor(git, shared, baseTip));
}

/** An old commit that no branch holds any more may have been pruned. */
async function holds(git: Git, tip: string, commit: string | undefined): Promise<boolean> {
  return commit !== undefined && (await resolveCommit(git, commit)) !== undefined && isAncestor(git, commit, tip);
}
