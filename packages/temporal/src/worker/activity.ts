import { errorMessage, isBmadError } from "@bmad/core";
import { ApplicationFailure, Context } from "@temporalio/activity";
import { BUSY, isSuccess, type JobInput, type Payload, type Reply } from "../protocol.js";
import type { Clone } from "./clone.js";
import { startHeartbeats } from "./heartbeats.js";
import type { JobRunner } from "./job-runner.js";
import type { Slots } from "./slots.js";
import { Transcript } from "./transcript.js";

/** What a worker gives each of its activities. */
export interface Dependencies {
  name: string;
  clone: Clone;
  runner: JobRunner;
  slots: Slots;
  /** Aborts when the worker must stop at once. */
  abandon: AbortSignal;
  onNotice(text: string): void;
}

/** One attempt at a job. What it throws is this machine's failure, and Temporal gives the job to any worker again. */
export async function carryOut(dependencies: Dependencies, input: JobInput): Promise<Payload<Reply>> {
  const giveBack = dependencies.slots.take();
  if (!giveBack) throw ApplicationFailure.create({ type: BUSY, nonRetryable: true });
  const context = Context.current();
  const transport = dependencies.clone.transport(input.session);
  const transcript = new Transcript(dependencies.name, (events) => transport.sendStored(events));
  const stopHeartbeats = startHeartbeats(() => context.heartbeat(transcript.snapshot()));
  try {
    return await attempt(dependencies, input, transcript, context);
  } catch (error) {
    dependencies.onNotice(`A job was given up: ${errorMessage(error)}`);
    const details = isBmadError(error) ? [error.hint] : [];
    throw ApplicationFailure.create({ message: `${dependencies.name}: ${errorMessage(error)}`, details });
  } finally {
    stopHeartbeats();
    giveBack();
  }
}

async function attempt(
  dependencies: Dependencies,
  input: JobInput,
  transcript: Transcript,
  context: Context,
): Promise<Payload<Reply>> {
  const { clone, runner, abandon } = dependencies;
  const transport = clone.transport(input.session);
  const earlier = (context.info.attempt > 1 || input.repeated) && (await transport.collect<Reply>(input.id));
  if (earlier) return earlier;

  const order = await transport.receive(input.order);
  const { task, step } = order.job.log;
  dependencies.onNotice(`${task}: ${order.kind === "agent" ? order.job.role : step}`);
  const signal = AbortSignal.any([context.cancellationSignal, abandon]);
  const { result, commits } = await runner.carryOut(input.session, order, transport, {
    signal,
    onProcess() {},
    onUsage: (call, usage) => transcript.spend(call, usage),
    onLog: (event) => transcript.log(event),
  });

  const isPaidFor = order.kind === "agent" && isSuccess(order.kind, result);
  // Being cut off is a result only if the coordinator asked for it.
  if (signal.aborted && !isPaidFor && !context.cancellationDetails?.cancelRequested) {
    throw new Error(abandon.aborted ? "The worker was stopped." : "Temporal has taken it back.");
  }
  const reply = { result, progress: await transcript.whole() };
  return isPaidFor ? transport.deposit(input.id, reply, commits) : transport.send(reply, commits);
}
