// When tests may run, and whose fault it is if they fail.
import type { PlanTask } from "@bmad/planner";
import { fail } from "./attempts.js";
import type { ActionResult, TestAction } from "./effects.js";
import type { Activity, Doubt, Refusal, RunEventBody } from "./events.js";
import { kindOf } from "./kinds.js";
import { type EngineState, parallelTestsOf, recordOf, type TestHistory, turnKey } from "./state.js";

const QUICK_MS = 5000;
const SLOW_MS = 60_000;
/** How often failed tests are run again. They are `flaky` once the run has seen them fail by chance. */
const RERUNS = { slow: 1, usual: 2, quick: 4, flaky: 5 };
/** How often a commit that holds no new work must fail before that is believed. */
export const FAILURES_TO_BELIEVE = 4;
/** After this many passes side by side, a failure no longer makes all other tests wait. */
const CROWD_PROOF = 10;

export function isTesting(activity: Activity): boolean {
  return activity === "test" || activity === "merge-test" || activity === "retest";
}

/** Those of `requests` that may start now. They come in order of urgency. */
export function admitTests(state: EngineState, requests: readonly TestAction[]): TestAction[] {
  const running = Object.values(state.actions).filter(({ activity }) => isTesting(activity));
  if (running.some(({ alone }) => alone)) return [];
  const solitary = requests.find(({ alone }) => alone);
  if (solitary) return running.length === 0 ? [solitary] : [];
  const limit = state.tests.takesTurns ? 1 : parallelTestsOf(state.spec);
  return requests.slice(0, Math.max(0, limit - running.length));
}

/** An agent costs more than a test run, so a failure is looked into before one is paid for it. */
export function doubt(
  task: PlanTask,
  refusal: Refusal,
  where: Pick<Doubt, "commit" | "parent" | "crowded">,
): RunEventBody[] {
  return [{ type: "tests-doubted", task: task.id, doubt: { refusal, ...where, reruns: 0, parentFailures: 0 } }];
}

/** A tool that is missing is missing for all, so no new task starts until it is known whose fault that is. */
export function isToolInDoubt(state: EngineState, tasks: readonly PlanTask[]): boolean {
  return tasks.some(({ id }) => recordOf(state, id).doubt?.refusal.failure?.missingTool);
}

function rerunsFor({ tests }: EngineState, { refusal }: Doubt): number {
  if (refusal.failure?.missingTool) return 1;
  if (tests.flakes > 0) return RERUNS.flaky;
  const ms = refusal.failure?.ms ?? 0;
  if (ms > SLOW_MS) return RERUNS.slow;
  return ms > QUICK_MS ? RERUNS.usual : RERUNS.quick;
}

/** First the same commit again, and then the one under it, in case the machine has broken since that passed. */
export function retest(state: EngineState, task: PlanTask, doubted: Doubt): TestAction {
  const { commit, parent, reruns, parentFailures, refusal } = doubted;
  const isParent = parentFailures > 0 || reruns >= rerunsFor(state, doubted);
  const gates = recordOf(state, task.id).step === "merge" ? "merge" : "test";
  return {
    type: "retest",
    key: `${turnKey(state, task.id)}.retest.${commit}.${reruns + parentFailures}`,
    task: task.id,
    base: parent,
    ...(isParent ? { gates: "parent", commit: parent } : { gates, commit }),
    alone: refusal.failure?.contended === true || state.tests.crowdedPasses < CROWD_PROOF,
  };
}

export function settleRetest(
  state: EngineState,
  task: PlanTask,
  action: TestAction,
  result: Extract<ActionResult, { type: "passed" | "refused" }>,
): RunEventBody[] {
  const doubted = recordOf(state, task.id).doubt;
  if (!doubted) return [];
  const again = (more: Partial<Doubt>): RunEventBody[] => [
    { type: "tests-doubted", task: task.id, doubt: { ...doubted, ...more } },
  ];
  if (action.gates === "parent") {
    if (result.type === "passed") return blame(state, task, doubted.refusal);
    const parentFailures = doubted.parentFailures + 1;
    return parentFailures < FAILURES_TO_BELIEVE ? again({ parentFailures }) : [brokenMachine(doubted.parent, result)];
  }
  if (result.type === "passed") return clear(state, task, doubted, result);
  if (!result.failure) return blame(state, task, result);
  const next = { ...doubted, refusal: result, reruns: doubted.reruns + 1 };
  // Under the story that sets up the tests there are none.
  return state.spec.greenfield && next.reruns >= rerunsFor(state, next) ? blame(state, task, result) : again(next);
}

function brokenMachine(commit: string, { reason, detail = "" }: Refusal): RunEventBody {
  const what = `The tests now fail on commit ${commit.slice(0, 7)}, which passed them, so no story is charged for it.`;
  return { type: "halted", halt: { status: "failed", reason: `${what} ${reason}\n${detail.slice(-1000)}`.trimEnd() } };
}

export function blame(state: EngineState, task: PlanTask, refusal: Refusal): RunEventBody[] {
  if (recordOf(state, task.id).step !== "merge") return fail(state, task, refusal);
  return fail(state, task, {
    reason: `It passed alone, but not once merged. ${refusal.reason}`,
    detail: `Your working folder now holds your work on top of all that was merged meanwhile.\n\n${refusal.detail ?? ""}`,
    retryFrom: kindOf(task).steps[0],
    facts: { ...refusal.facts, rebase: true },
  });
}

function clear(
  state: EngineState,
  task: PlanTask,
  doubted: Doubt,
  { facts }: Extract<ActionResult, { type: "passed" }>,
): RunEventBody[] {
  const { refusal, parent } = doubted;
  const turns = doubted.crowded && (refusal.failure?.contended === true || failsInCrowds(state.tests));
  const cleared = { type: "doubt-cleared", task: task.id, turns } as const;
  // Beside other runs, its tests may only have met a copy of themselves.
  const hasFailedAlone = !doubted.crowded || doubted.reruns > 0;
  if (!turns && hasFailedAlone && refusal.failure?.own) {
    const reason = `Its own tests fail by chance, and so prove nothing: ${refusal.failure.tests.slice(0, 5).join(", ")}.`;
    const detail = `They failed, and then passed on the same code. Make them give the same result every time.\n\n${refusal.detail ?? ""}`;
    return fail(state, task, { reason, detail, facts: refusal.facts });
  }
  const text =
    "The tests fail side by side and pass alone, so they now take turns. To run them together, have each take its ports and files from BMAD_SLOT.";
  const told: RunEventBody[] = turns && !state.tests.takesTurns ? [{ type: "warned", text }] : [];
  return [{ ...cleared, facts: { ...facts, testedOn: parent } }, ...told];
}

/** Chance would rarely fail three crowded runs, and half of them all. */
function failsInCrowds({ clearedCrowded, crowdedFailures, crowdedPasses, takesTurns }: TestHistory): boolean {
  return takesTurns || (clearedCrowded + 1 >= 3 && crowdedFailures >= crowdedPasses);
}
