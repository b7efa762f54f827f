// A run from its start to its end. `startRun` and `resumeRun` settle which run it is, and `invoke` carries it out.

import { writeArtifact } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { refuseOldGit } from "@bmad/git";
import type { PlanTask } from "@bmad/planner";
import { identifyProcess } from "@bmad/runtimes";
import { deliver } from "../delivery/deliver.js";
import { requestFromIssue } from "../delivery/issue.js";
import { connectRemote, type Remote, refuseUnpulled } from "../delivery/remote.js";
import { withBase } from "../driver/base.js";
import { savePassedSuites } from "../driver/baseline/passed-suites.js";
import { setAsideStrays } from "../driver/branch.js";
import { watchCheckout } from "../driver/checkout-watch.js";
import { checkCommits } from "../driver/commits.js";
import { type Context } from "../driver/context.js";
import { drive } from "../driver/drive.js";
import { refuseUnfitCheckout } from "../driver/preflight.js";
import { openRun, pauseTasks } from "../driver/recover.js";
import { carryOver, settingsToResume } from "../engine/changes.js";
import { JOURNAL_VERSION, type RunEvent } from "../engine/events.js";
import { CANCELLED, outcomeOf } from "../engine/outcome.js";
import { initialState } from "../engine/reduce.js";
import type { RunSpec } from "../engine/spec.js";
import type { EngineState } from "../engine/state.js";
import { loadKnownSecrets } from "../executor/known-secrets.js";
import { redacted } from "../executor/redaction.js";
import { claimRunId, loadRun, type RunChoice } from "../history/runs.js";
import type { RunView } from "../history/view.js";
import { describeRun } from "../history/view.js";
import { headOf, presentBase, publicationOf } from "../history/waiting.js";
import { journalPath, runsFolder } from "../paths.js";
import { planTasks } from "../plan/tasks.js";
import type { Runner } from "../runner.js";
import { type AttachOptions, attach } from "./attach.js";
import { refuseSuperseded, retire } from "./control.js";
import { checkCrew, layFoundation, type StartOptions } from "./foundation.js";
import {
  isSameWork,
  loadStartingPoint,
  mayTakeUp,
  refuseToPassDecision,
  requestOf,
  type StartingPoint,
  tellOfWorkLeft,
  unfinishedWork,
} from "./previous-run.js";

/**
 * Starts a run, from where the last one on this branch left off. If that one is this same work, unfinished, it goes on
 * instead. Resolves to `undefined` if there is nothing to build or to merge.
 */
export async function startRun(runner: Runner, options: StartOptions): Promise<RunView | undefined> {
  // With an old git, a run would fail at its first merge, with its agents paid.
  const [base] = await Promise.all([presentBase(runner.repo, options.stream), refuseOldGit(runner.repo.git)]);
  const remote = options.pr ? await connectRemote(runner, base, { ...options, takesHead: true }) : undefined;
  return withBase(runner, base, async (context) => {
    const point = await loadStartingPoint(context, base);
    const underWay = point.waiting || point.previous?.end?.status !== "done" ? point.previous : undefined;
    const asked = options.issue && (await requestFromIssue(context, base, options.issue, underWay?.spec.intent));
    // A request goes on to the journal, the plan and the commits.
    const intent = redacted(
      { ...options.intent, ...asked },
      await loadKnownSecrets(context.repo, options.settings.copy),
    );
    return startFrom(context, point, { ...options, intent }, remote);
  });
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
  await refuseUnfitCheckout(repo, settings, base.stream ? undefined : point.origin);
  if (remote && previous && waiting) await refuseUnpulled(context, base, remote, await publicationOf(repo, previous));

  // Each initiative has a story 1.1, so a run must never pass from one to another.
  const isSamePlan = previous?.spec.settings.plan.initiative === settings.plan.initiative;
  const goOn = (state: EngineState): Promise<RunView> => {
    const present = isSamePlan ? settings : { ...settings, plan: state.spec.settings.plan };
    return invoke(context, state, { merge, remote, retry: true, settings: present, takesHead: "must" });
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
  const unfinished = isSamePlan && previous?.end?.status !== "done" ? previous : undefined;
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
    earlierRequest: unfinished && intent.request === undefined ? requestOf(unfinished) : undefined,
  };
  if (context.signal?.aborted) {
    throw new BmadError("cancelled", "The run was cancelled before it began.", { hint: "Nothing was changed." });
  }
  const state = await createRun(context, spec, planTasks(spec, foundation.stored, context.playbook), merge);
  // Read again, since retiring it has put its work on branches.
  const left = unfinished && (await loadRun(repo, { id: unfinished.spec.id }));
  const carried = left ? carryOver(left, state.tasks) : [];
  if (left) tellOfWorkLeft(context, left, carried);
  return invoke(context, state, { merge, remote, retry: false, carried });
}

