// When tests may run, and how a task goes through the reruns that `reruns.ts` asks for.
import type { PlanTask } from "@bmad/planner";
import { fail, judged, pass } from "./attempts.js";
import type { GateResult, TestAction } from "./effects.js";
import type { Activity, CommandFailure, Investigation, Rejection, RunEventBody, TaskUpdate } from "./events.js";
import { kindOf } from "./kinds.js";
import { describeIntermittent, failedIn, nextRerun, withRun } from "./reruns.js";
import type { GateStep } from "./results.js";
import { type EngineState, parallelTestsOf, recordOf, stepKey, type TestHistory } from "./state.js";
import { STEPS } from "./steps.js";

/** After this many passes side by side, the tests are known not to disturb each other, and a rerun need not run alone. */
const PARALLEL_PASSES = 10;

const PORT_TAKEN =
  "The tests failed because something else held a port or a lock, and then passed. Have them listen on the port in BMAD_PORT.";

export function isTesting(activity: Activity): boolean {
  return activity === "test" || activity === "merge-test" || activity === "retest";
}

/** Those of `requests` that may start now. They come in order of urgency. */
export function admitTests(state: EngineState, requests: readonly TestAction[]): TestAction[] {
  const running = Object.values(state.actions).filter(({ activity }) => isTesting(activity));
  if (running.some(({ alone }) => alone)) return [];
  const solitary = requests.find(({ alone }) => alone);
  if (solitary) return running.length === 0 ? [solitary] : [];
  const limit = state.tests.serial ? 1 : parallelTestsOf(state.spec);
  return requests.slice(0, Math.max(0, limit - running.length));
}

/**
 * A missing tool would fail every task, so no new one starts until reruns show whether this task or the machine is at
 * fault.
 */
export function mayLackTool(state: EngineState, tasks: readonly PlanTask[]): boolean {
  return tasks.some(({ id }) => recordOf(state, id).investigation?.failure.missingTool);
}

type Tested = Pick<Investigation, "commit" | "parent" | "crowded">;

/** The gates have rejected `commit`. If a command failed, it is run again before the task is charged. */
export function settleRejection(
  state: EngineState,
  task: PlanTask,
  rejection: Rejection,
  tested: Tested,
): RunEventBody[] {
  const { failure } = rejection;
  if (!failure) return charge(state, task, rejection, tested.parent);
  return advance(state, task, opened(state, rejection, failure, tested));
}

/** Work that was sent back for failing some of the time may pass once by luck, so that failure still counts against it. */
export function settleTestsPassed(
  state: EngineState,
  task: PlanTask,
  { base: parent, commit }: TestAction,
  result: GateResult,
): RunEventBody[] {
  const { intermittent } = recordOf(state, task.id);
  if (!intermittent?.failure) return pass(state, task, judged(state, task, result));
  const failure = { ...intermittent.failure, own: false };
  const investigation = opened(state, intermittent, failure, { commit, parent, crowded: false });
  return advance(state, task, withRun(investigation, "commit"));
}

function opened(state: EngineState, rejection: Rejection, failure: CommandFailure, tested: Tested): Investigation {
  // Under the story that sets up the tests there are none.
  const parentRuns = state.spec.greenfield ? null : [];
  return { ...tested, rejection, failure, runs: [failedIn(failure)], parentRuns, next: "commit" };
}

export function retest(state: EngineState, task: PlanTask, investigation: Investigation): TestAction {
  const { commit, parent, runs, parentRuns, failure, next } = investigation;
  const { step = "test" } = recordOf(state, task.id);
  const mayClash = failure.contended || state.tests.crowdedPasses < PARALLEL_PASSES;
  return {
    type: "retest",
    key: `${stepKey(state, task.id)}.retest.${commit}.${runs.length + (parentRuns?.length ?? 0)}`,
    task: task.id,
    gates: step === "merge" || STEPS[step].needs === "tests" ? (step as GateStep) : "test",
    base: parent,
    commit: next === "parent" ? parent : commit,
    alone: mayClash,
    // A prepared checkout may itself be why the command failed.
    ...(next === "gates" ? { reuse: true } : { only: failure.gate, fresh: next === "commit" && runs.length === 1 }),
  };
}

