import type { PlanTask } from "@bmad/planner";
import type { TaskResult } from "@bmad/runtimes";
import type { Decision, Refusal, RunEventBody, TaskFacts } from "./events.js";

interface Named {
  /** The same for as long as the engine wants the same thing, in this process or a later one. */
  key: string;
  task: string;
}

export interface TestAction extends Named {
  /** `test` is of the work, `merge-test` of its candidate, and `retest` looks into a failure of either. */
  type: "test" | "merge-test" | "retest";
  /** The gates to pass. `parent` asks only whether the tests still pass without the work. */
  gates: "test" | "merge" | "parent";
  base: string;
  commit: string;
  alone: boolean;
}

/** Something for the driver to carry out, as plain JSON. */
export type Action =
  /** `prepare` moves the work to the tip, or puts protected files back, before its next attempt. */
  | (Named & { type: "prepare" | "work" | "check" | "review" | "approve" | "expand" })
  | TestAction
  /** Make the commit that would land the task on `parent`. */
  | (Named & { type: "merge"; parent: string })
  | (Named & { type: "land"; tasks: string[]; from: string; to: string })
  | (Named & { type: "wait"; until: string });

export type Effect =
  { type: "record"; event: RunEventBody } | { type: "start"; action: Action } | { type: "abort"; key: string };

/** How an action ended. It says what happened, and the engine says what follows. */
export type ActionResult =
  /** `tasks` is the graph after an `expand`. */
  | { type: "passed"; facts?: TaskFacts; tasks?: PlanTask[] }
  | ({ type: "refused" } & Refusal)
  | { type: "asked"; decision: Decision; facts?: TaskFacts }
  /** The agent did not get to its end. */
  | { type: "unfinished"; result: Omit<TaskResult, "usage">; facts?: TaskFacts }
  | { type: "stacked"; commit: string; settled?: string[] }
  /** With `needsReview`, a rule can keep both sides, but a reviewer must judge their order. */
  | { type: "conflict"; paths: string[]; needsReview?: boolean }
  | { type: "aborted" };
