import { setTimeout as sleep } from "node:timers/promises";
import { BmadError } from "@bmad/core";
import { CANCELLED } from "../drive.js";
import { keepWork } from "../kept-work.js";
import type { Run, Runner } from "../run.js";
import type { Site } from "../site.js";
import type { Answer, Decision } from "../state/events.js";
import type { RunState } from "../state/state.js";
import type { RunView } from "../state/view.js";
import { postAnswer, postCancel } from "../store/inbox.js";
import { findRun, loadRun, type RunChoice, viewRun } from "../store/runs.js";
import { conduct, type Session } from "./conduct.js";
import { inLane } from "./lane.js";
import { takeCharge } from "./take-charge.js";
import { clearScratch } from "./workers.js";

const CANCEL_POLL_MS = 100;
const CANCEL_PATIENCE_MS = 60_000;

export interface ResumeOptions extends RunChoice, Omit<Session, "refresh"> {
  /** The budget that the configuration has now. It is taken if it is higher than the run's. */
  configuredBudgetUsd?: number | undefined;
}

/** Goes on with a run under the settings that it started with. */
export async function resumeRun(runner: Runner, options: ResumeOptions): Promise<RunView> {
  const { spec } = await loadRun(runner.site, options);
  return inLane(runner.site, spec, async (site) => {
    // Read again: until the lane was ours, another process may have been writing.
    const state = await loadRun(site, { id: spec.id });
    const later = await findRun(site, (other) => other.spec.branch === spec.branch);
    if (later && later.spec.id !== spec.id) {
      throw new BmadError("run-superseded", `Run ${later.spec.id} has gone on from run ${spec.id}.`, {
        hint: `Resume that one: \`bmad-swarm resume ${later.spec.id}\`.`,
        kind: "conflict",
      });
    }
    const raised =
      (options.configuredBudgetUsd ?? 0) > (state.spec.settings.budgetUsd ?? Infinity)
        ? options.configuredBudgetUsd
        : undefined;
    return conduct({ ...runner, site }, state, {
      retry: options.retry,
      merge: options.merge || state.wantsMerge,
      budgetUsd: options.budgetUsd ?? raised,
    });
  });
}

/** Stops a run, whether its process is alive, dead or gone to wait. Unfinished work is kept on branches. */
export async function cancelRun(runner: Runner, choice: RunChoice): Promise<RunView> {
  const { site } = runner;
  let state = await loadRun(site, choice);
  if ((await viewRun(site, state)).status === "running") await postCancel(site, state.spec.id);
  for (let waited = 0; (await viewRun(site, state)).status === "running"; waited += CANCEL_POLL_MS) {
    if (waited > CANCEL_PATIENCE_MS) {
      throw new BmadError("run-unresponsive", `Run ${state.spec.id} has not stopped after a minute.`, {
        hint: `End process ${state.runner.pid}, then cancel again.`,
      });
    }
    await sleep(CANCEL_POLL_MS);
    state = await loadRun(site, { id: state.spec.id });
  }
  if (state.end && state.end.status !== "waiting") return viewRun(site, state);
  return inLane(site, state.spec, async (own) =>
    takeCharge({ ...runner, site: own }, await loadRun(own, { id: state.spec.id }), async (run) =>
      viewRun(own, await endAsCancelled(run)),
    ),
  );
}

async function endAsCancelled(run: Run): Promise<RunState> {
  await run.record({ type: "run-ended", ...CANCELLED });
  return run.state;
}

/** Clears up for good after a run that a new one goes on from. The lane must be held. */
export async function retire(runner: Runner, state: RunState): Promise<void> {
  if (state.end?.status === "done") return;
  await takeCharge(runner, state, async (run) => {
    for (const task of state.tasks.filter(({ kind }) => kind === "approval")) {
      const edits = await run.worker.salvage(task.id, run.recordOf(task).facts.lent ?? "");
      if (edits) await keepWork(run, task, edits);
    }
    if (!state.end || state.end.status === "waiting") {
      await run.record({ type: "run-ended", status: "cancelled", reason: "A later run went on from it." });
    }
    await clearScratch(run.site, run.spec.id);
  });
}

export interface DecideOptions extends RunChoice {
  /** May be left out while only one is open. */
  decision?: string | undefined;
  answer: Answer;
}

/** Leaves an answer for the run. One that is under way takes it up at once, and any other when it is resumed. */
export async function decideRun(site: Site, options: DecideOptions): Promise<{ run: RunView; decision: Decision }> {
  const state = await loadRun(site, options);
  const decision = chooseDecision(await viewRun(site, state), options.decision);
  await postAnswer(site, state, decision.id, resolveChoice(decision, options.answer));
  return { run: await viewRun(site, state), decision };
}

function chooseDecision({ id: run, decisions }: RunView, id: string | undefined): Decision {
  const matches = decisions.filter((decision) => id === undefined || decision.id === id);
  if (matches[0] && matches.length === 1) return matches[0];
  if (decisions.length === 0) {
    throw new BmadError("no-decision", `Run ${run} waits for no decision.`, {
      hint: "`bmad-swarm resume` goes on with it.",
      kind: "not-found",
    });
  }
  const message =
    id === undefined ? `Run ${run} waits for several decisions.` : `Run ${run} has no open decision ${id}.`;
  throw new BmadError("unknown-decision", message, {
    hint: `Name one of: ${decisions.map((each) => each.id).join(", ")}.`,
    kind: "not-found",
  });
}

/** A choice may be an option's text or its number. */
function resolveChoice({ kind, options }: Decision, answer: Answer): Answer {
  if (answer.type !== "choose") return answer;
  if (kind === "approval") {
    throw new BmadError("invalid-answer", "An approval has no options.", {
      hint: "Use --approve, or --feedback to send it back.",
      kind: "usage",
    });
  }
  const numbered = options.includes(answer.choice) ? undefined : options[Number(answer.choice) - 1];
  return { type: "choose", choice: numbered ?? answer.choice };
}
