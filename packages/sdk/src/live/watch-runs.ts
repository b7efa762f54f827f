import { relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type Watcher, watchFiles } from "@bmad/artifact-store/watch";
import { ignoreError } from "@bmad/core";
import {
  inspectRun,
  inspectRuns,
  parseRunPath,
  type RunSummary,
  type RunView,
  runsFolder,
  summarizeRun,
} from "@bmad/runner";
import { repoOf } from "../context/repo.js";
import type { OpenWorkspace } from "../context/workspace.js";
import type { WatchState } from "./plan-events.js";
import { onTheWayTo } from "./watched-paths.js";

/** A busy run writes many lines a second, and each look at it reads its whole journal. */
const REST_MS = 150;
/** A runner that is killed writes nothing, so those under way are also looked at this often. */
const PULSE_MS = 2000;

/** Reports a project's runs from their journals, whichever process carries them out. */
export async function watchRuns(
  { host, memo, emit, onError }: WatchState,
  { project }: OpenWorkspace,
): Promise<Watcher> {
  const repo = await repoOf(host, { root: project.repoPath });
  const folder = relative(repo.commonDir, runsFolder(repo));
  /** The runs that may yet change without a new line in their journal, or that have a decision open. */
  const open = new Map<string, RunSummary>();

  function note(view: RunView): RunSummary {
    const run = summarizeRun(view);
    if (run.status === "running" || run.decisions.length > 0) open.set(run.id, run);
    else open.delete(run.id);
    return run;
  }

  async function look(id: string): Promise<RunView | undefined> {
    // Its first line may not be written yet, or its folder may have been deleted.
    return inspectRun(repo, { id }).catch(ignoreError("run-not-found"));
  }

  function report(view: RunView): void {
    const before = open.get(view.id)?.decisions ?? [];
    const run = note(view);
    const place = { projectId: project.name, streamId: run.stream, runId: run.id };
    emit({ type: "run:updated", payload: { ...place, run } });
    const lacking = (from: typeof before, other: typeof before): typeof before =>
      from.filter((one) => !other.some((each) => isDeepStrictEqual(one, each)));
    for (const decision of lacking(before, run.decisions)) {
      emit({ type: "decision:closed", payload: { ...place, decision } });
    }
    for (const decision of lacking(run.decisions, before)) {
      emit({ type: "decision:opened", payload: { ...place, decision } });
    }
  }

  async function findDeadRunners(): Promise<void> {
    for (const { id, status } of open.values()) {
      const view = status === "running" ? await look(id) : undefined;
      if (!view?.interrupted) continue;
      memo.forget(project.name, "runs");
      report(view);
    }
  }

  const watcher = await watchFiles(repo.commonDir, {
    include: onTheWayTo([folder]),
    onError,
    async onChanges(changes) {
      const changed = new Set<string>();
      for (const { path } of changes) {
        const { id: runId, task } = parseRunPath(relative(folder, path));
        if (task === undefined) changed.add(runId);
        else emit({ type: "run:log", payload: { projectId: project.name, runId, task } });
      }
      if (changed.size > 0) memo.forget(project.name, "runs");
      for (const view of await Promise.all([...changed].map(look))) if (view) report(view);
      await sleep(REST_MS);
    },
  });
  await inspectRuns(repo).then((views) => views.forEach(note), onError);
  const pulse = setInterval(() => void findDeadRunners().catch(onError), PULSE_MS);
  return {
    close() {
      clearInterval(pulse);
      return watcher.close();
    },
  };
}
