import { branchTip, commitTree, deleteBranch, mergeBase, moveBranch } from "@bmad/git";
import type { PlanTask } from "@bmad/planner";
import { checkoutOf } from "./branch.js";
import type { Run } from "./run.js";
import type { Facts } from "./state/events.js";

/** Puts unfinished work on a branch of its own, where the user can find it. */
export async function keepWork(run: Run, task: PlanTask, facts: Facts): Promise<void> {
  const { base, commit } = { ...run.recordOf(task).facts, ...facts };
  if (commit === undefined || commit === base) return;
  const name = `swarm/${run.spec.id}-${task.id.replace(/[^\p{L}\p{N}.-]|\.(?=\.|$|lock$)/gu, "_")}`;
  for (let count = 1; ; count++) {
    const branch = count === 1 ? name : `${name}-${count}`;
    const tip = await branchTip(run.site.git, branch);
    if (tip !== undefined && tip !== commit && !(await isOurs(run, task, branch, tip))) continue;
    // The journal comes first, so that a crash cannot make our commit look like the user's.
    await run.record({ type: "work-kept", task: task.id, branch, commit });
    return moveBranch(run.site.git, branch, commit, tip);
  }
}

/** Deletes the branch of a task that is done, unless the user has made it their own. */
export async function dropKeptWork(run: Run, task: PlanTask): Promise<void> {
  const { branch } = run.recordOf(task);
  const tip = branch && (await branchTip(run.site.git, branch));
  if (branch && tip && (await isOurs(run, task, branch, tip))) await deleteBranch(run.site.git, branch);
}

/** What the user has committed on the task's branch becomes its work, and is judged as an agent's would be. */
export async function adoptRepairs(run: Run, task: PlanTask): Promise<void> {
  const { git } = run.site;
  const { branch, kept } = run.recordOf(task);
  const tip = branch && task.kind !== "approval" && (await branchTip(git, branch));
  const base = tip && !kept.includes(tip) && (await mergeBase(git, tip, run.tip));
  if (!base) return;
  const commit = await commitTree(git, `${tip}^{tree}`, { parents: [base], message: `Work on ${task.id}` });
  await run.record({ type: "work-adopted", task: task.id, facts: { base, commit, restore: [], rebase: false } });
}

/**
 * An agent can check out the run's branch and commit there, past every gate. Such commits are moved to a branch of their
 * own, unless someone still has the branch checked out. True if any were.
 */
export async function setAsideStrays(run: Run): Promise<boolean> {
  const { site, spec, state } = run;
  const tip = await branchTip(site.git, spec.branch);
  if (tip === undefined || tip === run.tip) return false;
  const isTested = Object.values(state.records).some(({ facts }) => facts.landing === tip);
  if (isTested || (await checkoutOf(site, spec.branch)) !== undefined) return false;
  const aside = `swarm/${spec.id}-stray-${tip.slice(0, 7)}`;
  await moveBranch(site.git, aside, tip, await branchTip(site.git, aside));
  await moveBranch(site.git, spec.branch, run.tip, tip);
  run.runner.onNotice?.(`${spec.branch} was moved past the run's gates, and is put back. What it held is on ${aside}.`);
  return true;
}

async function isOurs(run: Run, task: PlanTask, branch: string, tip: string): Promise<boolean> {
  return run.recordOf(task).kept.includes(tip) && (await checkoutOf(run.site, branch)) === undefined;
}
