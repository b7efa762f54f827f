import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { refuseOldGit } from "@bmad/git";
import { catchUp } from "../delivery/catch-up.js";
import { connectRemote, lastPull, type Remote } from "../delivery/remote.js";
import { withBase } from "../driver/base.js";
import { type Baseline, establishBaseline } from "../driver/baseline.js";
import { checkCommits } from "../driver/commits.js";
import { type Context, looseScope } from "../driver/context.js";
import { tellOfErrors, tellOfStale, tellOfWorkElsewhere } from "../driver/notices.js";
import {
  refuseBranchInTheWay,
  refuseEmptyRequest,
  refuseMissingCopies,
  refuseUncommittedPlan,
  refuseUncommittedProgram,
} from "../driver/preflight.js";
import {
  isSameWork,
  loadStartingPoint,
  mayTakeUp,
  refuseToPassDecision,
  type StartingPoint,
  unfinishedWork,
} from "../driver/previous-run.js";
import { kindOf } from "../engine/kinds.js";
import type { Intent, RunSpec, Settings, StreamTarget } from "../engine/spec.js";
import type { EngineState } from "../engine/state.js";
import { claimRunId } from "../history/runs.js";
import type { RunView } from "../history/view.js";
import { presentBase, publicationOf } from "../history/waiting.js";
import { filesAt, loadPlanFor, refuseUnreadable } from "../plan/load.js";
import { planTasks } from "../plan/tasks.js";
import type { Runner } from "../runner.js";
import { retire } from "./control.js";
import { checkCrew, createRun, invoke } from "./invocation.js";

export interface StartOptions {
  intent: Intent;
  settings: Settings;
  stream?: StreamTarget | undefined;
  /** Move the user's branch at the end, if all went well. */
  merge: boolean;
  /** Push the branch at the end, and open its pull request or update it. */
  pr?: boolean | undefined;
}

/** What a new run builds on. */
interface Foundation extends Baseline {
  commit: string;
  stored: StoredPlan;
}

/**
 * Starts a run, from where the last one on this branch left off. If that one is this same work, unfinished, it goes on
 * instead. Resolves to `undefined` if there is nothing to build or to merge.
 */
export async function startRun(runner: Runner, options: StartOptions): Promise<RunView | undefined> {
  // With an old git, a run would fail at its first merge, with its agents paid.
  const [base] = await Promise.all([presentBase(runner.site, options.stream), refuseOldGit(runner.site.git)]);
  const remote = options.pr ? await connectRemote(runner, base) : undefined;
  return withBase(runner, base, async (context) =>
    startFrom(context, await loadStartingPoint(context, base), options, remote),
  );
}

async function startFrom(
  context: Context,
  point: StartingPoint,
  options: StartOptions,
  remote: Remote | undefined,
): Promise<RunView | undefined> {
  const { repo } = context;
  const { intent, settings, merge } = options;
  const { base, previous, waiting } = point;
  if (!base.stream) {
    await refuseUncommittedPlan(repo, { settings }, point.origin);
    await refuseUncommittedProgram(repo, settings);
  }
  if (remote && previous && waiting) await lastPull(context, base, remote, await publicationOf(repo, previous));
  await refuseBranchInTheWay(repo);
  await refuseMissingCopies(repo, settings.copy);

  // Each initiative has a story 1.1, so a run must never pass from one to another.
  const isSamePlan = previous?.spec.settings.plan.initiative === settings.plan.initiative;
  const goOn = (state: EngineState): Promise<RunView> => {
    const refresh = isSamePlan ? settings : { ...settings, plan: state.spec.settings.plan };
    return invoke(context, state, { merge, remote, retry: true, refresh });
  };
  if (previous && isSamePlan && (await isSameWork(repo, previous, intent, point))) return goOn(previous);
  if (previous) refuseToPassDecision(previous);

  const foundation = await layFoundation(context, point, options);
  if (!foundation) {
    if (!previous || !waiting) return undefined;
    if (mayTakeUp(previous, intent)) return goOn(previous);
    const isNarrowed = intent.epics.length + intent.stories.length > 0;
    if (isNarrowed && !merge && !remote) return undefined;
    throw unfinishedWork(previous);
  }

  if (previous) await retire(context, previous);
  const id = await claimRunId(repo);
  const spec: RunSpec = {
    id,
    intent,
    settings: foundation.settings,
    greenfield: foundation.greenfield,
    ...base,
    branch: waiting?.branch ?? `swarm/${id}`,
    prefix: repo.prefix,
    start: foundation.commit,
    earlierStories: foundation.stored.plan.stories.map((story) => story.id),
  };
  if (context.signal?.aborted) {
    throw new BmadError("cancelled", "The run was cancelled before it began.", { hint: "Nothing was changed." });
  }
  const state = await createRun(context, spec, planTasks(spec, foundation.stored, context.playbook), merge);
  return invoke(context, state, { merge, remote, retry: false });
}

/** Makes every refusal that can be made before an agent is paid. `undefined` if there is nothing to build. */
async function layFoundation(
  context: Context,
  { base, head, origin, waiting }: StartingPoint,
  options: StartOptions,
): Promise<Foundation | undefined> {
  const { repo } = context;
  const scope = looseScope(context, options.settings, { task: "baseline", attempt: 1, step: "test" });
  const commit = waiting
    ? await catchUp(context, scope, { ...options, ...base, ...waiting, head, commands: {} })
    : origin;
  const stored = await loadPlanFor(await filesAt(repo, commit), options);
  refuseUnreadable(stored);
  const tasks = planTasks({ ...options, greenfield: false }, stored, context.playbook);
  tellOfStale(context, stored, tasks);
  if (tasks.length === 0 && !waiting) refuseNoStories(stored);
  if (tasks.length === 0) return undefined;
  refuseEmptyRequest(options.intent, tasks, stored);
  const settings = { ...options.settings, runtimes: await checkCrew(context, tasks, options.settings) };
  await checkCommits(context, tasks, options.intent);
  tellOfErrors(context, stored, settings);
  await tellOfWorkElsewhere(context, base, commit, tasks, options.intent);

  const mayBuild = tasks.some((task) => task.type === "implementation" || kindOf(task).expands === "request");
  const baseline = mayBuild
    ? await establishBaseline(context, scope, settings, { commit, stored, isStream: base.stream !== undefined })
    : { settings: { ...settings, setup: undefined, test: undefined }, greenfield: false };
  return { commit, stored, ...baseline };
}

function refuseNoStories({ plan }: StoredPlan): void {
  if (plan.stories.length > 0) return;
  throw new BmadError("no-stories", "The project has no stories to build.", {
    hint: 'Say what you want, as in `bmad-swarm run "a to-do list"`. `bmad-swarm status` shows what was found.',
  });
}
