import { describeError } from "@bmad/core";
import type { PlanTask } from "@bmad/planner";
import { buildGraph, schedule, type TaskGraph } from "@bmad/task-graph";
import { carryOut, clearAway } from "./carry-out.js";
import { Decisions } from "./decisions.js";
import type { Halt, Run } from "./run.js";
import { isCancelPosted } from "./store/inbox.js";

const POLL_MS = 200;

export const CANCELLED: Halt = { status: "cancelled", reason: "It was cancelled." };

export function haltFor(error: unknown): Halt {
  return { status: "failed", reason: describeError(error) };
}

/** Starts each task when its turn comes, until none is under way and none can start. */
export async function drive(run: Run): Promise<void> {
  const active = new Set<string>();
  let wake = (): void => {};
  let woken = false;
  const nudge = (): void => {
    woken = true;
    wake();
  };
  const decisions = new Decisions(run, nudge);
  let planned: { tasks: PlanTask[]; graph: TaskGraph<PlanTask> } | undefined;

  function start(task: PlanTask): void {
    active.add(task.id);
    void carryOut(run, task)
      // Deleting a worktree can take seconds, and the next task need not wait for that.
      .then(nudge)
      .then(() => clearAway(run, task))
      .catch((error: unknown) => run.stop(haltFor(error)))
      .finally(() => {
        active.delete(task.id);
        nudge();
      });
  }

  while (true) {
    woken = false;
    try {
      if (run.runner.signal?.aborted || (await isCancelPosted(run.site, run.spec.id))) run.stop(CANCELLED);
      if (!run.halt) await decisions.collect(active);
      const { tasks, progress } = run.state;
      if (planned?.tasks !== tasks) planned = { tasks, graph: buildGraph(tasks) };
      const ready = run.halt ? [] : schedule(planned.graph, progress, run.settings.parallel);
      // A task that has just stopped is still clearing its worktree.
      for (const task of ready) if (!active.has(task.id)) start(task);
    } catch (error) {
      run.stop(haltFor(error));
    }
    if (active.size === 0 && !woken && (run.halt || !decisions.isAsking)) break;
    if (woken) continue;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, POLL_MS);
      wake = () => resolve(clearTimeout(timer));
    });
  }
  decisions.close();
}
