// What a new process makes of a journal, given what it finds in the repository.

import type { PlanTask } from "@bmad/planner";
import type { RunEventBody } from "./events.js";
import { kindOf } from "./kinds.js";
import { type EngineState, recordOf, unfinishedTasks } from "./state.js";

export interface Findings {
  /** Where the run's branch is. */
  tip: string;
  /** Whether a commit is in that branch's history. */
  holds(commit: string): boolean;
  /** Whether the repository still has a commit. */
  exists(commit: string): boolean;
  hasEvidence(story: string): boolean;
}

/** The commits that `reconcile` will ask about. */
export function commitsInQuestion(state: EngineState): string[] {
  const commits = unfinishedTasks(state).flatMap(({ id }) => {
    const { work, landing } = recordOf(state, id);
    return [work?.base, work?.commit, landing].filter((each) => each !== undefined);
  });
  return [...new Set(commits)];
}

/** The runner may have died as the branch moved, and the user may have reset or rebased it since. */
export function reconcile(state: EngineState, found: Findings): RunEventBody[] {
  const byUser = !Object.values(state.records).some(({ landing }) => landing === found.tip);
  const moved: RunEventBody[] = found.tip === state.tip ? [] : [{ type: "branch-moved", tip: found.tip, byUser }];
  const events = state.tasks.flatMap((task): RunEventBody | [] => {
    const { step, landed, work, landing } = recordOf(state, task.id);
    const startOver = { type: "task-reopened", task: task.id, afresh: true, update: {} } as const;
    if (state.progress[task.id] === "done") {
      return kindOf(task).record === "evidence" && !found.hasEvidence(task.story ?? "") ? startOver : [];
    }
    if (step === "merge" && landing !== undefined) {
      if (found.holds(landing)) return landed ? [] : { type: "landed", task: task.id };
      if (landed) return startOver;
    }
    if (!work) return [];
    return !found.exists(work.commit) || (kindOf(task).edits === "code" && !found.holds(work.base)) ? startOver : [];
  });
  return [...moved, ...events];
}

/** Gives each failed task a fresh set of attempts, on the tip: what it lacked may be there by now. */
export function retryFailed(state: EngineState, tasks: readonly PlanTask[] = state.tasks): RunEventBody[] {
  return tasks
    .filter(({ id }) => state.progress[id] === "failed")
    .map((task) => {
      const { step = "work", work, rework } = recordOf(state, task.id);
      const isBehind = kindOf(task).edits !== "nothing" && work?.base !== state.tip;
      const rebase = isBehind && (step === "work" || rework?.rebase);
      return { type: "task-reopened", task: task.id, afresh: false, update: { rework: { step, ...rework, rebase } } };
    });
}
