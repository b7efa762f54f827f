// When a process takes charge of a run, it updates the journal with the branch and the settings as they are now.

import { BmadError, describeError } from "@bmad/core";
import { branchTip, isAncestor, resolveCommit } from "@bmad/git";
import { identifyProcess } from "@bmad/runtimes";
import type { Remote } from "../delivery/remote.js";
import type { FeedbackTaken } from "../delivery/revise.js";
import { takeInPushed } from "../delivery/take-in.js";
import { advanceBranch } from "../driver/branch.js";
import { adoptRepairs } from "../driver/kept-work.js";
import type { Run } from "../driver/run.js";
import { takeInSteering } from "../driver/steering.js";
import { budgetWarnings } from "../engine/budget.js";
import type { RunEventBody } from "../engine/events.js";
import { commitsInQuestion, reconcile, retryFailed } from "../engine/resume.js";
import type { EngineState } from "../engine/state.js";
import { hasLandings } from "../engine/state.js";
import { publicationOf } from "../history/waiting.js";
import { type Refresh, refresh } from "./refresh.js";

const PREFLIGHT_CALL = "find-commands";

export interface AttachOptions extends Refresh {
  merge: boolean;
  /** Where the work is to be pushed, for a pull request. */
  remote?: Remote | undefined;
  /** The fixes to add for that pull request's review. */
  revision?: FeedbackTaken | undefined;
  /** Give failed tasks a fresh set of attempts. */
  retry: boolean;
  /** `null` takes the run's budget away. */
  budgetUsd?: number | null | undefined;
  /** The unfinished work of the run before this one. */
  carried?: RunEventBody[];
}

export async function attach(run: Run, options: AttachOptions, runtimes: Record<string, string>): Promise<void> {
  try {
    await run.record(...(options.carried ?? []));
    await reconcileWithBranch(run, await placeBranch(run));
    await takeInSteering(run);
    const { remote, revision } = options;
    const isBuilding = (revision ?? run.state).tasks.some(({ id }) => run.state.progress[id] === undefined);
    const known = remote && isBuilding ? await publicationOf(run.repo, run.state) : {};
    if (remote && known.pushed) await takeInPushed(run, remote, known);
    const budget = options.budgetUsd === undefined ? {} : { budgetUsd: options.budgetUsd ?? undefined };
    await refresh(run, options, { ...budget, runtimes });
    await takeUpUnfinished(run, options.retry);
    if (revision) await run.record(revision);
  } catch (error) {
    // A server outlives its runs, so a run with no recorded end would seem to go on.
    if (!run.state.end) await run.record({ type: "run-ended", status: "failed", reason: describeError(error) });
    throw error;
  }
  await run.record({ type: "attached", runner: identifyProcess(process.pid), merge: options.merge });
  await run.record(...preflightCost(run.state), ...budgetWarnings(run.state));
}

/** The agent that worked out the commands came before the journal. Its cost goes to the first task, and so to the budget. */
function preflightCost({ spec, tasks: [first], records }: EngineState): RunEventBody[] {
  const usage = spec.settings.baseline?.spent;
  const isCounted = Object.values(records).some((record) => PREFLIGHT_CALL in record.usage);
  return usage && first && !isCounted ? [{ type: "spent", task: first.id, call: PREFLIGHT_CALL, usage }] : [];
}

/** The journal is written before the branch is, so a run that has merged nothing may still lack it. Gives its tip. */
async function placeBranch(run: Run): Promise<string> {
  const { repo, spec, state } = run;
  const tip = await branchTip(repo.git, spec.branch);
  if (tip === spec.start) return tip;
  const hasMerged = hasLandings(state);
  if (tip === undefined && (hasMerged || state.discarded || !(await resolveCommit(repo.git, spec.start)))) {
    throw new BmadError("branch-gone", `The branch of run ${spec.id}, ${spec.branch}, no longer exists.`, {
      hint: "Start a new run.",
    });
  }
  if (tip !== undefined && (hasMerged || !(await isAncestor(repo.git, tip, spec.start)))) return tip;
  await advanceBranch(run, spec.start, tip);
  if (tip !== undefined) await run.plan.reload(spec.start);
  return spec.start;
}

async function reconcileWithBranch(run: Run, tip: string): Promise<void> {
  const { git } = run.repo;
  const [existing, held] = [new Set<string>(), new Set<string>()];
  for (const commit of commitsInQuestion(run.state)) {
    if (!(await resolveCommit(git, commit))) continue;
    existing.add(commit);
    if (await isAncestor(git, commit, tip)) held.add(commit);
  }
  const events = reconcile(run.state, {
    tip,
    exists: (commit) => existing.has(commit),
    holds: (commit) => held.has(commit),
    hasEvidence: (story) => story in run.plan.stored.evidence,
  });
  await run.record(...events);
}

async function takeUpUnfinished(run: Run, retry: boolean): Promise<void> {
  if (retry) await run.record(...retryFailed(run.state));
  for (const task of run.state.tasks) if (run.state.progress[task.id] === undefined) await adoptRepairs(run, task);
}
