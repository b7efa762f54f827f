import { describeError, onAbort, paragraphs } from "@bmad/core";
import { after } from "./abort.js";
import { type Launcher, mayConfine } from "./process/launcher.js";
import { readRecord } from "./process/record.js";
import type { StartedProcess } from "./process/start.js";
import { readCall, recordOf } from "./task-record.js";
import {
  type AgentEvent,
  type AgentSession,
  type Continuation,
  type Ending,
  noUsage,
  type Runtime,
  type SessionOptions,
  type TaskResult,
  type Usage,
} from "./types.js";

export interface Task extends Omit<SessionOptions, "attendant" | "resume" | "spent"> {
  prompt: string;
  resultFile: string;
  timeoutMs: number;
  /** Input and output together. */
  budgetTokens?: number;
  /** Unlike `timeoutMs`, it is no fault of the task if this runs out. */
  budgetMs?: number;
  /** From an earlier result of the same task. The agent goes on in that session if it can, or starts afresh. */
  continuation?: Continuation;
  /** What is new since, for an agent that goes on and so is not sent `prompt`. */
  followUp?: string;
  /** Give a `continuation` if the agent finishes, too. */
  keepsSession?: boolean;
  signal: AbortSignal;
}

const MESSAGE_LIMIT = 8000;
const REMINDER = "Your last message held no answer that could be read as JSON. Give it now.";
const GO_ON =
  "Your model's provider cut you off, and is back. Look at the files as they are now, and finish your task.";
const AGAIN =
  "Your task is not finished. Your working folder has your work as a commit, but what you left running or uncommitted is gone. Look at the files as they are now, act on what follows, and answer as before.";
const CANCELLED: Ending = { outcome: "cancelled", message: "The task was cancelled." };
const OVER_BUDGET: Ending = { outcome: "budget", message: "The agent used up its budget." };

/** Gives one task to an unattended agent. The agent's failure is a result, and no process of its outlives it. */
export async function runTask(runtime: Runtime, task: Task): Promise<TaskResult> {
  if (task.continuation?.cwd === task.cwd) {
    const { result, worked } = await call(runtime, task, task.continuation);
    // If it fails before doing anything, the agent has lost its session.
    if (worked || result.outcome !== "failed") return result;
  }
  return (await call(runtime, task)).result;
}

async function call(
  runtime: Runtime,
  task: Task,
  from?: Continuation,
): Promise<{ result: TaskResult; worked: boolean }> {
  const {
    prompt,
    followUp,
    keepsSession,
    timeoutMs,
    signal,
    budgetUsd = Infinity,
    budgetTokens = Infinity,
    budgetMs = Infinity,
    ...options
  } = task;
  if (signal.aborted) return { result: { ...CANCELLED, usage: noUsage }, worked: false };

  const spent = from?.usage ?? noUsage;
  let total = spent;
  let id = from?.session;
  let worked = false;
  let retrying: string | undefined;
  let agent: StartedProcess | undefined;
  const launcher =
    task.launcher && mayConfine(task) ? watched(task.launcher, (started) => (agent = started)) : undefined;
  const stopper = new AbortController();
  const timedOut = (): Ending =>
    retrying === undefined
      ? { outcome: "timeout", message: `The agent timed out after ${timeoutMs / 1000} s.` }
      : { outcome: "rate-limit", refusal: "outage", message: retrying };
  const releases = [
    after(budgetMs, () => stopper.abort(OVER_BUDGET)),
    after(timeoutMs, () => stopper.abort(timedOut())),
    onAbort(signal, () => stopper.abort(CANCELLED)),
  ];
  const onEvent = (event: AgentEvent): void => {
    retrying = event.type === "retry" ? event.message : undefined;
    if (event.type === "session") id = event.id;
    if (event.type === "usage") total = event.usage;
    const usage = since(spent, total);
    const tokens = usage.inputTokens + usage.outputTokens;
    worked ||= event.type === "tool" || tokens > 0;
    // Stopping at the next tool call, and not at the cost itself, keeps a last reply that is already paid for.
    if (event.type === "tool" && (usage.costUsd > budgetUsd || tokens > budgetTokens)) stopper.abort(OVER_BUDGET);
    task.onEvent(event.type === "usage" ? { type: "usage", usage } : event);
    if (event.type === "tool-result") agent?.explain?.(event.output);
  };

  let session: AgentSession | undefined;
  try {
    const resumed = from && { resume: from.session, spent };
    session = await runtime.openSession({ ...options, launcher, budgetUsd: task.budgetUsd, ...resumed, onEvent });
    const goOn = paragraphs(from?.finished ? AGAIN : GO_ON, followUp);
    let result = await session.send(from ? goOn : prompt, stopper.signal);
    // One more message costs less than the whole task again. Claude Code reminds the model itself.
    const remembers = runtime.name !== "claude" && runtime.name !== "command";
    if (remembers && lacksAnswer(task, result)) result = await session.send(REMINDER, stopper.signal);
    if (result.outcome === "cancelled" && stopper.signal.aborted) {
      result = { ...result, ...(stopper.signal.reason as Ending) };
    }
    const finished = result.outcome === "finished" || (!worked && from?.finished);
    const isKept = result.outcome === "finished" ? keepsSession : result.refusal && (worked || from);
    const continuation = isKept &&
      id !== undefined && { session: id, cwd: task.cwd, usage: result.usage, ...(finished && { finished }) };
    return {
      result: judge(task, { ...result, usage: since(spent, result.usage), ...(continuation && { continuation }) }),
      worked,
    };
  } catch (error) {
    return { result: { outcome: "failed", message: describeError(error), usage: since(spent, total) }, worked };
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
  const [asked, recorded] = await Promise.all([readCall(resultFile), readRecord(recordOf(resultFile))]);
  const result = asked && recorded && (await runtime.recover?.({ ...recorded, resultFile, answer: asked.answer }));
  return result && judge(asked, { ...result, usage: since(asked.spent ?? noUsage, result.usage) });
}

function watched(launcher: Launcher, onStart: (started: StartedProcess) => void): Launcher {
  return {
    forbidsNesting: launcher.forbidsNesting,
    async start(request) {
      const started = await launcher.start(request);
      onStart(started);
      return started;
    },
  };
}

/** A session reports running totals, and this call is charged only for what it added. */
function since(before: Usage, total: Usage): Usage {
  const part = (key: keyof Usage): number => Math.max(0, total[key] - before[key]);
  return { costUsd: part("costUsd"), inputTokens: part("inputTokens"), outputTokens: part("outputTokens") };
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