export function settleRetest(state: EngineState, task: PlanTask, key: string, result: GateResult): RunEventBody[] {
  const { investigation, step } = recordOf(state, task.id);
  if (!investigation) return [];
  const { commit, parent, next } = investigation;
  const rejection = result.type === "rejected" ? result : undefined;
  if (next === "gates") {
    const crowded = state.actions[key]?.crowded ?? false;
    if (rejection) return settleRejection(state, task, rejection, { commit, parent, crowded });
    const update = judged(state, task, result, parent);
    return step === "merge" ? [{ type: "reruns-ended", task: task.id, update }] : pass(state, task, update);
  }
  if (next === "parent") {
    const failure = rejection && (rejection.failure ?? investigation.failure);
    return advance(state, task, withRun(investigation, next, failure), rejection);
  }
  if (rejection && !rejection.failure) return charge(state, task, rejection, parent);
  return advance(state, task, { ...withRun(investigation, next, rejection?.failure), ...(rejection && { rejection }) });
}

function advance(state: EngineState, task: PlanTask, seen: Investigation, ofParent?: Rejection): RunEventBody[] {
  const { rejection, parent } = seen;
  const next = nextRerun(seen, state.tests.flakyOnBase);
  switch (next) {
    case "commit":
    case "parent":
      return [{ type: "rerun-planned", task: task.id, investigation: { ...seen, next } }];
    case "excused":
      return excuse(state, task, seen);
    case "regression":
      return charge(state, task, rejection, parent);
    case "intermittent": {
      const { reason, advice } = describeIntermittent(seen);
      const explained = { ...rejection, reason, detail: `${advice}\n\n${rejection.detail ?? ""}` };
      return charge(state, task, explained, parent, { intermittent: rejection });
    }
    case "broken-base":
      return [brokenMachine(parent, ofParent ?? rejection)];
  }
}

function brokenMachine(commit: string, { reason, detail = "" }: Rejection): RunEventBody {
  const what = `The tests now fail on commit ${commit.slice(0, 7)}, which passed them, so no story is charged for it.`;
  return { type: "halted", halt: { status: "failed", reason: `${what} ${reason}\n${detail.slice(-1000)}`.trimEnd() } };
}

function charge(
  state: EngineState,
  task: PlanTask,
  rejection: Rejection,
  parent: string,
  more?: TaskUpdate,
): RunEventBody[] {
  const update = { ...judged(state, task, { ...rejection, type: "rejected" }, parent), ...more };
  if (recordOf(state, task.id).step !== "merge") return fail(state, task, rejection, { update });
  const merged = {
    reason: `It passed alone, but not once merged. ${rejection.reason}`,
    detail: `Your working folder now holds your work on top of all that was merged meanwhile.\n\n${rejection.detail ?? ""}`,
    retryFrom: rejection.retryFrom === "check" ? "check" : kindOf(task).steps[0],
  };
  return fail(state, task, merged, { update, rebase: true });
}

function excuse(state: EngineState, task: PlanTask, seen: Investigation): RunEventBody[] {
  const { failure, crowded, runs, parentRuns } = seen;
  const resume: RunEventBody = { type: "rerun-planned", task: task.id, investigation: { ...seen, next: "gates" } };
  // Work that was mended, and has now passed every time, had no failure to excuse.
  if (recordOf(state, task.id).intermittent && runs.slice(1).flat().length === 0) return [resume];
  const serial = crowded && (failure.contended || failsSideBySide(state.tests));
  const tests = [...new Set(runs.flat())].filter((id) => id !== failure.gate);
  const onBase = [...new Set(parentRuns?.flat())];
  const text =
    "The tests fail side by side and pass alone, so they now take turns. To run them together, have each take its ports and files from BMAD_SLOT.";
  const { contended } = failure;
  const warning = serial ? !state.tests.serial && text : contended && PORT_TAKEN;
  const told: RunEventBody[] = warning ? [{ type: "warned", text: warning }] : [];
  return [{ type: "failure-excused", task: task.id, tests, onBase, crowded, serial, contended }, resume, ...told];
}

/** True once three failures beside other runs have gone away alone, and at least half of all such runs have failed. */
function failsSideBySide({ excusedCrowded, crowdedFailures, crowdedPasses, serial }: TestHistory): boolean {
  return serial || (excusedCrowded + 1 >= 3 && crowdedFailures >= crowdedPasses);
}
