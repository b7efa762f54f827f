import { tryLock } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { withIdentity } from "@bmad/git";
import { clearCancel, isCancelPosted } from "../history/inbox.js";
import { baseName, latestRunFrom, type RunBase } from "../history/waiting.js";
import { lockPath } from "../paths.js";
import type { Repo } from "../repo.js";
import type { Runner } from "../runner.js";
import { type Context, openContext } from "./context.js";
import { openRun } from "./recover.js";

const POLL_MS = 100;

export async function isBaseTaken(repo: Repo, base: RunBase): Promise<boolean> {
  const lock = await tryLock(lockPath(repo, baseName(repo, base)));
  await lock?.release();
  return !lock;
}

/** Runs from one base build on each other, so one process has it at a time. Git can commit in `work`'s context. */
export async function withBase<T>(runner: Runner, base: RunBase, work: (context: Context) => Promise<T>): Promise<T> {
  const name = baseName(runner.repo, base);
  const lock = await tryLock(lockPath(runner.repo, name));
  if (!lock) {
    throw new BmadError("run-in-progress", `Another run from ${base.base ?? "this commit"} is under way.`, {
      hint: "Wait for it, or stop it with `bmad-swarm cancel`.",
      kind: "conflict",
    });
  }
  const cancelled = new AbortController();
  let watch: NodeJS.Timeout | undefined;
  try {
    await clearCancel(runner.repo, name);
    watch = setInterval(() => isCancelPosted(runner.repo, name) && cancelled.abort(), POLL_MS);
    const signal = AbortSignal.any([cancelled.signal, ...(runner.signal ? [runner.signal] : [])]);
    const repo = { ...runner.repo, git: await withIdentity(runner.repo.git, "bmad-swarm") };
    const context = await openContext({ ...runner, repo, signal }, `work-${name}`);
    // Closing the executor removes its folders, so what a killed run left there is saved first.
    const latest = await latestRunFrom(repo, base);
    if (latest && !latest.end) await openRun(context, latest, async () => {});
    try {
      return await work(context);
    } finally {
      await context.executor.close();
    }
  } finally {
    clearInterval(watch);
    await lock.release();
  }
}
