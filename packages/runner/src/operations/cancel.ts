import { setTimeout as sleep } from "node:timers/promises";
import { BmadError } from "@bmad/core";
import { isBaseTaken, withBase } from "../driver/base.js";
import { openRun } from "../driver/recover.js";
import { cancelStory } from "../driver/steering.js";
import { storyIds } from "../engine/kinds.js";
import { CANCELLED } from "../engine/outcome.js";
import type { StreamTarget } from "../engine/spec.js";
import type { EngineState } from "../engine/state.js";
import { clearStoryCancel, postCancel, postStoryCancel } from "../history/inbox.js";
import { loadRun, type RunChoice, viewRun } from "../history/runs.js";
import type { RunView } from "../history/view.js";
import { baseName, latestRunFrom, presentBase, type RunBase } from "../history/waiting.js";
import type { Repo } from "../repo.js";
import type { Runner } from "../runner.js";
import { findStory } from "./tell.js";

const POLL_MS = 100;
/** Clearing away the checkouts of a large project can take minutes. */
const PATIENCE_MS = 5 * 60_000;

export interface CancelOptions extends RunChoice {
  /** Stop only this story. */
  story?: string | undefined;
  /** The stream that is named, for a run that has no journal yet. */
  target?: StreamTarget | undefined;
}

/**
 * Stops a run, whether its process is alive, dead or gone to wait, and resolves once another may start. Unfinished work
 * is kept on branches.
 */
export async function cancelRun(runner: Runner, options: CancelOptions): Promise<RunView> {
  const { repo } = runner;
  if (options.story !== undefined) return cancelOneStory(runner, await loadRun(repo, options), options.story);
  // A run that is still checking the project has no journal to be found by.
  const here = await presentBase(repo, options.target);
  const wasStopped = options.id === undefined && (await stopProcess(repo, here));
  const chosen = wasStopped ? await latestRunFrom(repo, here) : await loadRun(repo, options);
  if (!chosen) {
    throw new BmadError("cancelled", "The run was cancelled before it began.", { hint: "Nothing was changed." });
  }
  const { spec } = chosen;
  if ((await latestRunFrom(repo, spec))?.spec.id === spec.id) await stopProcess(repo, spec);
  const state = await loadRun(repo, { id: spec.id });
  if (state.end && state.end.status !== "waiting") return viewRun(repo, state);
  return withBase(runner, spec, async (context) =>
    openRun(context, await loadRun(repo, { id: spec.id }), async (run) => {
      await run.record({ type: "run-ended", ...CANCELLED });
      return viewRun(repo, run.state);
    }),
  );
}

/** False if no process had charge of the base. */
async function stopProcess(repo: Repo, base: RunBase): Promise<boolean> {
  let waited = 0;
  for (; await isBaseTaken(repo, base); waited += POLL_MS) {
    if (waited > PATIENCE_MS) throw unresponsive(await latestRunFrom(repo, base));
    // Posted on every poll, since a process clears any old request when it takes the lock.
    await postCancel(repo, baseName(repo, base));
    await sleep(POLL_MS);
  }
  return waited > 0;
}

function unresponsive(state: EngineState | undefined): BmadError {
  return new BmadError("run-unresponsive", "The run has not answered in five minutes.", {
    hint: `End ${state && !state.end ? `process ${state.runner.pid}` : "its process"}, then cancel again.`,
  });
}

async function cancelOneStory(runner: Runner, first: EngineState, name: string): Promise<RunView> {
  const { repo } = runner;
  const { id } = first.spec;
  const story = findStory(name, storyIds(first.tasks), `Run ${id}`);
  const progressOf = ({ tasks, progress }: EngineState): (string | undefined)[] =>
    tasks.filter((task) => task.story === story).map((task) => progress[task.id]);
  const isOver = (state: EngineState): boolean =>
    progressOf(state).every((each) => each === "done" || each === "failed");

  let state = first;
  if (!isOver(state)) await postStoryCancel(repo, id, story);
  for (let waited = 0; !isOver(state); waited += POLL_MS) {
    if (waited > PATIENCE_MS) throw unresponsive(state);
    if (await isBaseTaken(repo, state.spec)) await sleep(POLL_MS);
    else {
      await withBase(runner, state.spec, async (context) =>
        openRun(context, await loadRun(repo, { id }), (run) => cancelStory(run, story)),
      );
    }
    state = await loadRun(repo, { id });
  }
  await clearStoryCancel(repo, id, story);
  if (progressOf(state).includes("failed")) return viewRun(repo, state);
  throw new BmadError("story-built", `Story ${story} is built already.`, {
    hint: `To change it, use \`bmad-swarm tell --story ${story} "…"\`.`,
    kind: "conflict",
  });
}
