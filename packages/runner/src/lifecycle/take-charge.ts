import { rm } from "node:fs/promises";
import { join } from "node:path";
import { openJournal } from "@bmad/artifact-store";
import { branchTip } from "@bmad/git";
import { endProcess } from "@bmad/runtimes";
import { keepWork } from "../kept-work.js";
import { loadBranchPlan, Run, type Runner } from "../run.js";
import type { RunEvent } from "../state/events.js";
import { type RunState, turnKey } from "../state/state.js";
import { journalPath } from "../store/paths.js";
import { clearScratch, endLeftovers, openWorker } from "./workers.js";

/** Opens a run's journal for `work`, first clearing up after any process that died in charge of it. The lane must be held. */
export async function takeCharge<T>(runner: Runner, state: RunState, work: (run: Run) => Promise<T>): Promise<T> {
  const { site } = runner;
  const { spec } = state;
  const tip = (await branchTip(site.git, spec.branch)) ?? spec.start;
  const plan = await loadBranchPlan(site, spec, tip);
  const journal = await openJournal<RunEvent>(journalPath(site, spec.id));
  try {
    const run = new Run({ runner, journal, state, tip, plan, worker: openWorker(runner, spec.id, spec.settings) });
    await recover(run);
    return await work(run);
  } finally {
    await journal.close();
  }
}

async function recover(run: Run): Promise<void> {
  const { site, spec } = run;
  await Promise.all(Object.values(run.state.records).flatMap(({ processes }) => processes.map(endProcess)));
  await endLeftovers(site, spec.id);
  // Left by a git that was killed while it moved one of the run's branches.
  for (const branch of [spec.branch, ...Object.values(run.state.records).flatMap(({ branch }) => branch ?? [])]) {
    await rm(join(site.commonDir, "refs", "heads", `${branch}.lock`), { force: true });
  }
  await putDown(run);
}

/** Saves what the tasks that were cut off have left, and removes every worktree that nobody needs. */
export async function putDown(run: Run): Promise<void> {
  for (const task of run.state.tasks.filter(({ id }) => run.state.progress[id] === "running")) {
    const work = await run.worker.salvage(task.id, turnKey(run.state, task.id));
    const facts = work ? { ...work, restore: [], rebase: false } : {};
    await keepWork(run, task, facts);
    await run.record({ type: "task-paused", task: task.id, facts });
    if (task.kind !== "approval") await run.worker.release(task.id);
  }
  const unfinished = run.state.tasks.filter(({ id }) => run.state.progress[id] !== "done");
  const kept = unfinished.flatMap(({ id, kind }) => (kind === "approval" ? [id, `${id}.json`] : [`${id}.draft`]));
  await clearScratch(run.site, run.spec.id, (entry) => kept.includes(decodeURIComponent(entry)));
}
