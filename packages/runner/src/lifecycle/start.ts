import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { currentBranch } from "@bmad/git";
import { filesAt, loadPlanFor, planTasks, refuseUnreadable } from "../plans.js";
import type { Runner } from "../run.js";
import type { Intent, RunSpec, Settings, StreamTarget } from "../state/spec.js";
import type { RunState } from "../state/state.js";
import type { RunView } from "../state/view.js";
import { listRunIds, nextRunId } from "../store/runs.js";
import type { Watch, Worker } from "../worker/jobs.js";
import { catchUp } from "./catch-up.js";
import { checkCrew, conduct, createRun } from "./conduct.js";
import { retire } from "./control.js";
import { inLane, laneName } from "./lane.js";
import { isSameWork, loadOutset, mayTakeUp, type Outset, refuseToPassDecision, unfinishedWork } from "./outset.js";
import {
  type Baseline,
  establishBaseline,
  refuseBranchInTheWay,
  refuseEmptyRequest,
  refuseMissingCopies,
  refuseUncommittedPlan,
  refuseUncommittedProgram,
} from "./preflight.js";
import { withPassingWorker } from "./workers.js";

export interface StartOptions {
  intent: Intent;
  settings: Settings;
  stream?: StreamTarget | undefined;
  /** Move the user's branch at the end, if all went well. */
  merge: boolean;
}

/** What a new run builds on. */
interface Ground extends Baseline {
  commit: string;
  stored: StoredPlan;
}

/**
 * Starts a run, from where the last one on this branch left off. If that one is this same work, unfinished, it goes on
 * instead. Resolves to `undefined` if there is nothing to build or to merge.
 */
export async function startRun(runner: Runner, options: StartOptions): Promise<RunView | undefined> {
  const { stream } = options;
  const lane = { base: stream?.branch ?? (await currentBranch(runner.site.git)) ?? null, stream };
  return inLane(runner.site, lane, async (site) =>
    startFrom({ ...runner, site }, await loadOutset(site, lane), options),
  );
}

async function startFrom(runner: Runner, outset: Outset, options: StartOptions): Promise<RunView | undefined> {
  const { site } = runner;
  const { intent, settings, merge } = options;
  const { lane, head, previous } = outset;
  if (!lane.stream) {
    await refuseUncommittedPlan(site, { settings }, outset.origin);
    await refuseUncommittedProgram(site, settings);
  }
  await refuseBranchInTheWay(site);
  await refuseMissingCopies(site, settings.copy);

  const goOn = (state: RunState): Promise<RunView> =>
    conduct(runner, state, { merge, retry: true, refresh: { settings, head } });
  if (previous && (await isSameWork(site, previous, intent, outset))) return goOn(previous);
  if (previous) refuseToPassDecision(previous);

  const ground = await withPassingWorker(runner, `start-${laneName(site, lane)}`, settings, (worker, watch) =>
    prepareGround(runner, worker, watch, outset, options),
  );
  if (!ground) {
    if (!previous || !outset.waiting) return undefined;
    if (mayTakeUp(previous, intent)) return goOn(previous);
    const isNarrowed = intent.epics.length + intent.stories.length > 0;
    if (isNarrowed && !merge) return undefined;
    throw unfinishedWork(previous);
  }

  if (previous) await retire(runner, previous);
  const spec = await specFor(runner, outset, intent, ground);
  const state = await createRun(runner, spec, planTasks(spec, ground.stored, runner.playbook), merge);
  return conduct(runner, state, { merge, retry: false });
}

/** Makes every refusal that can be made before an agent is paid. `undefined` if there is nothing to build. */
async function prepareGround(
  runner: Runner,
  worker: Worker,
  watch: Watch,
  { lane, head, origin, waiting }: Outset,
  options: StartOptions,
): Promise<Ground | undefined> {
  const { site } = runner;
  const { settings } = options;
  const commit = waiting ? await catchUp(site, worker, watch, { ...lane, ...waiting, head, commands: {} }) : origin;
  const stored = await loadPlanFor(await filesAt(site, commit), options);
  refuseUnreadable(stored);
  const tasks = planTasks({ ...options, greenfield: false }, stored, runner.playbook);
  if (tasks.length === 0 && !waiting) refuseNoStories(stored);
  if (tasks.length === 0) return undefined;
  refuseEmptyRequest(options.intent, tasks, stored);
  await checkCrew(runner, tasks, settings);

  const mayBuild = tasks.some(({ type, kind }) => type === "implementation" || kind === "rating");
  const baseline = mayBuild
    ? await establishBaseline(runner, worker, watch, settings, { commit, stored, isStream: lane.stream !== undefined })
    : { settings: { ...settings, setup: undefined, test: undefined }, greenfield: false };
  return { commit, stored, ...baseline };
}

function refuseNoStories({ plan }: StoredPlan): void {
  if (plan.stories.length > 0) return;
  throw new BmadError("no-stories", "The project has no stories to build.", {
    hint: 'Say what you want, as in `bmad-swarm run "a to-do list"`. `bmad-swarm status` shows what was found.',
  });
}

async function specFor({ site }: Runner, { lane, waiting }: Outset, intent: Intent, ground: Ground): Promise<RunSpec> {
  const id = nextRunId(site.now(), (await listRunIds(site))[0]);
  return {
    id,
    intent,
    settings: ground.settings,
    greenfield: ground.greenfield,
    ...lane,
    branch: waiting?.branch ?? `swarm/${id}`,
    prefix: site.prefix,
    start: ground.commit,
    earlierStories: ground.stored.plan.stories.map((story) => story.id),
  };
}
