import type { PlanTask } from "@bmad/planner";
import type { Continuation } from "@bmad/runtimes";
import { isLastAttempt } from "./attempts.js";
import { kindOf } from "./kinds.js";
import { type EngineState, recordOf } from "./state.js";
import type { AgentStep } from "./steps.js";

/** Whether the agent's session is worth keeping once it has finished, since its work may be sent back. */
export function keepsSession(task: PlanTask, step: AgentStep): boolean {
  return step === "work" && kindOf(task).builds !== undefined;
}

/** The session that the agent of that name goes on in, so that its context is not paid for twice. */
export function sessionFor(
  state: EngineState,
  task: PlanTask,
  step: AgentStep,
  agent: string,
): Continuation | undefined {
  const { stepCount, session, developer, attempt, firstAttempt } = recordOf(state, task.id);
  if (session?.stepCount === stepCount) return (session.agent ?? agent) === agent ? session.continuation : undefined;
  // The last attempt gets a fresh session, in case the old one's context has misled the agent.
  const startsFresh = attempt > firstAttempt && isLastAttempt(state, task);
  return keepsSession(task, step) && !startsFresh && developer?.agent === agent ? developer.continuation : undefined;
}
