import type { Action, ActionResult } from "../../engine/effects.js";
import { workOf } from "../../engine/state.js";
import { rewordableBy } from "../../engine/steering.js";
import { taskOf } from "../../engine/tasks.js";
import { expandTasks } from "../../plan/tasks.js";
import type { Run } from "../run.js";
import { review, work } from "./agent.js";
import { approve } from "./approve.js";
import { equip } from "./equip.js";
import type { ActionInput } from "./input.js";
import { check, test } from "./judge.js";
import { land, prepare, stack } from "./merge.js";
import { waitUntil } from "./wait.js";

/** Carries out one action. It records nothing, and decides nothing. */
export async function perform(run: Run, action: Action, signal: AbortSignal): Promise<ActionResult> {
  const { state, context, repo } = run;
  const task = taskOf(state, action.task);
  const rewords = action.type === "land" ? [] : rewordableBy(state, task);
  const plan = await run.plan.asRewordedIn(task, workOf(state, task.id), rewords);
  const { job, watch } = run.scope(task.id, state.records[task.id]?.step ?? "work", signal);
  const { commands, ...provisions } = await equip(context, state, plan.stored.plan, action);
  const scope = { job: { ...job, ...provisions }, watch };
  const input: ActionInput = { state, context, repo, plan, task, scope, commands };
  switch (action.type) {
    case "prepare":
      return prepare(input);
    case "work":
      return work(input);
    case "check":
      return check(input);
    case "test":
    case "merge-test":
    case "retest":
      return test(input, action);
    case "review":
      return review(input);
    case "merge":
      return stack(input, action.parent);
    case "land":
      return land(input, action);
    case "approve":
      return approve(input);
    case "expand": {
      const tasks = expandTasks(state, task, plan.stored, context.playbook);
      return tasks
        ? { type: "passed", tasks }
        : { type: "rejected", reason: "The plan has no story to build.", retryFrom: "expand" };
    }
    case "wait":
      return waitUntil(action.until, repo.now, signal);
  }
}
