// What follows when the user changes their mind while a run has work in hand: an instruction, or a cancelled story.
import { paragraphs } from "@bmad/core";
import type { PlanTask } from "@bmad/planner";
import type { Instruction, RunEventBody, Step } from "./events.js";
import { kindOf } from "./kinds.js";
import { type EngineState, type RunState, recordOf } from "./state.js";
import { firstStep } from "./steps.js";
import { scheduleOf } from "./tasks.js";

const STORY_CANCELLED = "You cancelled it.";

/** Those that belong in the task's briefs. Whoever judges the stories as a whole gets those of every story. */
export function instructionsFor(instructions: readonly Instruction[] | undefined, task: PlanTask): Instruction[] {
  return (instructions ?? []).filter(
    ({ story }) => story === undefined || story === task.story || task.type === "validation",
  );
}

/** The stories whose criteria the task's developer may bring up to date. A stream's plan is out of its reach. */
export function rewordableBy({ spec, instructions = [] }: RunState, task: PlanTask): string[] {
  if (task.mayReword && !spec.stream) return spec.earlierStories;
  const isTold = kindOf(task).builds === "story" && instructions.some(({ story }) => story === task.story);
  return isTold && task.story && !spec.stream ? [task.story] : [];
}

/**
 * The instructions that its developer has not been given. Code that no agent of this run wrote is reworked only for an
 * instruction about its own story.
 */
export function unheardBy(state: RunState, task: PlanTask): Instruction[] {
  const { account } = recordOf(state, task.id);
  return instructionsFor(state.instructions, task).filter(
    ({ id, story }) => !account?.heard?.includes(id) && (account !== undefined || story !== undefined),
  );
}

/** Once the branch has begun to move, the work is built, and an instruction becomes a fix. */
function isLanding(state: EngineState, task: string): boolean {
  const { landed, landing } = recordOf(state, task);
  return landed === true || (landing !== undefined && state.actions.land !== undefined);
}

/**
 * Whether a cancellation or a new instruction has made the task's present step pointless. A developer at work may
 * finish.
 */
export function isOvertaken(state: EngineState, task: PlanTask): boolean {
  const { cancelled, step = "work" } = recordOf(state, task.id);
  if (!cancelled && !state.instructions?.length) return false;
  if (isLanding(state, task.id)) return false;
  return cancelled || (kindOf(task).builds !== undefined && step !== "work" && unheardBy(state, task).length > 0);
}

/** Stops the cancelled tasks and sends back the overtaken ones, each once it has no action under way. */
export function steeringEvents(state: EngineState, busy: ReadonlySet<string>): RunEventBody[] {
  return scheduleOf(state)
    .running.filter((task) => !busy.has(task.id) && isOvertaken(state, task))
    .map((task) => {
      if (recordOf(state, task.id).cancelled) return cancelled(state, task);
      const reason = "The user has given an instruction since this work began.";
      return sendBack(state, task, "work", reason, { advice: "Keep what you have built, and make it follow that." });
    });
}

/** For a task that the user stops. One that is under way first has its agent or command ended. */
export function cancelTask(state: EngineState, task: PlanTask): RunEventBody[] {
  const progress = state.progress[task.id];
  if (progress === "done" || progress === "failed") return [];
  const asked = { type: "task-cancelled", task: task.id } as const;
  return progress === "running" ? [asked] : [asked, cancelled(state, task)];
}

function cancelled(state: EngineState, task: PlanTask): RunEventBody {
  const { step = firstStep(task, state.spec.settings) } = recordOf(state, task.id);
  return { type: "task-failed", task: task.id, step, next: step, reason: STORY_CANCELLED, update: {} };
}

/** Returns work to an earlier step for a reason of the user's, which costs it no attempt. */
export function sendBack(
  state: EngineState,
  task: PlanTask,
  step: Step,
  reason: string,
  { advice, rebase }: { advice?: string; rebase?: boolean } = {},
): RunEventBody {
  const { rework: before, conflict, step: present } = recordOf(state, task.id);
  // A developer that has not yet acted on a rejection still needs to hear of it.
  const pending = step === "work" && present === "work" ? before : undefined;
  const feedback = step === "work" ? paragraphs(pending?.feedback, reason, advice) : undefined;
  const rework = { ...pending, step, feedback, rebase: rebase || before?.rebase };
  // The earlier approval is dropped, so that all of the work is reviewed again.
  return { type: "sent-back", task: task.id, step, reason, update: { rework, conflict: { binary: conflict?.binary } } };
}

/** Has stories that are built go to a developer again. Each fix takes the place of its story's task, if the run has one. */
export function reopenStories(state: EngineState, fixes: readonly PlanTask[]): RunEventBody[] {
  if (fixes.length === 0) return [];
  const known = new Set(state.tasks.map(({ id }) => id));
  const tasks = state.tasks.map((task) => {
    const fix = fixes.find(({ id }) => id === task.id);
    return fix ? { ...fix, blockedBy: task.blockedBy, because: task.because } : task;
  });
  return [
    { type: "planned", tasks: [...tasks, ...fixes.filter(({ id }) => !known.has(id))] },
    { type: "work-reopened" },
    ...fixes.map(({ id }) => ({ type: "task-reopened", task: id, afresh: true, update: {} }) as const),
  ];
}
