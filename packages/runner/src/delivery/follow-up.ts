// A pull request can be merged while a fix for it is being made. That fix then gets a pull request of its own.
import { BmadError } from "@bmad/core";
import type { Pull } from "@bmad/forge";
import { commitTree, fetchBranch, fetchPullHead, isAncestor, mergeBase, type PushTarget } from "@bmad/git";
import type { PlanTask } from "@bmad/planner";
import { makeCommit, subjectOf } from "../driver/commits.js";
import type { Run } from "../driver/run.js";
import { isRevision } from "../engine/kinds.js";
import { recordOf } from "../engine/state.js";
import { WAIVER_TRAILER } from "../gates/waivers.js";
import { join } from "./take-in.js";

/** Moves what the merged `pull` lacks onto the base, under a new name. Resolves to whether there is any such work. */
export async function moveUnmerged(run: Run, target: PushTarget, pull: Pull): Promise<boolean> {
  const { git } = run.repo;
  const { tip, publication = {} } = run.state;
  // This is recorded last, so the work has been moved already and only the new pull request is missing.
  if (publication.follows?.url === pull.url) return true;
  const from = await lastMerged(run, target, pull);
  const base = await fetchBranch(git, target, target.base);
  if (from === tip || base === undefined) return false;

  const [late, delivered]: [PlanTask[], string[]] = [[], []];
  for (const task of run.state.tasks.filter(({ id }) => run.state.progress[id] === "done")) {
    const { landing } = recordOf(run.state, task.id);
    if (landing && !(await isAncestor(git, landing, from))) late.push(task);
    else delivered.push(task.id);
  }
  const [first] = late;
  if (!first) return false;

  // After a squash, git cannot tell that the base has our work up to `from`. The second parent says so.
  const treeOf = (commit: string): Promise<string> => git.run(["rev-parse", `${commit}^{tree}`]);
  const head = await commitTree(git, await treeOf(base), { parents: [base, from], message: "The base" });
  const there = `${target.remote}/${target.base}`;
  const joined = await join(run, { tip, head, theirs: there });
  if ("code" in joined) {
    throw new BmadError(joined.code, `${pull.url} was merged without the last fix. With ${there}, ${joined.problem}`, {
      hint: `The fix is in commit ${tip.slice(0, 12)}. Take it with \`git cherry-pick\`, then \`bmad-swarm discard\`.`,
    });
  }
  const tree = await treeOf(joined.commit);
  if (tree === (await treeOf(base))) return false;
  const trailers = [`Swarm-Run: ${run.spec.id}`, ...late.map(({ id }) => `Swarm-Task: ${id}`)];
  // A run asks no new test of a review's fix, and by itself the fix would fail `prove` in CI.
  if (late.every(isRevision)) trailers.push(`${WAIVER_TRAILER}: It answers the review of a merged pull request.`);
  const subject = subjectOf(first, run.spec.intent, true);
  const landing = await makeCommit(run.context, tree, { parents: [base], subject, trailers });
  await run.moveBranch(landing);
  const follows = { url: pull.url, run: run.spec.id, delivered };
  await run.record(...late.map(({ id }) => ({ type: "noted", task: id, update: { landing } }) as const), {
    type: "published",
    publication: { follows, branch: `${run.spec.branch}-after-${pull.number}`, pushed: base },
  });
  return true;
}

/**
 * The last of our commits that the merged pull request covered. Commits that a reviewer removed from it are not brought
 * back.
 */
async function lastMerged({ repo: { git }, state, spec }: Run, target: PushTarget, pull: Pull): Promise<string> {
  const { tip, publication: { branch = spec.branch, pushed = tip } = {} } = state;
  // Gitea's API gives the branch's tip for a merged pull request's, even if that came later.
  const merged = (await fetchPullHead(git, target, pull.number)) ?? pull.head;
  if (await isAncestor(git, tip, merged)) return tip;
  const there = await fetchBranch(git, target, branch);
  const wasLate = there !== undefined && (await isAncestor(git, there, tip)) && !(await isAncestor(git, there, merged));
  return (wasLate && (await mergeBase(git, merged, tip))) || pushed;
}
