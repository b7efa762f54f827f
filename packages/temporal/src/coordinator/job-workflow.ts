import { setTimeout as sleep } from "node:timers/promises";
import { BmadError } from "@bmad/core";
import { runtimeNames } from "@bmad/runtimes";
import {
  ApplicationFailure,
  CancelledFailure,
  type Client,
  defaultPayloadConverter,
  TerminatedFailure,
  WorkflowExecutionAlreadyStartedError,
  WorkflowFailedError,
  type WorkflowHandle,
  WorkflowNotFoundError,
} from "@temporalio/client";
import { type AttemptProgress, type JobInput, type Payload, POLL_MS, type Reply, WORKFLOW } from "../protocol.js";
import type { Link } from "./link.js";

/** Any worker answers a new workflow at once, however full it is. */
const POLLS_BEFORE_NOTICE = 4;
/** Temporal's PendingActivityState of one that no worker has. */
const SCHEDULED = 1;

export interface WorkflowStatus {
  isOpen: boolean;
  /** `unseen`: no worker has run the workflow, or taken its result. `queued`: none has begun its activity. */
  stage: "unseen" | "queued" | "running";
  queue?: string | undefined;
  progress?: AttemptProgress | undefined;
  /** Why the last attempt was lost. */
  trouble?: string | undefined;
}

/** One job's workflow, as its coordinator sees it. Every request gives up when `signal` aborts. */
export class JobWorkflow {
  readonly #link: Link;
  readonly #id: string;
  readonly #signal: AbortSignal;

  constructor(link: Link, id: string, signal: AbortSignal) {
    this.#link = link;
    this.#id = id;
    this.#signal = signal;
  }

  /** Joins one that is open. `false` if one has completed, unless it is to run `again`. */
  async start(input: JobInput, again: boolean): Promise<boolean> {
    const start = (client: Client): Promise<unknown> =>
      client.workflow.start(WORKFLOW, {
        workflowId: this.#id,
        taskQueue: this.#link.queue("workflows"),
        args: [input],
        workflowIdConflictPolicy: "USE_EXISTING",
        workflowIdReusePolicy: again ? "ALLOW_DUPLICATE" : "ALLOW_DUPLICATE_FAILED_ONLY",
      });
    try {
      await this.#link.call(this.#signal, start);
      return true;
    } catch (error) {
      if (error instanceof WorkflowExecutionAlreadyStartedError) return false;
      throw error;
    }
  }

  /** `undefined` if the server does not know it. */
  async describe(signal = this.#signal): Promise<WorkflowStatus | undefined> {
    const description = await this.#ask((handle) => handle.describe(), signal);
    if (!description) return undefined;
    const [activity] = description.raw.pendingActivities ?? [];
    const [details] = activity?.heartbeatDetails?.payloads ?? [];
    return {
      isOpen: description.status.name === "RUNNING",
      stage: !activity ? "unseen" : Number(activity.state) === SCHEDULED ? "queued" : "running",
      queue: activity?.activityOptions?.taskQueue?.name ?? undefined,
      progress: details && defaultPayloadConverter.fromPayload<AttemptProgress>(details),
      trouble: activity?.lastFailure?.message ?? undefined,
    };
  }

  /** Waits for its end, and reports meanwhile. `undefined` if it was ended before it had a result, or is unknown. */
  async outcome(onProgress: (progress: AttemptProgress) => Promise<void>): Promise<Payload<Reply> | undefined> {
    const ended = new AbortController();
    const watching = this.#watch(onProgress, AbortSignal.any([ended.signal, this.#signal]));
    try {
      return await this.#ask((handle) => handle.result() as Promise<Payload<Reply>>);
    } catch (error) {
      if (!(error instanceof WorkflowFailedError)) throw error;
      const cause = rootOf(error);
      if (cause instanceof CancelledFailure || cause instanceof TerminatedFailure) return undefined;
      throw failureOf(cause);
    } finally {
      ended.abort();
      await watching;
    }
  }

  async stop(): Promise<void> {
    const status = await this.describe();
    if (!status?.isOpen) return;
    // Cancelling takes a worker, and there may be none.
    await this.#ask<unknown>((handle) => (status.stage === "queued" ? handle.terminate() : handle.cancel()));
    for (let polls = 0; polls < POLLS_BEFORE_NOTICE; polls++) {
      const now = await this.describe();
      if (!now?.isOpen || now.stage === "running") return;
      await sleep(POLL_MS / 2, undefined, { signal: this.#signal });
    }
    await this.#ask((handle) => handle.terminate());
  }

  async #watch(onProgress: (progress: AttemptProgress) => Promise<void>, signal: AbortSignal): Promise<void> {
    let unseen = 0;
    let queued = 0;
    while (!signal.aborted) {
      try {
        await sleep(POLL_MS, undefined, { signal });
        const { stage, queue, progress, trouble } = (await this.describe(signal)) ?? {};
        if (progress) await onProgress(progress);
        if (trouble) this.#link.tell(`A worker lost a job, which is tried again: ${trouble}`);
        unseen = stage === "unseen" ? unseen + 1 : 0;
        queued = stage === "queued" ? queued + 1 : 0;
        if (unseen >= POLLS_BEFORE_NOTICE) this.#link.tellOfNoWorker();
        if (queued >= POLLS_BEFORE_NOTICE) await this.#explainWait(queue);
      } catch {
        // The next poll, or the result, brings all that this one would have.
      }
    }
  }

  async #explainWait(queue: string | undefined): Promise<void> {
    const workers = await this.#link.listWorkers();
    const runtime = runtimeNames.find((name) => this.#link.queue(name) === queue);
    if (workers.length === 0) this.#link.tellOfNoWorker();
    else if (runtime && !workers.some(({ runtimes }) => runtimes.includes(runtime))) this.#link.tellOfNoWorker(runtime);
  }

  #ask<T>(request: (handle: WorkflowHandle) => Promise<T>, signal = this.#signal): Promise<T | undefined> {
    return this.#link.call(signal, (client) =>
      request(client.workflow.getHandle(this.#id)).catch((error: unknown) => {
        if (error instanceof WorkflowNotFoundError) return undefined;
        throw error;
      }),
    );
  }
}

function rootOf(error: Error): Error {
  return error.cause instanceof Error && !(error instanceof ApplicationFailure) ? rootOf(error.cause) : error;
}

function failureOf(cause: Error): BmadError {
  const [hint] = cause instanceof ApplicationFailure ? (cause.details ?? []) : [];
  return new BmadError("worker-failed", `No worker could carry out a job. ${cause.message}`, {
    hint: typeof hint === "string" ? hint : "See what the workers print, then `bmad-swarm resume`.",
    cause,
  });
}
