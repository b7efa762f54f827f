import type { PlanTask } from "@bmad/planner";
import type { Run } from "../run.js";
import type { Decision, Facts, Step } from "../state/events.js";

export type StepOutcome =
  | { type: "passed"; facts?: Facts }
  /** Uses up an attempt. `reason` is one line for the user; `detail` goes to the agent with it. */
  | { type: "failed"; reason: string; detail?: string; retryFrom?: Step; facts?: Facts }
  /** The step is to be taken again later, at no cost in attempts. */
  | { type: "paused"; facts?: Facts }
  | { type: "asked"; decision: Decision; facts?: Facts };

export type StepFunction = (run: Run, task: PlanTask) => Promise<StepOutcome>;
