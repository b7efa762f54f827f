import type { PlanTask } from "@bmad/planner";
import type { Commands } from "../../engine/spec.js";
import type { EngineState } from "../../engine/state.js";
import type { PlanStore } from "../../plan/store.js";
import type { Repo } from "../../repo.js";
import type { Context, JobScope } from "../context.js";

/** What an action is given. It cannot change the run: it says what happened, and the engine says what follows. */
export interface ActionInput {
  /** As it was when the action began. */
  readonly state: EngineState;
  readonly task: PlanTask;
  readonly context: Context;
  readonly repo: Repo;
  readonly plan: PlanStore;
  readonly scope: JobScope;
  readonly commands: Commands;
}
