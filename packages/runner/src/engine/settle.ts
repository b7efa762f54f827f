import type { PlanTask } from "@bmad/planner";
import { settleUnfinished } from "./agents.js";
import { fail, pass } from "./attempts.js";
import { budgetWarnings } from "./budget.js";
import type { Action, ActionResult } from "./effects.js";
import type { Answer, RunEventBody, TaskFacts } from "./events.js";
import { kindOf } from "./kinds.js";
import { settleMergeTest, settleStacked } from "./queue.js";
import { type EngineState, recordOf } from "./state.js";
import { taskOf } from "./tasks.js";
import { doubt, isTesting, settleRetest } from "./testing.js";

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
      return [{ type: "decision-raised", task: task.id, decision: result.decision, facts: result.facts ?? {} }];
    case "unfinished":
      return settleUnfinished(state, task, result);
    case "stacked":
    case "conflict":
      return action.type === "merge" ? settleStacked(state, task, action.parent, result) : [];
    case "passed":
    case "refused":
      if (action.type === "retest") return settleRetest(state, task, action, result);
      if (action.type === "merge-test") return settleMergeTest(state, action, result);
      if (result.type === "passed") return afterPass(state, task, action, result);
      if (action.type !== "test" || !result.failure) return fail(state, task, result);
      return doubt(task, result, {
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
  { facts = {}, tasks }: Extract<ActionResult, { type: "passed" }>,
): RunEventBody[] {
  switch (action.type) {
    case "wait":
      return [];
    case "prepare":
      return [{ type: "noted", task: task.id, facts: { ...facts, rebase: false, restore: [] } }];
    case "land":
      return [
        { type: "branch-moved", tip: action.to },
        ...action.tasks.map((id) => ({ type: "landed", task: id }) as const),
      ];
    case "test":
      return pass(state, task, { ...facts, testedOn: action.base });
    default:
      return [...(tasks ? [{ type: "planned", tasks } as const] : []), ...pass(state, task, facts)];
  }
}

/** The events that follow from the user's answer. `edits` are those that they made to a document that was lent them. */
export function answered(state: EngineState, task: PlanTask, answer: Answer, edits: TaskFacts = {}): RunEventBody[] {
  const made = { type: "decision-made", task: task.id, answer } as const;
  const [author] = task.blockedBy;
  if (kindOf(task).edits !== "person" || answer.type !== "feedback" || author === undefined) return [made];
  const { original } = recordOf(state, author).facts;
  const facts = { ...edits, original, revising: true, feedback: `The user read it, and says:\n\n${answer.text}` };
  // In this order, no stop between them can leave the approval answered and its document not sent back.
  return [
    { type: "task-reopened", task: author, afresh: true, facts },
    { type: "task-reopened", task: task.id, afresh: true, facts: {} },
    made,
  ];
}
