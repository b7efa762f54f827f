// What the user should hear before anything is spent, although it does not stop the run.

import type { StoredPlan } from "@bmad/artifact-store";
import { formatDiagnostic, listSome } from "@bmad/core";
import { checkPlan } from "@bmad/gates";
import type { PlanTask } from "@bmad/planner";
import { storyIds } from "../engine/kinds.js";
import type { Intent, Settings } from "../engine/spec.js";
import { loadRuns } from "../history/runs.js";
import { baseName, type RunBase, waitingTip } from "../history/waiting.js";
import { staleRebuilds } from "../plan/rebuilds.js";
import type { Runner } from "../runner.js";

const MAX_ERRORS = 5;

export function tellOfErrors({ onNotice }: Runner, stored: StoredPlan, { gates }: Settings): void {
  // A request needs no plan, and `check` faults a project for having none.
  const errors = checkPlan(stored, gates).filter(({ severity, code }) => severity === "error" && code !== "no-plan");
  if (errors.length === 0) return;
  const count = errors.length === 1 ? "an error" : `${errors.length} errors`;
  const lines = errors.slice(0, MAX_ERRORS).map((error) => `  ${formatDiagnostic(error)}`);
  onNotice?.(
    [`\`bmad-swarm check\` finds ${count} in the plan, which the run builds from all the same:`, ...lines].join("\n"),
  );
}

/**
 * A run continues only earlier runs from the same branch, so it could rebuild work that waits on another branch's run.
 */
export async function tellOfWorkElsewhere(
  { repo, onNotice }: Runner,
  base: RunBase,
  commit: string,
  tasks: readonly PlanTask[],
  { request }: Intent,
): Promise<void> {
  const wanted = new Set(storyIds(tasks));
  /** By branch: where its work waits, or `undefined` if it does not. Its newest run decides. */
  const tips = new Map<string, string | undefined>();
  for await (const state of loadRuns(repo)) {
    const { id, branch, intent, stream } = state.spec;
    if (baseName(repo, state.spec) === baseName(repo, base) || stream?.name !== base.stream?.name) continue;
    const done = state.tasks.filter((task) => state.progress[task.id] === "done");
    const stories = storyIds(done).filter((story) => wanted.has(story));
    if (stories.length === 0 && (request === undefined || intent.request !== request || done.length === 0)) continue;
    if (!tips.has(branch)) tips.set(branch, await waitingTip(repo, { ...state, merge: undefined }, commit));
    if (tips.get(branch) === undefined) continue;
    const what =
      stories.length === 0 ? "this request" : `${stories.length === 1 ? "story" : "stories"} ${listSome(stories)}`;
    onNotice?.(
      `Run ${id} has built ${what} already, on branch ${branch}, which is not merged here. To use that and not pay again, stop now and run \`git merge ${branch}\`.`,
    );
  }
}

export function tellOfStale(
  { onNotice }: Pick<Runner, "onNotice">,
  stored: StoredPlan,
  tasks: readonly PlanTask[],
): void {
  const ids = staleRebuilds(stored).flatMap(({ story }) => (tasks.some((task) => task.story === story) ? [] : story));
  if (ids.length > 0) {
    onNotice?.(`Done, but changed since: story ${listSome(ids)}. \`bmad-swarm run --stale\` rebuilds.`);
  }
}
