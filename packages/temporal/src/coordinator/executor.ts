import { rm } from "node:fs/promises";
import { join } from "node:path";
import { BmadError, describeError, isBmadError } from "@bmad/core";
import { resolveCommit } from "@bmad/git";
import {
  type AgentJob,
  type AgentResult,
  type Combination,
  type CombineJob,
  type CommandJob,
  type CommandResult,
  type Executor,
  jobRecords,
  type RemoteExecutorOptions,
  type Salvage,
  type Watch,
} from "@bmad/runner";
import { noUsage } from "@bmad/runtimes";
import { packFolder } from "../folders.js";
import type { Kind, QueueKind, Reply, Request } from "../protocol.js";
import type { Remote } from "../remote.js";
import { digest } from "../repository.js";
import { GitTransport } from "../transport.js";
import { Dispatcher } from "./dispatcher.js";
import type { Link } from "./link.js";
import type { ExecutorSession, SentJob } from "./session.js";

const STOPPED = { exitCode: null, timedOut: false, output: "", reports: [], ms: 0 };

/** Has workers carry out each job. */
export class TemporalExecutor implements Executor {
  get confined(): boolean {
    return Boolean(this.#options.sandbox);
  }

  readonly #options: RemoteExecutorOptions;
  readonly #link: Link;
  readonly #remote: Remote;
  readonly #session: ExecutorSession;
  readonly #transport: GitTransport;
  readonly #dispatcher: Dispatcher;
  /** By a job's content: how often it has been asked for. */
  readonly #counts = new Map<string, number>();
  /** By key: the agent jobs whose reply is here. */
  readonly #answered = new Map<string, SentJob>();
  /** Work in the background, which `close` waits for. */
  readonly #chores = new Set<Promise<unknown>>();
  #plan: { tree: string; commit: string } | undefined;
  #run: string | undefined;

  constructor(options: RemoteExecutorOptions, link: Link, remote: Remote, session: ExecutorSession) {
    this.#options = options;
    this.#link = link;
    this.#remote = remote;
    this.#session = session;
    this.#transport = new GitTransport(remote, session.id);
    this.#dispatcher = new Dispatcher(options.repo, link, this.#transport, session);
  }

  async runAgent(job: AgentJob, watch: Watch): Promise<AgentResult> {
    const { crew } = this.#options;
    const { run, log, key, base, commit, role, planRoot } = job;
    const known = await this.#replay(job, watch);
    if (known) return known;
    const { prompt, model, runtime } = await crew.member(role, job.runtime, job.fallback);
    const command = job.fallback?.command ?? this.#options.commandOf(role);
    const assignment = { prompt, model, runtime: runtime.name, command, permissions: crew.permissions(job.commands) };
    const plan = planRoot === undefined ? undefined : await this.#packPlan(planRoot);
    const sent = { kind: "agent", run, log, key, draft: job.directories.find((each) => each === planRoot) } as const;
    const commits = [base, commit, ...(plan ? [plan] : [])];
    const reply = await this.#send(sent, { kind: "agent", job, assignment, plan }, commits, runtime.name, watch);
    if (!reply) return { outcome: "cancelled", message: "It was cancelled.", usage: noUsage };
    return this.#takeAnswer(sent, reply);
  }

  async runCommand(job: CommandJob, watch: Watch): Promise<CommandResult> {
    const commits = [job.commit, ...(job.overlay?.take ?? []).map(({ from }) => from)];
    const reply = await this.#sendUnnamed({ kind: "command", job }, commits, watch);
    return reply?.result ?? { ...STOPPED, failure: `${job.label} failed: \`${job.command}\` was stopped.` };
  }

  async combine(job: CombineJob, watch: Watch): Promise<Combination> {
    const reply = await this.#sendUnnamed({ kind: "combine", job }, [job.ours, job.theirs], watch);
    if (reply) return reply.result;
    throw new BmadError("cancelled", "The merge was cancelled.", { hint: "Nothing was changed." });
  }

  release(key: string): void {
    const job = this.#answered.get(key);
    this.#answered.delete(key);
    if (job) this.#inBackground(this.#session.forget(job));
  }

  /** A job that is still running on its worker is left running, so that `runAgent` can join it. */
  async salvage(run: string, jobs: readonly { key: string; task: string }[]): Promise<Record<string, Salvage>> {
    const { stopping = false } = this.#options;
    const found = jobs.map(async ({ key }): Promise<[string, Salvage][]> => {
      const job = this.#session.jobs.get(this.#session.workflowId({ run, key }));
      const reply = job && (await this.#collect(job, stopping).catch(stopping ? this.#giveUp : undefined));
      if (!reply) return [];
      const { work, usage } = reply.result;
      const [call] = Object.keys(reply.progress.usage);
      return [[key, { work, spent: call === undefined ? undefined : { call, usage } }]];
    });
    return Object.fromEntries((await Promise.all(found)).flat());
  }

  async close(): Promise<void> {
    const { repo, name } = this.#options;
    await Promise.all(this.#chores);
    await rm(join(repo.scratch, name), { recursive: true, force: true, maxRetries: 3 });
    if (!this.#session.hasBegun) return;
    await this.#endSession().catch(this.#giveUp);
    if (!this.#dispatcher.hasOrphanedJobs) return;
    this.#link.tell("Jobs may still be running on workers. The next run or resume from this branch clears them up.");
  }

  async #endSession(): Promise<void> {
    const open = [...this.#session.jobs.values()].filter((job) => !this.#answered.has(job.key));
    await Promise.all(open.map((job) => this.#collect(job, true)));
    if (this.#dispatcher.hasOrphanedJobs) return;
    const refs = await this.#remote.list(`${this.#transport.prefix}*`);
    // Ended first: with its refs gone, a session's results could not be fetched again.
    await this.#session.end();
    await this.#remote.remove(refs.map(({ ref }) => ref));
  }

  /** A run must be possible to end while Temporal or the repository is away. */
  readonly #giveUp = (error: unknown): undefined => {
    if (!isBmadError(error)) throw error;
    this.#dispatcher.hasOrphanedJobs = true;
    this.#link.tell(describeError(error));
    return undefined;
  };

  async #replay({ run, key, edits }: AgentJob, watch: Watch): Promise<AgentResult | undefined> {
    const { repo } = this.#options;
    const receipt = run === undefined ? undefined : await jobRecords(repo, run).loadReceipt(key);
    const result: AgentResult | undefined = receipt?.result;
    if (!receipt || (edits && !(result?.work && (await resolveCommit(repo.git, result.work.commit))))) return undefined;
    watch.onUsage(receipt.call, receipt.result.usage);
    return result;
  }

  /** The receipt outlasts the session, and what Temporal keeps. */
  async #takeAnswer(job: SentJob, { result: { plan: _, ...result }, progress }: Reply<"agent">): Promise<AgentResult> {
    this.#answered.set(job.key, job);
    // Each worker has a sign-in of its own.
    if (result.outcome === "auth") return { ...result, message: `On worker ${progress.worker}: ${result.message}` };
    if (job.run !== undefined && result.outcome === "finished") {
      const [call = progress.attempt] = Object.keys(progress.usage);
      const receipt = { call, result, unsaved: result.work !== undefined };
      await jobRecords(this.#options.repo, job.run).saveReceipt(job.key, receipt);
    }
    return result;
  }

  async #collect(job: SentJob, stop: boolean): Promise<Reply<"agent"> | undefined> {
    const reply = await this.#dispatcher.collect(job, stop);
    if (!reply || job.kind !== "agent") return undefined;
    await this.#takeAnswer(job, reply as Reply<"agent">);
    return reply as Reply<"agent">;
  }

  /**
   * Sends a job that has no key of its own. Its key is a hash of its content plus a count, since a test may be run
   * twice on purpose.
   */
  async #sendUnnamed<K extends "command" | "combine">(
    request: Request & { kind: K },
    commits: string[],
    watch: Watch,
  ): Promise<Reply<K> | undefined> {
    const { run, log } = request.job;
    const content = `${encodeURIComponent(log.task)}.${request.kind}.${digest(JSON.stringify(request.job))}`;
    const count = (this.#counts.get(content) ?? 0) + 1;
    this.#counts.set(content, count);
    const sent = { kind: request.kind, run, log, key: `${content}.${count}` };
    const reply = await this.#send(sent, request, commits, "shell", watch);
    if (reply) await this.#session.forget(sent);
    return reply;
  }

  async #send<K extends Kind>(
    job: SentJob & { kind: K },
    request: Request,
    commits: string[],
    queueKind: QueueKind,
    watch: Watch,
  ): Promise<Reply<K> | undefined> {
    const { repo, sandbox } = this.#options;
    if (job.run !== undefined && job.run !== this.#run) this.#stopOtherRuns(job.run);
    this.#answered.delete(job.key);
    const order = { ...request, prefix: repo.prefix, sandbox };
    return (await this.#dispatcher.run(job, { order, commits, queueKind }, watch)) as Reply<K> | undefined;
  }

  /** A killed run that a new one goes on from has no more use for its agents. */
  #stopOtherRuns(run: string): void {
    this.#run = run;
    for (const job of this.#session.jobs.values()) {
      if (job.run === run || job.run === undefined) continue;
      this.#inBackground(this.#dispatcher.collect(job, true).then(() => this.#session.forget(job)));
    }
  }

  /** Each version follows the last, so that only what changed travels. */
  async #packPlan(folder: string): Promise<string> {
    const tree = await packFolder(this.#options.repo, folder);
    const last = this.#plan;
    const plan =
      last?.tree === tree ? last : { tree, commit: await this.#transport.wrap(tree, last ? [last.commit] : []) };
    this.#plan = plan;
    return plan.commit;
  }

  /** What fails here stays in the session, and `close` meets it again. */
  #inBackground(chore: Promise<unknown>): void {
    const settled = chore.catch(() => {}).finally(() => this.#chores.delete(settled));
    this.#chores.add(settled);
  }
}
