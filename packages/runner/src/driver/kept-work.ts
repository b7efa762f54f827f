import { branchTip, commitTree, deleteBranch, mergeBase, moveBranch } from "@bmad/git";
import type { PlanTask } from "@bmad/planner";
import { kindOf } from "../engine/kinds.js";
import { recordOf, workOf } from "../engine/state.js";
import { holdWork, refName } from "../executor/refs.js";
import { checkoutOf } from "./branch.js";
import type { Run } from "./run.js";

/** Puts unfinished work on a branch of its own, where the user can find it. */
export async function keepWork(run: Run, task: string, { base, commit } = workOf(run.state, task)): Promise<void> {
  if (commit === base) return;
  const name = `swarm/${run.spec.id}-${refName(task)}`;
  for (let count = 1; ; count++) {
    const branch = count === 1 ? name : `${name}-${count}`;
    const tip = await branchTip(run.repo.git, branch);
    if (tip !== undefined && tip !== commit && !(await isOurs(run, task, branch, tip))) continue;
    // The journal comes first, so that a crash cannot make our commit look like the user's.
    await run.record({ type: "work-kept", task, branch, commit });
    return moveBranch(run.repo.git, branch, commit, tip);
  }
}

/** Deletes the task's branch, unless the user has made it their own. */
export async function dropKeptWork(run: Run, task: string): Promise<void> {
  const { branch } = recordOf(run.state, task);
  const tip = branch && (await branchTip(run.repo.git, branch));
  if (branch && tip && (await isOurs(run, task, branch, tip))) await deleteBranch(run.repo.git, branch);
}

/** What the user has committed on one of the task's branches becomes its work, and is judged as an agent's would be. */
export async function adoptRepairs(run: Run, task: PlanTask): Promise<void> {
  const { git } = run.repo;
  const [repair, ...others] = kindOf(task).edits === "person" ? [] : await findRepairs(run, task.id);
  const base = repair && (await mergeBase(git, repair.tip, run.state.tip));
  if (!base) return;
  const commit = await commitTree(git, `${repair.tip}^{tree}`, { parents: [base], message: `Work on ${task.id}` });
  await holdWork(git, run.spec.id, task.id, commit);
  const seen = Object.fromEntries([repair, ...others].map(({ branch, tip }) => [branch, tip]));
  const adopted = { ...recordOf(run.state, task.id).adopted, ...seen };
  const update = { work: { base, commit }, rework: { step: "work" }, adopted } as const;
  const warnings = others.map(
    ({ branch }) => `Your commits on ${branch} are not used, since those on ${repair.branch} are.`,
  );
  await run.record(
    { type: "work-adopted", task: task.id, update },
    ...warnings.map((text) => ({ type: "warned", text }) as const),
  );
}

/** The task's present branch comes first. */
async function findRepairs(run: Run, task: string): Promise<{ branch: string; tip: string }[]> {
  const { branch: present, kept, adopted = {} } = recordOf(run.state, task);
  const repairs = [];
  for (const branch of new Set([...(present ? [present] : []), ...Object.keys(adopted)])) {
    const tip = await branchTip(run.repo.git, branch);
    if (tip && !kept.includes(tip) && adopted[branch] !== tip) repairs.push({ branch, tip });
  }
  return repairs;
}

async function isOurs(run: Run, task: string, branch: string, tip: string): Promise<boolean> {
  return recordOf(run.state, task).kept.includes(tip) && (await checkoutOf(run.repo, branch)) === undefined;
}
