import type { PlanTask } from "@bmad/planner";
import { settleUnfinished } from "./agents.js";
import { fail, judged, pass } from "./attempts.js";
import { budgetWarnings } from "./budget.js";
import type { Action, ActionResult, GateResult } from "./effects.js";
import type { Answer, RunEventBody } from "./events.js";
import { kindOf } from "./kinds.js";
import { settleMergeTest, settleStacked } from "./queue.js";
import type { Work } from "./results.js";
import { type EngineState, recordOf } from "./state.js";
import { taskOf } from "./tasks.js";
import { isTesting, settleRejection, settleRetest, settleTestsPassed } from "./testing.js";

/** The event that says that `action` has begun. */
export function begin(action: Action): RunEventBody {
  const alone = "alone" in action && action.alone && { alone: true };
  return { type: "action-started", task: action.task, key: action.key, activity: action.type, ...alone };
}

/** The events that follow from how `action` ended. */
export function settle(state: EngineState, action: Action, result: ActionResult): RunEventBody[] {
  const passed = isTesting(action.type) && result.type !== "aborted" && { passed: result.type === "passed" };
  const ended: RunEventBody = { type: "action-ended", task: action.task, key: action.key, ...passed };
  const warnings = action.type === "check" ? budgetWarnings(state) : [];
  return [...consequences(state, taskOf(state, action.task), action, result), ...warnings, ended];
}

function consequences(state: EngineState, task: PlanTask, action: Action, result: ActionResult): RunEventBody[] {
  switch (result.type) {
    case "aborted":
      return [];
    case "asked":
      return [{ type: "decision-raised", task: task.id, decision: result.decision, update: result.update ?? {} }];
    case "unfinished":
      return settleUnfinished(state, task, result);
    case "stacked":
    case "conflict":
      return action.type === "merge" ? settleStacked(state, task, action.parent, result) : [];
    case "unjudged":
      return fail(state, task, { reason: result.reason, retryFrom: result.step }, { free: true });
    case "passed":
    case "rejected":
      if (action.type === "retest") return settleRetest(state, task, action.key, result);
      if (action.type === "merge-test") return settleMergeTest(state, action, result);
      if (result.type === "passed") return afterPass(state, task, action, result);
      if (action.type !== "test") return fail(state, task, result, { update: judged(state, task, result) });
      return settleRejection(state, task, result, {
        commit: action.commit,
        parent: action.base,
        crowded: state.actions[action.key]?.crowded ?? false,
      });
  }
}

function afterPass(
  state: EngineState,
  task: PlanTask,
  action: Action,
  result: Extract<GateResult, { type: "passed" }>,
): RunEventBody[] {
  const { update = {}, tasks } = result;
  switch (action.type) {
    case "wait":
      return [];
    case "prepare": {
      const { step = "work", feedback, byUser } = update.rework ?? recordOf(state, task.id).rework ?? {};
      return [{ type: "noted", task: task.id, update: { ...update, rework: { step, feedback, byUser } } }];
    }
    case "land":
      return [
        { type: "branch-moved", tip: action.to },
        ...action.tasks.map((id) => ({ type: "landed", task: id }) as const),
      ];
    case "test":
      return settleTestsPassed(state, task, action, result);
    default:
      return [
        ...(tasks ? [{ type: "planned", tasks } as const] : []),
        ...pass(state, task, { ...update, ...judged(state, task, result) }),
      ];
  }
}

/** The events that follow from the user's answer. `edits` are those that they made to a document that was lent them. */
export function answered(state: EngineState, task: PlanTask, answer: Answer, edits?: Work): RunEventBody[] {
  const made = { type: "decision-made", task: task.id, answer } as const;
  const [author] = task.blockedBy;
  if (kindOf(task).edits !== "person" || answer.type !== "feedback" || author === undefined) return [made];
  const rework = { step: "work", byUser: true, feedback: `The user read it, and says:\n\n${answer.text}` } as const;
  const update = { work: edits, original: recordOf(state, author).original, rework };
  // In this order, a crash cannot leave the approval answered without its document being sent back.
  return [
    { type: "task-reopened", task: author, afresh: true, update },
    { type: "task-reopened", task: task.id, afresh: true, update: {} },
    made,
  ];
}
