import { writeArtifact } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { branchTip, isAncestor } from "@bmad/git";
import { deriveTeam, type PlanTask } from "@bmad/planner";
import { identifyProcess } from "@bmad/runtimes";
import { advanceBranch } from "../branch.js";
import { drive, haltFor } from "../drive.js";
import { setAsideStrays } from "../kept-work.js";
import { changesCode } from "../rules/pipeline.js";
import type { Run, Runner } from "../run.js";
import { JOURNAL_VERSION, type RunEvent, type RunOutcome } from "../state/events.js";
import type { RunSpec, Settings } from "../state/spec.js";
import { initialState, openDecisions, type RunState } from "../state/state.js";
import { describeRun, type RunView } from "../state/view.js";
import { clearCancel } from "../store/inbox.js";
import { journalPath, runsFolder } from "../store/paths.js";
import { catchUp } from "./catch-up.js";
import { handOver } from "./hand-over.js";
import { updateRecords } from "./records.js";
import { putDown, takeCharge } from "./take-charge.js";

export interface Session {
  merge: boolean;
  /** Give failed tasks a fresh set of attempts. */
  retry: boolean;
  budgetUsd?: number | undefined;
  /** The run was asked for anew, so it takes in the user's present settings and commits. */
  refresh?: { settings: Settings; head: string | undefined };
}

/** Refuses, before anything is spent, a team that has a member whose runtime is missing. */
export async function checkCrew({ crew }: Runner, tasks: readonly PlanTask[], { team }: Settings): Promise<void> {
  const roles = tasks.some(({ kind }) => kind === "rating") ? new Set(["orchestrator", ...team]) : deriveTeam(tasks);
  for (const role of roles) await crew.member(role);
}

/** Writes the first line of a run's journal, whole or not at all. */
export async function createRun(
  { site, onEvent }: Runner,
  spec: RunSpec,
  tasks: PlanTask[],
  merge: boolean,
): Promise<RunState> {
  const line = JSON.stringify({
    type: "run-started",
    version: JOURNAL_VERSION,
    spec,
    tasks,
    runner: identifyProcess(process.pid),
    merge,
    at: site.now().toISOString(),
  });
  await writeArtifact(runsFolder(site), { path: journalPath(site, spec.id), text: `${line}\n` });
  const event = JSON.parse(line) as Extract<RunEvent, { type: "run-started" }>;
  const state = initialState(event);
  onEvent?.(event, state);
  return state;
}

/** Takes a run as far as it can go. The lane must be held. */
export async function conduct(runner: Runner, state: RunState, session: Session): Promise<RunView> {
  const { spec } = state;
  const unfinished = state.tasks.filter(({ id }) => state.progress[id] !== "done");
  await checkCrew(runner, unfinished, spec.settings);
  return takeCharge(runner, state, async (run) => {
    await attach(run, session);
    try {
      await drive(run);
      if (outcomeOf(run).status === "done") await updateRecords(run);
      if (outcomeOf(run).status === "done" && session.merge) await handOver(run);
    } catch (error) {
      run.stop(haltFor(error));
    }
    await putDown(run);
    await setAsideStrays(run);
    await run.record({ type: "run-ended", ...outcomeOf(run) });
    return describeRun(run.state, { alive: false });
  });
}

async function attach(run: Run, session: Session): Promise<void> {
  try {
    await clearCancel(run.site, run.spec.id);
    await placeBranch(run);
    await reopenLost(run);
    await applySession(run, session);
  } catch (error) {
    // A server outlives its runs, so a run with no recorded end would seem to go on.
    if (!run.state.end) await run.record({ type: "run-ended", ...haltFor(error) });
    throw error;
  }
  await run.record({ type: "attached", runner: identifyProcess(process.pid), merge: session.merge });
}

/** The journal is written before the branch is, so a run that has merged nothing may still lack it. */
async function placeBranch(run: Run): Promise<void> {
  const { site, spec, state } = run;
  const tip = await branchTip(site.git, spec.branch);
  const hasMerged = Object.values(state.records).some(({ facts }) => facts.landing !== undefined);
  if (tip === undefined && hasMerged) {
    throw new BmadError("branch-gone", `The branch of run ${spec.id}, ${spec.branch}, no longer exists.`, {
      hint: "Start a new run.",
    });
  }
  if (tip === spec.start) return;
  if (tip === undefined || (!hasMerged && (await isAncestor(site.git, tip, spec.start)))) {
    await moveTo(run, spec.start, tip);
  }
}

/** The user may have reset, reverted or rebased the run's branch. What it no longer holds, or leads to, starts over. */
async function reopenLost(run: Run): Promise<void> {
  for (const task of run.state.tasks) {
    const { base } = run.recordOf(task).facts;
    const isLost =
      run.state.progress[task.id] === "done"
        ? task.kind === "story" && run.plan.evidence[task.story ?? ""] === undefined
        : base !== undefined && changesCode(task) && !(await isAncestor(run.site.git, base, run.tip));
    if (isLost) await run.record({ type: "task-reopened", task: task.id, afresh: true, facts: {} });
  }
}

async function moveTo(run: Run, commit: string, from: string | undefined): Promise<void> {
  await advanceBranch(run.site, run.spec.branch, commit, from);
  if (run.tip === commit) return;
  run.tip = commit;
  await run.reloadPlan();
}

async function applySession(run: Run, { retry, budgetUsd, refresh }: Session): Promise<void> {
  if (refresh) await run.record({ type: "settings-changed", settings: refresh.settings });
  if (budgetUsd !== undefined) await run.record({ type: "settings-changed", settings: { budgetUsd } });
  const { spec, state, tip } = run;
  const unfinished = state.tasks.some(({ id }) => state.progress[id] !== "done");
  if (refresh && unfinished) {
    const commands = spec.greenfield ? {} : spec.settings;
    const caughtUp = await catchUp(run.site, run.worker, run.watch("catch-up"), {
      ...spec,
      tip,
      head: refresh.head,
      commands,
    });
    if (caughtUp !== tip) await moveTo(run, caughtUp, tip);
  }
  for (const task of state.tasks.filter(({ id }) => retry && state.progress[id] === "failed")) {
    // What it lacked may have been merged, or mended by the user, since it began.
    const rebase = changesCode(task) && run.recordOf(task).facts.base !== run.tip;
    await run.record({ type: "task-reopened", task: task.id, afresh: false, facts: { rebase } });
  }
}

function outcomeOf({ state, halt }: Run): { status: RunOutcome; reason?: string } {
  const states = state.tasks.map(({ id }) => state.progress[id]);
  const isComplete = states.every((each) => each === "done");
  if (halt && !(isComplete && halt.status === "waiting")) return halt;
  if (isComplete) return { status: "done" };
  if (openDecisions(state).length > 0) return { status: "waiting", reason: "It waits for a decision." };
  const failed = state.tasks.filter(({ id }) => state.progress[id] === "failed");
  const [first] = failed;
  const why = first && state.records[first.id]?.setbacks.at(-1)?.reason;
  return {
    status: "failed",
    reason: failed.length > 1 ? `${failed.length} tasks failed.` : `Task ${first?.id} failed. ${why}`,
  };
}
