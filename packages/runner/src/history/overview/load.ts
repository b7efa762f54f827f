import type { StoredPlan } from "@bmad/artifact-store";
import { branchTip } from "@bmad/git";
import type { StreamTarget } from "../../engine/spec.js";
import { filesAt, loadPlanFor } from "../../plan/load.js";
import type { Repo } from "../../repo.js";
import { loadRun } from "../runs.js";
import { type LastWork, lastWorkFrom, presentBase, type WaitingWork } from "../waiting.js";
import type { Overview } from "./model.js";
import { deriveOverview } from "./overview.js";
import { loadPast } from "./past.js";

export interface OverviewOptions {
  /** The plan in the user's checkout. */
  stored: StoredPlan;
  stream?: StreamTarget | undefined;
  /** Take the branch that this run was cut from, in place of the one that is checked out. */
  run?: string | undefined;
}

/** Where the product stands, and what became of the last run's work. */
export async function loadOverview(
  repo: Repo,
  { stored, stream, run }: OverviewOptions,
): Promise<LastWork & { overview: Overview }> {
  const base = run === undefined ? await presentBase(repo, stream) : (await loadRun(repo, { id: run })).spec;
  const [last, past] = await Promise.all([lastWorkFrom(repo, base), loadPast(repo, base, stored)]);
  const onBranch = last.waiting && (await loadWaitingPlan(repo, last.waiting));
  return { ...last, overview: deriveOverview({ own: stored, onBranch, waiting: last.waiting, past }) };
}

async function loadWaitingPlan(repo: Repo, { run, branch }: WaitingWork): Promise<StoredPlan | undefined> {
  const [tip, { spec }] = await Promise.all([branchTip(repo.git, branch), loadRun(repo, { id: run })]);
  return tip === undefined ? undefined : loadPlanFor(await filesAt(repo, tip), spec);
}
