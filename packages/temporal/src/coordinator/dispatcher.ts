import { BmadError, isBmadError, onAbort } from "@bmad/core";
import { jobRecords, type LogEvent, type Repo, type Watch } from "@bmad/runner";
import { unpackFolder } from "../folders.js";
import { HEARTBEAT_TIMEOUT_MS, isSuccess, type Order, type Payload, type QueueKind, type Reply } from "../protocol.js";
import { digest } from "../repository.js";
import type { GitTransport } from "../transport.js";
import { Follower } from "./follower.js";
import { JobWorkflow } from "./job-workflow.js";
import type { Link } from "./link.js";
import type { ExecutorSession, SentJob } from "./session.js";

/** How long a job has to stop. By then Temporal has noticed if its worker is dead. */
const STOP_TIMEOUT_MS = HEARTBEAT_TIMEOUT_MS + 10_000;

export interface Dispatch {
  order: Order;
  commits: string[];
  queueKind: QueueKind;
}

type Log = (event: LogEvent) => void;

/** Takes jobs through their workflows, and fetches their results. */
export class Dispatcher {
  readonly #repo: Repo;
  readonly #link: Link;
  readonly #transport: GitTransport;
  readonly #session: ExecutorSession;
  /** Some job could not be stopped, so the session must be taken up again. */
  hasOrphanedJobs = false;

  constructor(repo: Repo, link: Link, transport: GitTransport, session: ExecutorSession) {
    this.#repo = repo;
    this.#link = link;
    this.#transport = transport;
    this.#session = session;
  }

  /** Starts the job, or joins it if an earlier process has. `undefined` if `watch` aborted it before it had a result. */
  async run(fresh: SentJob, { order, commits, queueKind }: Dispatch, watch: Watch): Promise<Reply | undefined> {
    const session = this.#session;
    await this.#link.connect();
    await session.begin();
    const payload = await this.#transport.send(order, commits);
    const workflowId = session.workflowId(fresh);
    const input = { queue: this.#link.queue(queueKind), session: session.id, id: digest(workflowId), order: payload };
    const earlier = session.jobs.get(workflowId);
    const job = { ...fresh, logged: earlier?.logged };
    await session.save(job);

    return this.#attend(job, watch, async (workflow, finish) => {
      for (let again = false; !watch.signal.aborted; again = true) {
        if (again) job.logged = undefined;
        const isLive = await workflow.start({ ...input, repeated: again || earlier !== undefined }, again);
        const reply = await finish(isLive ? "live" : "if-success");
        if (reply) return reply;
        if (isLive && !watch.signal.aborted && (await workflow.describe())) throw endedElsewhere(workflowId);
      }
      return undefined;
    });
  }

  /** The reply to a job that nobody here waits for, if it has one. With `stop`, one that is under way is ended first. */
  async collect(job: SentJob, stop: boolean): Promise<Reply | undefined> {
    // An earlier job timed out while stopping, so do not wait for Temporal again.
    if (this.hasOrphanedJobs) return undefined;
    return this.#attend(job, { signal: AbortSignal.abort(), onUsage() {} }, async (workflow, finish) => {
      const status = await workflow.describe();
      return status && (stop || !status.isOpen) ? finish("live") : undefined;
    });
  }

  /**
   * Calls `work` with the job's workflow and with `finish`, which waits for the workflow's end and stops it if `watch`
   * aborts.
   */
  async #attend(
    job: SentJob,
    watch: Pick<Watch, "signal" | "onUsage">,
    work: (
      workflow: JobWorkflow,
      finish: (take: "live" | "if-success") => Promise<Reply | undefined>,
    ) => Promise<Reply | undefined>,
  ): Promise<Reply | undefined> {
    const stopTimeout = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const forgetLimit = onAbort(watch.signal, () => {
      timer = setTimeout(() => stopTimeout.abort(), STOP_TIMEOUT_MS);
    });
    const workflow = new JobWorkflow(this.#link, this.#session.workflowId(job), stopTimeout.signal);
    const attend = (log: Log): Promise<Reply | undefined> => {
      const follower = new Follower({ job, transport: this.#transport, log, watch });
      return work(workflow, (take) => this.#finish(job, workflow, follower, watch.signal, take));
    };
    try {
      return await (job.run === undefined
        ? attend(() => {})
        : jobRecords(this.#repo, job.run).withLog(job.log, attend));
    } catch (error) {
      if (!stopTimeout.signal.aborted) throw error;
      this.hasOrphanedJobs = true;
      return undefined;
    } finally {
      forgetLimit();
      clearTimeout(timer);
    }
  }

  async #finish(
    job: SentJob,
    workflow: JobWorkflow,
    follower: Follower,
    signal: AbortSignal,
    take: "live" | "if-success",
  ): Promise<Reply | undefined> {
    let stopped: Promise<void> | undefined;
    const forgetStop = onAbort(signal, () => {
      // If this fails, the job times out.
      stopped = workflow.stop().catch(() => {});
    });
    let payload: Payload<Reply> | undefined;
    try {
      payload = await workflow.outcome(async (progress) => {
        if (await follower.take(progress)) await this.#session.save(job);
      });
    } catch (error) {
      // It no longer matters that the workers lost it.
      if (!(signal.aborted && isBmadError(error, "worker-failed"))) throw error;
    } finally {
      forgetStop();
      await stopped;
    }
    const reply = payload && (await this.#transport.receive(payload));
    if (!reply || (take === "if-success" && !isSuccess(job.kind, reply.result))) return undefined;
    if ((await follower.take(reply.progress)) && job.kind === "agent") await this.#session.save(job);
    await this.#keep(job, reply);
    return reply;
  }

  async #keep({ run, log, draft }: SentJob, { result }: Reply): Promise<void> {
    if (!("outcome" in result)) return;
    if (result.work && run !== undefined) await jobRecords(this.#repo, run).holdWork(log.task, result.work.commit);
    if (result.plan && draft !== undefined) await unpackFolder(this.#repo, draft, result.plan);
  }
}

function endedElsewhere(workflowId: string): BmadError {
  return new BmadError("job-ended", `The workflow ${workflowId} was ended in Temporal.`, {
    hint: "`bmad-swarm resume` starts it again. To stop a run, use `bmad-swarm cancel`.",
  });
}
