import { readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { openJournal } from "@bmad/artifact-store";
import { ifExists } from "@bmad/core";
import { branchTip, forgetScratchWorktree, listWorktrees, resolveCommit } from "@bmad/git";
import { endProcess } from "@bmad/runtimes";
import type { RunEvent } from "../engine/events.js";
import { kindOf } from "../engine/kinds.js";
import { type EngineState, recordOf, stepKey, unfinishedTasks, workOf } from "../engine/state.js";
import { markOf } from "../executor/local-executor.js";
import { releaseWork } from "../executor/refs.js";
import { salvageFolder } from "../executor/salvage.js";
import { journalPath } from "../paths.js";
import { PlanStore } from "../plan/store.js";
import type { Context } from "./context.js";
import { dropKeptWork, keepWork } from "./kept-work.js";
import { Run } from "./run.js";

/** Opens a run's journal for `work`, first clearing up after any process that died in charge of it. */
export async function openRun<T>(context: Context, state: EngineState, work: (run: Run) => Promise<T>): Promise<T> {
  const { repo } = context;
  const { spec } = state;
  const tip = (await branchTip(repo.git, spec.branch)) ?? (await resolveCommit(repo.git, spec.start));
  const plan = await PlanStore.open(repo, spec, tip ?? "HEAD");
  const journal = await openJournal<RunEvent>(journalPath(repo, spec.id));
  try {
    const run = new Run(context, journal, state, plan);
    // Recorded first, so that the time since the process died is not counted as any task's.
    if (state.attached) await run.record({ type: "interrupted" });
    if (!state.end && Object.keys(state.records).length > 0) await recover(run);
    // Left by a git that was killed while it moved one of the run's branches.
    for (const branch of [spec.branch, ...Object.values(state.records).flatMap(({ branch }) => branch ?? [])]) {
      await rm(join(repo.commonDir, "refs", "heads", `${branch}.lock`), { force: true });
    }
    return await work(run);
  } finally {
    await journal.close();
  }
}

async function recover(run: Run): Promise<void> {
  await Promise.all(Object.values(run.state.records).flatMap(({ processes }) => processes.map(endProcess)));
  // The first release marked processes with their run's id.
  await endProcess({ pid: -1, started: "", mark: markOf(run.repo, run.spec.id) });
  await pauseTasks(run);
}

/** Saves what the tasks that were cut off have left, and removes all that nobody needs. */
export async function pauseTasks(run: Run): Promise<void> {
  const { context, repo, spec } = run;
  const running = run.state.tasks.filter(({ id }) => run.state.progress[id] === "running");
  const jobs = running.map(({ id }) => ({ task: id, key: stepKey(run.state, id) }));
  const left =
    running.length === 0
      ? {}
      : {
          // The first release kept worktrees in the run's own folder.
          ...(await salvageFolder(context, join(repo.scratch, spec.id), spec.id, jobs)),
          ...(await context.executor.salvage(spec.id, jobs)),
        };
  for (const { task, key } of jobs) {
    const { work, spent } = left[key] ?? {};
    if (spent) run.scope(task, "work").watch.onUsage(spent.call, spent.usage);
    const kept = work ?? workOf(run.state, task);
    if (await resolveCommit(repo.git, kept.commit)) await keepWork(run, task, kept);
    const { rework } = recordOf(run.state, task);
    const update = work ? { work, rework: rework && { ...rework, restore: [], rebase: false } } : {};
    await run.record({ type: "task-paused", task, update });
    context.executor.release(key);
  }
  for (const { id } of run.state.tasks) {
    const progress = run.state.progress[id];
    if (progress === "done") await dropKeptWork(run, id);
    else if (progress && !recordOf(run.state, id).kept.includes(workOf(run.state, id).commit)) await keepWork(run, id);
  }
  await releaseWork(repo.git, spec.id);
  const needed = unfinishedTasks(run.state).flatMap((task) =>
    (kindOf(task).edits === "person" ? ["", ".json", ".git", ".index"] : [".draft"]).map((ending) => task.id + ending),
  );
  await clearRunFolder(run, needed);
}

/** Removes the run's drafts and lent checkouts, but for those that are `needed`. */
export async function clearRunFolder({ repo, spec }: Run, needed: readonly string[] = []): Promise<void> {
  const folder = join(repo.scratch, spec.id);
  const entries = await ifExists(readdir(folder));
  if (!entries) return;
  const isNeeded = (entry: string): boolean => needed.includes(decodeURIComponent(entry));
  const doomed = entries.some(isNeeded)
    ? entries.filter((entry) => !isNeeded(entry)).map((entry) => join(folder, entry))
    : [folder];
  for (const path of doomed) await rm(path, { recursive: true, force: true, maxRetries: 3 });
  // Those of the first release are worktrees of the user's repository.
  for (const { path } of await listWorktrees(repo.git)) {
    const [, entry] = path.split(join("/", basename(repo.scratch), spec.id, "/"));
    if (entry && !isNeeded(entry)) await forgetScratchWorktree(repo.git, path);
  }
}
