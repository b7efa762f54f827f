import { errorMessage, isBmadError } from "@bmad/core";
import { ApplicationFailure, Context } from "@temporalio/activity";
import { BUSY, HEARTBEAT_MS, isSuccess, type Parcel, type Reply, type Ticket } from "../protocol.js";
import type { Clone } from "./clone.js";
import type { Slots } from "./slots.js";
import { Transcript } from "./transcript.js";
import type { Workshop } from "./workshop.js";

export interface Station {
  name: string;
  clone: Clone;
  workshop: Workshop;
  slots: Slots;
  /** Aborts when the worker must stop at once. */
  abandon: AbortSignal;
  onNotice(text: string): void;
}

/** One attempt at a job. What it throws is this machine's failure, and Temporal gives the job to any worker again. */
export async function carryOut(station: Station, ticket: Ticket): Promise<Parcel<Reply>> {
  const giveBack = station.slots.take();
  if (!giveBack) throw ApplicationFailure.create({ type: BUSY, nonRetryable: true });
  const context = Context.current();
  const courier = station.clone.courier(ticket.session);
  const transcript = new Transcript(station.name, (events) => courier.sendStored(events));
  const pulse = setInterval(() => context.heartbeat(transcript.glance()), HEARTBEAT_MS);
  try {
    return await attempt(station, ticket, transcript, context);
  } catch (error) {
    station.onNotice(`A job was given up: ${errorMessage(error)}`);
    const details = isBmadError(error) ? [error.hint] : [];
    throw ApplicationFailure.create({ message: `${station.name}: ${errorMessage(error)}`, details });
  } finally {
    clearInterval(pulse);
    giveBack();
  }
}

async function attempt(
  station: Station,
  ticket: Ticket,
  transcript: Transcript,
  context: Context,
): Promise<Parcel<Reply>> {
  const { clone, workshop, abandon } = station;
  const courier = clone.courier(ticket.session);
  const earlier = (context.info.attempt > 1 || ticket.repeated) && (await courier.collect<Reply>(ticket.id));
  if (earlier) return earlier;

  const order = await courier.receive(ticket.order);
  const { task, step } = order.job.log;
  station.onNotice(`${task}: ${order.kind === "agent" ? order.job.role : step}`);
  const signal = AbortSignal.any([context.cancellationSignal, abandon]);
  const { result, commits } = await workshop.carryOut(ticket.session, order, courier, {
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
  return isPaidFor ? courier.deposit(ticket.id, reply, commits) : courier.send(reply, commits);
}
