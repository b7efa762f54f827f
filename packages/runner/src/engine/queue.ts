// The merge queue. Each candidate is stacked on those ahead of it, as if they will land, and all are tested at once.

import type { PlanTask } from "@bmad/planner";
import { fail, judged } from "./attempts.js";
import type { Action, ActionResult, GateResult, TestAction } from "./effects.js";
import type { Candidate, RunEventBody } from "./events.js";
import { kindOf } from "./kinds.js";
import { needsTestsOn } from "./results.js";
import { commandsOf, type EngineState, recordOf, stepKey } from "./state.js";
import { hasTests } from "./steps.js";
import { scheduleOf, taskOf } from "./tasks.js";
import { settleRejection } from "./testing.js";

interface Place {
  task: string;
  parent: string;
  /** Missing until the task has been stacked on this very parent. */
  candidate: Candidate | undefined;
}

/** The front of the queue, as far as it is worth working on. */
function lineUp(state: EngineState): Place[] {
  const isHeld = holdsOf(state);
  const places: Place[] = [];
  let parent = state.tip;
  let untested = 0;
  for (const entry of state.queue) {
    if (untested >= state.depth) break;
    if (isHeld(entry.task)) continue;
    const candidate = entry.candidate?.parent === parent ? entry.candidate : undefined;
    places.push({ task: entry.task, parent, candidate });
    if (candidate?.status === "conflict") continue;
    if (!candidate || candidate.status === "failed") break;
    if (candidate.status === "untested") untested++;
    parent = candidate.commit;
  }
  return places;
}

/** While a task resolves a conflict, later tasks that touch those files wait, or it could conflict again and again. */
function holdsOf(state: EngineState): (task: string) => boolean {
  const rankOf = (task: string): string => `${recordOf(state, task).contestedAt ?? "~"} ${task}`;
  const resolving = scheduleOf(state).running.filter(({ id }) => recordOf(state, id).contestedAt !== undefined);
  return (task) =>
    resolving.some(({ id }) => {
      const { contested = [] } = recordOf(state, id);
      const paths = recordOf(state, task).results.check?.facts.paths;
      return rankOf(id) < rankOf(task) && paths?.some((path) => contested.includes(path));
    });
}

/** The events that the queue's state calls for. Only its head can be blamed, since everything under that has landed. */
export function queueEvents(state: EngineState): RunEventBody[] {
  const places = lineUp(state);
  const [head] = places;
  if (head?.candidate?.status === "conflict") return sendBack(state, taskOf(state, head.task), head.candidate);
  if (head?.candidate?.status === "failed") {
    const { rejection, commit, parent, crowded } = head.candidate;
    return settleRejection(state, taskOf(state, head.task), rejection, { commit, parent, crowded });
  }
  // The journal comes before the branch, so that a crash between the two cannot merge anything twice.
  return passedAtFront(places).flatMap(({ task, parent, commit }) =>
    commit === parent || recordOf(state, task).landing === commit
      ? []
      : { type: "noted", task, update: { landing: commit } },
  );
}

function sendBack(
  state: EngineState,
  task: PlanTask,
  { paths, needsReview }: Extract<Candidate, { status: "conflict" }>,
): RunEventBody[] {
  const { contested = [] } = recordOf(state, task.id);
  const rejection = {
    reason: needsReview
      ? `It adds to ${paths.join(", ")} where work that was merged meanwhile does, so the order is reviewed.`
      : `It conflicts with work that was merged meanwhile, in ${paths.join(", ")}.`,
    retryFrom: needsReview ? ("check" as const) : kindOf(task).steps[0],
  };
  const update = { contested: [...new Set([...contested, ...paths])] };
  return fail(state, task, rejection, { free: true, rebase: true, update });
}

function passedAtFront(places: readonly Place[]): { task: string; parent: string; commit: string }[] {
  const passed = [];
  for (const { task, parent, candidate } of places) {
    if (candidate?.status !== "passed") break;
    passed.push({ task, parent, commit: candidate.commit });
  }
  return passed;
}

/** All that the queue wants to be under way. */
export function queueActions(state: EngineState): Action[] {
  const places = lineUp(state);
  const actions = places.flatMap(({ task, parent, candidate }): Action | [] => {
    const key = `${stepKey(state, task)}.merge.${parent}`;
    if (!candidate) return { type: "merge", key, task, parent };
    if (candidate.status !== "untested") return [];
    const { commit } = candidate;
    return { type: "merge-test", key: `${key}.${commit}`, task, gates: "merge", base: parent, commit, alone: false };
  });
  const passed = passedAtFront(places);
  const [first, last] = [passed[0], passed.at(-1)];
  if (!first || !last) return actions;
  const tasks = passed.map(({ task }) => task);
  return [{ type: "land", key: "land", task: first.task, tasks, from: state.tip, to: last.commit }, ...actions];
}

export function settleStacked(
  state: EngineState,
  task: PlanTask,
  parent: string,
  result: Extract<ActionResult, { type: "stacked" | "conflict" }>,
): RunEventBody[] {
  const candidate: Candidate =
    result.type === "conflict"
      ? { parent, status: "conflict", paths: result.paths, needsReview: result.needsReview }
      : { parent, status: needsTests(state, task, parent) ? "untested" : "passed", commit: result.commit };
  const settledInQueue = (result.type === "stacked" && result.settled) || [];
  return [{ type: "candidate-changed", task: task.id, candidate, update: { settledInQueue } }];
}

function needsTests(state: EngineState, task: PlanTask, parent: string): boolean {
  const { test } = commandsOf(state, task.id);
  return hasTests({ ...state.spec.settings, test }) && needsTestsOn(recordOf(state, task.id), parent);
}

export function settleMergeTest(
  state: EngineState,
  { key, task, base: parent, commit }: TestAction,
  result: GateResult,
): RunEventBody[] {
  const present = state.queue.find((entry) => entry.task === task)?.candidate;
  if (present?.status !== "untested" || present.commit !== commit) return [];
  const candidate: Candidate =
    result.type === "passed"
      ? { parent, commit, status: "passed" }
      : { parent, commit, status: "failed", rejection: result, crowded: state.actions[key]?.crowded ?? false };
  const update = result.type === "passed" ? judged(state, taskOf(state, task), result, parent) : {};
  return [{ type: "candidate-changed", task, candidate, update }];
}