export interface ResumeOptions
  extends RunChoice,
    Pick<StartOptions, "pr" | "includeUnpushed">,
    Pick<AttachOptions, "merge" | "retry" | "budgetUsd" | "settings"> {}

/** Goes on with a run under `settings`, and with the user's commits, plan and copied files as they are now. */
export async function resumeRun(runner: Runner, options: ResumeOptions): Promise<RunView> {
  const { spec, end } = await loadRun(runner.repo, options);
  const publishing = { ...options, branch: spec.branch, takesHead: end?.status !== "done" };
  const remote = options.pr ? await connectRemote(runner, spec, publishing) : undefined;
  return withBase(runner, spec, async (context) => {
    // Read again: until the lock was ours, another process may have been writing.
    const state = await loadRun(context.repo, { id: spec.id });
    await refuseSuperseded(context.repo, state);
    if (remote) await refuseUnpulled(context, spec, remote, await publicationOf(context.repo, state));
    if (state.end?.status !== "done" && options.settings) {
      const head = spec.stream ? undefined : await headOf(context.repo, spec);
      // Another branch's checkout says nothing of what is committed on the run's.
      const isHere = (await presentBase(context.repo, spec.stream)).base === spec.base;
      await refuseUnfitCheckout(
        context.repo,
        { ...options.settings, plan: spec.settings.plan },
        isHere ? head : undefined,
      );
    }
    // A push may not take along commits of the user's that were not checked for it.
    return continueRun(context, state, options, {
      remote,
      takesHead: remote && !publishing.takesHead ? undefined : "may",
    });
  });
}

/** For a caller that holds the base's lock. */
export function continueRun(
  context: Context,
  state: EngineState,
  options: ResumeOptions,
  more: Pick<AttachOptions, "remote" | "revision" | "takesHead">,
): Promise<RunView> {
  return invoke(context, state, {
    ...more,
    retry: options.retry,
    settings: options.settings && settingsToResume(state.spec.settings, options.settings),
    merge: options.merge || (state.wantsMerge && !more.remote),
    budgetUsd: options.budgetUsd,
  });
}

/** Takes a run as far as it can go: attach to its journal, build, deliver, and keep what is unfinished. */
async function invoke(context: Context, state: EngineState, options: AttachOptions): Promise<RunView> {
  const unfinished = (options.revision ?? state).tasks.filter(({ id }) => state.progress[id] !== "done");
  if (Object.keys(state.records).length > 0) await checkCommits(context, unfinished, state.spec.intent);
  const runtimes = await checkCrew(context, unfinished, options.settings ?? state.spec.settings);
  return openRun(context, state, async (run) => {
    await attach(run, options, runtimes);
    try {
      const describeChanges = await watchCheckout(run.repo, run.spec.settings.copy);
      await drive(run);
      await savePassedSuites(context, run.state);
      const text = await describeChanges();
      if (text) await run.record({ type: "warned", text });
      await deliver(run, options);
    } catch (error) {
      if (context.signal?.aborted) run.stop(CANCELLED);
      else run.fail(error);
    }
    await pauseTasks(run);
    await setAsideStrays(run);
    await run.record({
      type: "run-ended",
      ...outcomeOf(run.state),
      leftOut: await run.plan.leftOut(run.state.tip),
    });
    return describeRun(run.state, { alive: false });
  });
}

/** Writes the first line of a run's journal, whole or not at all. */
async function createRun(
  { repo, onEvent }: Runner,
  spec: RunSpec,
  tasks: PlanTask[],
  merge: boolean,
): Promise<EngineState> {
  const line = JSON.stringify({
    type: "run-started",
    version: JOURNAL_VERSION,
    spec,
    tasks,
    runner: identifyProcess(process.pid),
    merge,
    at: repo.now().toISOString(),
  });
  await writeArtifact(runsFolder(repo), { path: journalPath(repo, spec.id), text: `${line}\n` });
  const event = JSON.parse(line) as Extract<RunEvent, { type: "run-started" }>;
  const state = initialState(event);
  onEvent?.(event, state);
  return state;
}
