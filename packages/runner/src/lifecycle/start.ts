import { isDeepStrictEqual } from "node:util";
import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { branchTip, currentBranch, isAncestor } from "@bmad/git";
import type { PlanTask } from "@bmad/planner";
import { filesAt, loadPlanFor, planTasks, refuseUnreadable } from "../plans.js";
import type { Runner } from "../run.js";
import type { Site } from "../site.js";
import type { Intent, RunSpec, Settings, StreamTarget } from "../state/spec.js";
import { openDecisions, type RunState } from "../state/state.js";
import type { RunView } from "../state/view.js";
import { listRunIds, nextRunId } from "../store/runs.js";
import { catchUp } from "./catch-up.js";
import { checkCrew, conduct, createRun } from "./conduct.js";
import { retire } from "./control.js";
import { emptyCommit, headOf, inLane, type Lane, laneName, latestInLane, unmergedTip } from "./lane.js";
import { establishBaseline, refuseMissingCopies, refuseUncommittedPlan } from "./preflight.js";
import { withPassingWorker } from "./workers.js";

export interface StartOptions {
  intent: Intent;
  settings: Settings;
  stream?: StreamTarget | undefined;
  /** Move the user's branch at the end, if all went well. */
  merge: boolean;
}

/**
 * Starts a run, from where the last one on this branch left off. If that one is this same work, unfinished, it goes on
 * instead. Resolves to `undefined` if there is nothing to build or to merge.
 */
export async function startRun(runner: Runner, options: StartOptions): Promise<RunView | undefined> {
  const { stream } = options;
  const base = stream?.branch ?? (await currentBranch(runner.site.git)) ?? null;
  return inLane(runner.site, { base, stream }, (site) => startInLane({ ...runner, site }, { base, stream }, options));
}

async function startInLane(
  runner: Runner,
  lane: Lane,
  { intent, settings, merge }: StartOptions,
): Promise<RunView | undefined> {
  const { site } = runner;
  const home = { settings, stream: lane.stream };
  const [head, previous] = await Promise.all([headOf(site, lane), latestInLane(site, lane)]);
  const waiting = previous && (await unmergedTip(site, previous.spec.branch, head));
  const origin = head ?? waiting ?? (await emptyCommit(site));
  if (!lane.stream) await refuseUncommittedPlan(site, home, origin);
  await refuseMissingCopies(site, settings.copy);

  const goOn = (state: RunState): Promise<RunView> =>
    conduct(runner, state, { merge, retry: true, refresh: { settings, head } });
  if (previous && (await isSameWork(site, previous, intent, head))) return goOn(previous);
  if (previous) refuseToPassDecision(previous);

  const branch = previous && waiting ? previous.spec.branch : undefined;
  const prepared = await withPassingWorker(runner, `start-${laneName(site, lane)}`, settings, async (worker, watch) => {
    const commit =
      branch && waiting
        ? await catchUp(site, worker, watch, { ...lane, branch, tip: waiting, head, commands: {} })
        : origin;
    const stored = await loadPlanFor(await filesAt(site, commit), home);
    const tasks = planOrRefuse(runner, { intent, settings }, stored);
    if (tasks.length === 0) return undefined;
    await checkCrew(runner, tasks, settings);
    const builds = tasks.some(({ type, kind }) => type === "implementation" || kind === "rating");
    const idle = { settings: { ...settings, setup: undefined, test: undefined }, greenfield: false };
    return {
      commit,
      stored,
      ...(builds ? await establishBaseline(runner, worker, watch, settings, { commit, stored }) : idle),
    };
  });
  if (!prepared) {
    const canGoOn =
      previous &&
      waiting &&
      (previous.end?.status === "done" || isDeepStrictEqual(previous.spec.intent, asStored(intent)));
    return canGoOn ? goOn(previous) : undefined;
  }

  if (previous) await retire(runner, previous);
  const id = nextRunId(site.now(), (await listRunIds(site))[0]);
  const { commit, stored, ...baseline } = prepared;
  const earlierStories = stored.plan.stories.map((story) => story.id);
  const spec: RunSpec = {
    id,
    intent,
    ...baseline,
    ...lane,
    branch: branch ?? `swarm/${id}`,
    prefix: site.prefix,
    start: commit,
    earlierStories,
  };
  return conduct(runner, await createRun(runner, spec, planTasks(spec, stored, runner.playbook)), {
    merge,
    retry: false,
  });
}

function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

function planOrRefuse(
  { playbook }: Runner,
  asked: Pick<RunSpec, "intent" | "settings">,
  stored: StoredPlan,
): PlanTask[] {
  refuseUnreadable(stored);
  const tasks = planTasks({ ...asked, greenfield: false }, stored, playbook);
  if (tasks.length > 0 || stored.plan.stories.length > 0) return tasks;
  throw new BmadError("no-stories", "The project has no stories to build.", {
    hint: 'Say what you want, as in `bmad-swarm run "a to-do list"`. `bmad-swarm status` shows what was found.',
  });
}

/** A request is never planned twice. Plain stories go on as the same run only while nothing has changed around it. */
async function isSameWork(site: Site, previous: RunState, intent: Intent, head: string | undefined): Promise<boolean> {
  const { spec, end } = previous;
  if (end?.status === "done" || !isDeepStrictEqual(spec.intent, asStored(intent))) return false;
  if (end && (await branchTip(site.git, spec.branch)) === undefined) return false;
  if (spec.intent.request !== undefined || spec.intent.entry !== undefined || openDecisions(previous).length > 0)
    return true;
  const isUnmoved = head === undefined || (await isAncestor(site.git, head, spec.start));
  return end?.status !== "failed" && isUnmoved && spec.stream === undefined;
}

function refuseToPassDecision(previous: RunState): void {
  const [decision] = openDecisions(previous);
  if (!decision || previous.end?.status === "cancelled") return;
  throw new BmadError("run-waiting", `Run ${previous.spec.id} waits for you: ${decision.question}`, {
    hint: "Answer with `bmad-swarm decide` and go on with `bmad-swarm resume`, or give it up with `bmad-swarm cancel`.",
    kind: "conflict",
  });
}
