import { BmadError, isBmadError, onAbort } from "@bmad/core";
import { jobRecords, type LogEvent, type Repo, type Watch } from "@bmad/runner";
import type { Courier } from "../courier.js";
import { unpackFolder } from "../folders.js";
import { isSuccess, type Lane, type Order, type Parcel, type Reply, SILENCE_MS } from "../protocol.js";
import { digest } from "../repository.js";
import { Follower } from "./follower.js";
import { JobWorkflow } from "./job-workflow.js";
import type { Link } from "./link.js";
import type { ExecutorSession, SentJob } from "./session.js";

/** How long a job has to stop. By then Temporal has noticed if its worker is dead. */
const PATIENCE_MS = SILENCE_MS + 10_000;

export interface Dispatch {
  order: Order;
  commits: string[];
  lane: Lane;
}

type Log = (event: LogEvent) => void;

/** Takes jobs through their workflows, and brings home what comes of them. */
export class Dispatcher {
  readonly #repo: Repo;
  readonly #link: Link;
  readonly #courier: Courier;
  readonly #session: ExecutorSession;
  /** Some job could not be stopped, so the session must be taken up again. */
  hasStrays = false;

  constructor(repo: Repo, link: Link, courier: Courier, session: ExecutorSession) {
    this.#repo = repo;
    this.#link = link;
    this.#courier = courier;
    this.#session = session;
  }

  /** Starts the job, or joins it if an earlier process has. `undefined` if `watch` aborted it before it had a result. */
  async run(fresh: SentJob, { order, commits, lane }: Dispatch, watch: Watch): Promise<Reply | undefined> {
    const session = this.#session;
    await this.#link.connect();
    await session.begin();
    const parcel = await this.#courier.send(order, commits);
    const workflowId = session.workflowId(fresh);
    const ticket = { queue: this.#link.queue(lane), session: session.id, id: digest(workflowId), order: parcel };
    const earlier = session.jobs.get(workflowId);
    const job = { ...fresh, logged: earlier?.logged };
    await session.save(job);

    return this.#attend(job, watch, async (workflow, finish) => {
      for (let again = false; !watch.signal.aborted; again = true) {
        if (again) job.logged = undefined;
        const isLive = await workflow.start({ ...ticket, repeated: again || earlier !== undefined }, again);
        const reply = await finish(isLive ? "live" : "if-success");
        if (reply) return reply;
        if (isLive && !watch.signal.aborted && (await workflow.look())) throw endedElsewhere(workflowId);
      }
      return undefined;
    });
  }

  /** The reply to a job that nobody here waits for, if it has one. With `stop`, one that is under way is ended first. */
  async collect(job: SentJob, stop: boolean): Promise<Reply | undefined> {
    // Temporal has already kept us waiting in vain.
    if (this.hasStrays) return undefined;
    return this.#attend(job, { signal: AbortSignal.abort(), onUsage() {} }, async (workflow, finish) => {
      const standing = await workflow.look();
      return standing && (stop || !standing.isOpen) ? finish("live") : undefined;
    });
  }

  /** Lends `work` the job's workflow, and `finish`, which follows that to its end and stops it if `watch` aborts. */
  async #attend(
    job: SentJob,
    watch: Pick<Watch, "signal" | "onUsage">,
    work: (
      workflow: JobWorkflow,
      finish: (take: "live" | "if-success") => Promise<Reply | undefined>,
    ) => Promise<Reply | undefined>,
  ): Promise<Reply | undefined> {
    const patience = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const forgetLimit = onAbort(watch.signal, () => {
      timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    });
    const workflow = new JobWorkflow(this.#link, this.#session.workflowId(job), patience.signal);
    const attend = (log: Log): Promise<Reply | undefined> => {
      const follower = new Follower({ job, courier: this.#courier, log, watch });
      return work(workflow, (take) => this.#finish(job, workflow, follower, watch.signal, take));
    };
    try {
      return await (job.run === undefined
        ? attend(() => {})
        : jobRecords(this.#repo, job.run).withLog(job.log, attend));
    } catch (error) {
      if (!patience.signal.aborted) throw error;
      this.hasStrays = true;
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
      // If this fails, the job runs out of patience.
      stopped = workflow.stop().catch(() => {});
    });
    let parcel: Parcel<Reply> | undefined;
    try {
      parcel = await workflow.outcome(async (progress) => {
        if (await follower.take(progress)) await this.#session.save(job);
      });
    } catch (error) {
      // It no longer matters that the workers lost it.
      if (!(signal.aborted && isBmadError(error, "worker-failed"))) throw error;
    } finally {
      forgetStop();
      await stopped;
    }
    const reply = parcel && (await this.#courier.receive(parcel));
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
