import { isBmadError } from "@bmad/core";
import { decide } from "../engine/decide.js";
import type { Action, ActionResult } from "../engine/effects.js";
import type { RunEventBody } from "../engine/events.js";
import { CANCELLED } from "../engine/outcome.js";
import { begin, settle } from "../engine/settle.js";
import { stepKey } from "../engine/state.js";
import { perform } from "./actions/perform.js";
import { Decisions } from "./decisions.js";
import { keepWork } from "./kept-work.js";
import type { Run } from "./run.js";
import { takeInSteering } from "./steering.js";

const POLL_MS = 200;

/** Carries out the engine's effects until it gives no more and no action is under way. */
export async function drive(run: Run): Promise<void> {
  const active = new Set<{ key: string; abort: AbortController }>();
  let wake = (): void => {};
  let woken = false;
  const nudge = (): void => {
    woken = true;
    wake();
  };
  const decisions = new Decisions(run, nudge);

  function track(key: string, work: (signal: AbortSignal) => Promise<void>): void {
    const entry = { key, abort: new AbortController() };
    active.add(entry);
    void work(entry.abort.signal)
      .catch((error: unknown) => run.fail(error))
      .finally(() => {
        active.delete(entry);
        nudge();
      });
  }

  function start(action: Action): void {
    track(action.key, (signal) => carryOut(run, action, signal, nudge));
  }

  /**
   * When the engine ends a step itself, an agent that it stopped may have left a checkout to release and work to keep.
   */
  function record(event: RunEventBody): void {
    if (event.type !== "sent-back" && event.type !== "task-failed" && event.type !== "task-done") {
      return run.note(event);
    }
    const key = stepKey(run.state, event.task);
    track(key, () => afterStep(run, event.task, key, run.record(event)));
  }

  function applyEffects(): void {
    const effects = decide(run.state);
    for (const effect of effects) {
      if (effect.type === "record") record(effect.event);
      else if (effect.type === "start") start(effect.action);
      else for (const { key, abort } of active) if (key === effect.key) abort.abort();
    }
    woken ||= effects.some(({ type }) => type === "record");
  }

  while (true) {
    woken = false;
    try {
      if (run.context.signal?.aborted) run.stop(CANCELLED);
      if (!run.state.halt || run.state.halt.gentle) await takeInSteering(run);
      if (!run.state.halt) await decisions.collect();
    } catch (error) {
      run.fail(error);
    }
    try {
      applyEffects();
    } catch (error) {
      run.fail(error);
      applyEffects();
    }
    if (woken) continue;
    if (active.size === 0 && (run.state.halt || !decisions.isAsking)) break;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, POLL_MS);
      wake = () => resolve(clearTimeout(timer));
    });
  }
  decisions.close();
}

async function carryOut(run: Run, action: Action, signal: AbortSignal, onSettled: () => void): Promise<void> {
  const key = stepKey(run.state, action.task);
  let result: ActionResult = { type: "aborted" };
  try {
    // Awaiting this also flushes the earlier events, so no action starts before its cause is journalled.
    await run.record(begin(action));
    if (run.context.signal?.aborted) run.stop(CANCELLED);
    else if (!signal.aborted) result = await perform(run, action, signal);
  } catch (error) {
    // An executor throws this for a job that was stopped before it had any result to give.
    if (!(signal.aborted && isBmadError(error, "cancelled"))) run.fail(error);
  }
  const recorded = run.record(...settle(run.state, action, result));
  const hasConcluded = stepKey(run.state, action.task) !== key;
  const finished = hasConcluded ? afterStep(run, action.task, key, recorded) : recorded;
  onSettled();
  await finished;
}

async function afterStep(run: Run, task: string, key: string, recorded: Promise<void>): Promise<void> {
  // Read first: while the journal is written, the task's next step may end too, and that has its own call.
  const progress = run.state.progress[task];
  await recorded;
  run.context.executor.release(key);
  if (progress === "done" || progress === "failed") run.context.executor.forget?.(run.spec.id, task);
  if (progress === "failed" || progress === "waiting") await keepWork(run, task);
}
