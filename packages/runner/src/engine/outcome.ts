import type { Halt, RunOutcome } from "./events.js";
import { type EngineState, openDecisions, recordOf } from "./state.js";

export const CANCELLED: Halt = { status: "cancelled", reason: "It was cancelled." };

/** How a run that can go no further has ended. */
export function outcomeOf(state: EngineState): { status: RunOutcome; reason?: string } {
  const { halt, tasks, progress } = state;
  const isComplete = tasks.every(({ id }) => progress[id] === "done");
  if (halt && !(isComplete && halt.gentle)) return { status: halt.status, reason: halt.reason };
  if (isComplete) return { status: "done" };
  if (openDecisions(state).length > 0) return { status: "waiting", reason: "It waits for a decision." };
  const failed = tasks.filter(({ id }) => progress[id] === "failed");
  if (failed.length > 0 && failed.every(({ id }) => recordOf(state, id).cancelled)) {
    const stories = [...new Set(failed.map(({ story }) => story))];
    return {
      status: "cancelled",
      reason: `You cancelled ${stories.length > 1 ? "stories" : "story"} ${stories.join(", ")}.`,
    };
  }
  const [first] = failed;
  const why = first && recordOf(state, first.id).setbacks.at(-1)?.reason;
  const reason = failed.length > 1 ? `${failed.length} tasks failed.` : `Task ${first?.id} failed. ${why}`;
  return { status: "failed", reason };
}
