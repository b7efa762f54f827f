import type { PlanTask } from "@bmad/planner";
import { type Ending } from "@bmad/runtimes";
import type { Decision, Rejection, RunEventBody, Step, TaskUpdate } from "./events.js";
import type { Facts, Fingerprints, GateStep } from "./results.js";

interface Named {
  /** The same for as long as the engine wants the same thing, in this process or a later one. */
  key: string;
  task: string;
}

export interface TestAction extends Named {
  /** `test` is of the work, `merge-test` of its candidate, and `retest` looks into a failure of either. */
  type: "test" | "merge-test" | "retest";
  /** The step whose gates judge. */
  gates: GateStep;
  base: string;
  commit: string;
  alone: boolean;
  /** The one gate to ask. If `commit` is `base`, it is asked about that commit without the work. */
  only?: string;
  /** Run the set-up again, and trust none that is saved. */
  fresh?: boolean;
  /** A command that has passed on `commit` is not run again. */
  reuse?: boolean;
}

/** A step whose action needs only its name. */
export type PlainStep = Exclude<Step, "test" | "merge">;

/** Something for the driver to carry out, as plain JSON. */
export type Action =
  /** `prepare` moves the work to the tip, or puts protected files back, before its next attempt. */
  | (Named & { type: "prepare" | PlainStep })
  | TestAction
  /** Make the commit that would land the task on `parent`. */
  | (Named & { type: "merge"; parent: string })
  | (Named & { type: "land"; tasks: string[]; from: string; to: string })
  | (Named & { type: "wait"; until: string });

export type Effect =
  { type: "record"; event: RunEventBody } | { type: "start"; action: Action } | { type: "abort"; key: string };

/** `plan` is the wording that the gates went by, and `tasks` the graph after an `expand`. */
export type GateResult = { plan?: Fingerprints | undefined } & (
  | { type: "passed"; facts?: Facts | undefined; update?: TaskUpdate; tasks?: PlanTask[] }
  | ({ type: "rejected" } & Rejection)
);

/** How an action ended. It says what happened, and the engine says what follows. */
export type ActionResult =
  | GateResult
  | { type: "asked"; decision: Decision; update?: TaskUpdate }
  /** The agent did not get to its end. */
  | { type: "unfinished"; result: Ending; agent?: string; update?: TaskUpdate }
  /** `accept` found that the work has not passed this step. */
  | { type: "unjudged"; step: Step; reason: string }
  | { type: "stacked"; commit: string; settled?: string[] }
  /** With `needsReview`, a rule can keep both sides, but a reviewer must judge their order. */
  | { type: "conflict"; paths: string[]; needsReview?: boolean }
  | { type: "aborted" };
