import { describeError } from "@bmad/core";
import { after, onAbort } from "./abort.js";
import { readRecord } from "./process/record.js";
import { readCall, recordOf } from "./task-record.js";
import { type AgentEvent, noUsage, type Runtime, type Session, type SessionOptions, type TaskResult } from "./types.js";

export interface Task extends Omit<SessionOptions, "attendant" | "resume"> {
  prompt: string;
  resultFile: string;
  timeoutMs: number;
  signal: AbortSignal;
}

type Stop = Pick<TaskResult, "outcome" | "message">;

const MESSAGE_LIMIT = 8000;
const REMINDER = "Your last message held no answer that could be read as JSON. Give it now.";
const CANCELLED: Stop = { outcome: "cancelled", message: "The task was cancelled." };
const OVER_BUDGET: Stop = { outcome: "budget", message: "The agent used up its budget." };

/** Gives one task to a fresh, unattended agent. The agent's failure is a result, and no process of its outlives it. */
export async function runTask(runtime: Runtime, task: Task): Promise<TaskResult> {
  const { prompt, timeoutMs, signal, ...options } = task;
  if (signal.aborted) return { ...CANCELLED, usage: noUsage };

  const stopper = new AbortController();
  const timedOut: Stop = { outcome: "timeout", message: `The agent timed out after ${timeoutMs / 1000} s.` };
  const releases = [after(timeoutMs, () => stopper.abort(timedOut)), onAbort(signal, () => stopper.abort(CANCELLED))];
  let usage = noUsage;
  const onEvent = (event: AgentEvent): void => {
    if (event.type === "usage") usage = event.usage;
    // Stopping at the next tool call, and not at the cost itself, keeps a last reply that is already paid for.
    if (event.type === "tool" && usage.costUsd > (task.budgetUsd ?? Infinity)) stopper.abort(OVER_BUDGET);
    task.onEvent(event);
  };

  let session: Session | undefined;
  try {
    session = await runtime.openSession({ ...options, onEvent });
    let result = await session.send(prompt, stopper.signal);
    // One more message costs less than the whole task again. Claude Code reminds the model itself.
    const remembers = runtime.name === "opencode" || runtime.name === "acp";
    if (remembers && lacksAnswer(task, result)) result = await session.send(REMINDER, stopper.signal);
    if (result.outcome === "cancelled" && stopper.signal.aborted) {
      return { ...result, ...(stopper.signal.reason as Stop) };
    }
    return judge(task, result);
  } catch (error) {
    return { outcome: "failed", message: describeError(error), usage };
  } finally {
    for (const release of releases) release();
    await session?.close();
  }
}

/**
 * The result of a `runTask` whose caller died while its agent went on and finished, or `undefined` if it did not finish.
 * End the agent's processes first. `resultFile` must have been that call's alone.
 */
export async function recoverTask(runtime: Runtime, resultFile: string): Promise<TaskResult | undefined> {
  const [call, recorded] = await Promise.all([readCall(resultFile), readRecord(recordOf(resultFile))]);
  const result = call && recorded && (await runtime.recover?.({ ...recorded, resultFile, answer: call.answer }));
  return result && judge(call, result);
}

function judge(task: Pick<Task, "answer">, result: TaskResult): TaskResult {
  if (lacksAnswer(task, result)) {
    return { ...result, outcome: "failed", message: "The agent finished without the answer that it was asked for." };
  }
  return { ...result, message: result.message.slice(-MESSAGE_LIMIT) };
}

function lacksAnswer({ answer }: Pick<Task, "answer">, result: TaskResult): boolean {
  return result.outcome === "finished" && answer?.required === true && result.answer === undefined;
}
