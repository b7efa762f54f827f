import { rm } from "node:fs/promises";
import { BmadError } from "@bmad/core";
import { branchTip, deleteBranch } from "@bmad/git";
import { withBase } from "../driver/base.js";
import { checkoutOf } from "../driver/branch.js";
import { openRun } from "../driver/recover.js";
import { digestOf, saveDigest } from "../history/overview/digest.js";
import { loadRun, loadRuns, type RunChoice, viewRun } from "../history/runs.js";
import { headOf, isLanded } from "../history/waiting.js";
import { runFolder } from "../paths.js";
import type { Runner } from "../runner.js";
import { refuseSuperseded, retire } from "./control.js";

export interface Discarded {
  id: string;
  /** Each with the commit that it was at, from which `git branch` can make it again. */
  deleted: { branch: string; commit: string }[];
  /** The branches on which the user has committed. */
  kept: string[];
  /** The runs whose folders are removed too, since the user's branch has their work. */
  cleared: string[];
}

/** Gives up the work that waits on a run's branch, so that the next run starts from the user's own. Or clears up after a merge. */
export async function discardRun(runner: Runner, choice: RunChoice): Promise<Discarded> {
  const { repo } = runner;
  const { spec } = await loadRun(repo, choice);
  const { id, branch } = spec;
  return withBase(runner, spec, async (context) => {
    // Read again: until the lock was ours, another process may have been writing.
    const latest = await loadRun(repo, { id });
    await refuseSuperseded(repo, latest);
    const checkout = await checkoutOf(repo, branch);
    if (checkout !== undefined) {
      throw new BmadError("branch-checked-out", `${branch} is checked out in ${checkout}.`, {
        hint: "Switch that checkout to another branch first.",
        kind: "conflict",
      });
    }
    const head = await headOf(repo, spec);
    const landed = await isLanded(repo, latest, head);
    const tip = await branchTip(repo.git, branch);
    const byHand = [
      "--no-merges",
      "--invert-grep",
      "--grep=^Swarm-Run: ",
      `^${spec.start}`,
      ...(head ? [`^${head}`] : []),
    ];
    const hasOwn =
      !landed &&
      tip !== undefined &&
      (await repo.git.run(["rev-list", "-1", "--ignore-missing", tip, ...byHand])) !== "";
    await retire(context, latest, "It was discarded.");
    await openRun(context, await loadRun(repo, { id }), (run) => run.record({ type: "discarded", branchKept: hasOwn }));

    const result: Discarded = { id, deleted: [], kept: [], cleared: [] };
    const remove = async (name: string, isOurs: (commit: string) => boolean): Promise<void> => {
      const commit = await branchTip(repo.git, name);
      if (commit === undefined) return;
      if (!isOurs(commit) || (await checkoutOf(repo, name)) !== undefined) return void result.kept.push(name);
      await deleteBranch(repo.git, name);
      result.deleted.push({ branch: name, commit });
    };
    await remove(branch, () => !hasOwn);
    for await (const state of loadRuns(repo)) {
      const { spec: other, records } = state;
      for (const { branch: own, kept } of other.branch === branch ? Object.values(records) : []) {
        if (own) await remove(own, (commit) => kept.includes(commit));
      }
      if (!landed || other.branch !== branch) continue;
      await saveDigest(repo, digestOf(await viewRun(repo, state), other));
      result.cleared.push(other.id);
    }
    // Oldest first, so that what an interruption leaves still ends in the run that is marked as discarded.
    for (const each of result.cleared.toReversed()) await rm(runFolder(repo, each), { recursive: true, force: true });
    return result;
  });
}
