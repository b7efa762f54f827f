import { randomUUID } from "node:crypto";
import { stat } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { ifExists, paragraphs } from "@bmad/core";
import { commitTree } from "@bmad/git";
import { endProcess, type Launcher, noUsage } from "@bmad/runtimes";
import type { Crew } from "../crew.js";
import { runFolder } from "../paths.js";
import { type Repo, shortHash } from "../repo.js";
import { callAgent } from "./agents.js";
import { combine } from "./combine.js";
import type { Rewrite } from "./derived-files.js";
import { forAgent } from "./job-environment.js";
import { withJobFiles } from "./job-files.js";
import { type ActiveJob, JobProcesses } from "./job-processes.js";
import type {
  AgentJob,
  AgentResult,
  Combination,
  CombineJob,
  CommandJob,
  CommandResult,
  Executor,
  JobContext,
  Salvage,
  Watch,
} from "./jobs.js";
import { loadKnownSecrets } from "./known-secrets.js";
import { withLog } from "./logs.js";
import { Pool } from "./pool.js";
import { loadReceipt, saveReceipt } from "./receipts.js";
import { redacted, withRedaction } from "./redaction.js";
import { holdWork } from "./refs.js";
import { type Need } from "./run-setup.js";
import { resultFileOf, salvageFolder } from "./salvage.js";
import { editTree } from "./trees.js";
import type { Workspace } from "./workspace.js";

export interface ExecutorOptions {
  repo: Repo;
  crew: Crew;
  /** Starts every agent and command. */
  launcher?: Launcher | undefined;
  /** Only one executor of a name is open at a time. It takes over what an earlier one left. */
  name: string;
  /** The values of `BMAD_SLOT` that are in use, for executors that work side by side. */
  slots?: Set<number> | undefined;
}

/** Every process of an executor inherits this variable, so that one whose pid was never journaled can still be found. */
export function markOf(repo: Repo, name: string): string {
  return `BMAD_RUN_${shortHash(`${repo.commonDir}:${name}`)}`;
}

function ownerOf(run: string | undefined, task: string): string {
  return `${run} ${task}`;
}

export async function openLocalExecutor(options: ExecutorOptions): Promise<Executor> {
  const { repo, name } = options;
  if (await ifExists(stat(join(repo.scratch, name)))) {
    await endProcess({ pid: -1, started: "", mark: markOf(repo, name) });
  }
  return new LocalExecutor(options);
}

/** Works in checkouts on this machine. */
class LocalExecutor implements Executor {
  readonly confined: boolean;
  readonly #options: ExecutorOptions;
  readonly #folder: string;
  readonly #pool: Pool;
  readonly #processes: JobProcesses;
  /** By key: the agent jobs that are not released. A workspace that its agent broke is not among them. */
  readonly #held = new Map<string, { workspace: Workspace; owner: string; isReserved?: boolean }>();
  /** The owners whose developer may go on in its session. */
  readonly #sessions = new Set<string>();
  readonly #slots: Set<number>;

  constructor(options: ExecutorOptions) {
    this.#options = options;
    this.confined = options.launcher !== undefined;
    this.#slots = options.slots ?? new Set();
    this.#folder = join(options.repo.scratch, options.name);
    this.#pool = new Pool(options.repo, this.#folder, this.confined);
    this.#processes = new JobProcesses(options.repo, options.launcher, markOf(options.repo, options.name));
  }

  runAgent(job: AgentJob, watch: Watch): Promise<AgentResult> {
    const { repo, crew } = this.#options;
    const { run, key, base, commit, output } = job;
    return this.#withJob(job, watch, async (active) => {
      const receipt = run === undefined ? undefined : await loadReceipt(runFolder(repo, run), key);
      if (receipt && !receipt.unsaved) {
        watch.onUsage(receipt.call, receipt.result.usage);
        return { ...receipt.result, ...(job.edits && { work: { base, commit } }) };
      }
      const workspace = await this.#agentWorkspace(job, active);
      if ("output" in workspace) {
        return { outcome: "failed", message: `${workspace.failure}\n${workspace.output}`, usage: noUsage };
      }
      const id = randomUUID();
      await workspace.remember({
        call: {
          run,
          key,
          id,
          role: job.role,
          runtime: job.fallback?.runtime ?? job.runtime,
          copy: job.copy,
          allowFiles: job.allowFiles,
        },
        editing: job.edits ? { key, base, output: output && !isAbsolute(output) ? output : undefined } : undefined,
      });
      const place = { id, cwd: workspace.cwd, project: repo.root, resultFile: resultFileOf(workspace, id) };
      // Whoever writes a document runs no code.
      const services = output && !job.scenarios ? { services: undefined, prepare: undefined } : {};
      const user = { ...active, job: { ...job, ...services, env: forAgent(job.env) } };
      const result = await this.#processes.withServices(workspace, user, async (environment, { description }) => {
        const told = (text: string): string => redacted(paragraphs(text, description), active.known);
        const [brief, followUp] = [told(job.brief), told(job.followUp ?? "")];
        const [answer] = await withJobFiles(job, { repo, workspace, environment, signal: watch.signal }, (given) =>
          callAgent(crew, { ...job, brief, followUp }, { ...place, ...given }, watch, active.log),
        );
        return redacted(answer, active.known);
      });
      // Saved at once, so that a crash after this point does not pay for the agent again.
      if (run !== undefined && result.outcome === "finished") {
        await saveReceipt(runFolder(repo, run), key, { call: id, result, ...(job.edits && { unsaved: true }) });
      }
      watch.onUsage(id, result.usage);
      if (!(await workspace.isIntact())) {
        this.#held.delete(key);
        await this.#pool.remove(workspace);
        return job.edits ? { ...result, outcome: "failed", message: "The agent deleted its working folder." } : result;
      }
      const held = this.#held.get(key);
      if (held && result.refusal && result.continuation) held.isReserved = true;
      // A checkout with a pinned set-up is not reserved, or every other job would have to run the set-up again.
      if (held && result.continuation?.finished && !workspace.saved?.files.isPinned) this.#sessions.add(held.owner);
      const { work, leftOut = [] } = (await workspace.snapshot({ known: active.known, allow: job.allowFiles })) ?? {};
      if (leftOut.length > 0) active.log({ type: "output", text: `Left out of the commit: ${leftOut.join(", ")}\n` });
      if (work && run !== undefined) await holdWork(repo.git, run, job.log.task, work.commit);
      return { ...result, work, ...(leftOut.length > 0 && { leftOut: redacted(leftOut, active.known) }) };
    });
  }

  /** If the work itself makes the set-up fail, its agent must still get in to mend it. */
  async #agentWorkspace(job: AgentJob, active: ActiveJob): Promise<Workspace | CommandResult> {
    const { key, base, commit, commands, log } = job;
    this.release(key);
    const owner = ownerOf(job.run, log.task);
    const need = { owner, setup: commands.setup };
    let workspace = await this.#acquire({ ...need, commit }, active);
    if ("output" in workspace && commit !== base) {
      workspace = await this.#acquire({ ...need, commit: base }, active);
      if (!("output" in workspace)) await workspace.checkOut(commit);
    }
    if (!("output" in workspace)) this.#held.set(key, { workspace, owner });
    return workspace;
  }

  runCommand(job: CommandJob, watch: Watch): Promise<CommandResult> {
    const { label, command, args, setup, fresh, overlay, trial, keptOutput, files, app, listensOn } = job;
    const request = { label, command, args, trial, keptOutput, files, app, listensOn, timeoutMs: job.commandTimeoutMs };
    return this.#withJob(job, watch, async (active) => {
      const tree = overlay && (await editTree(this.#options.repo, this.#folder, job.commit, overlay));
      const commit = tree ? await this.#trialCommit(tree, job.commit) : job.commit;
      for (;;) {
        const workspace = await this.#acquire({ commit, setup, fresh }, active);
        if ("output" in workspace) return workspace;
        const result = await this.#processes.command(workspace, active, request);
        const isTelling = !overlay && !result.timedOut && !watch.signal.aborted;
        const isRunAgain = isTelling && (await this.#pool.dropIfOutdated(workspace, result.failure === undefined));
        this.#pool.giveBack(workspace);
        if (!isRunAgain) return result;
      }
    });
  }

  combine(job: CombineJob, watch: Watch): Promise<Combination> {
    const { repo } = this.#options;
    const rewrite = (tree: string, { command, cwd, setup }: Rewrite): Promise<string | undefined> =>
      this.#withJob(job, watch, async (active) => {
        const base = await this.#trialCommit(tree, job.ours);
        const workspace = await this.#acquire({ commit: base, setup }, active);
        if ("output" in workspace) return undefined;
        const { failure } = await this.#processes.shell(workspace, active, {
          label: "It",
          command,
          cwd: join(workspace.cwd, cwd),
        });
        const commit = failure
          ? undefined
          : await workspace.written(base, { known: active.known, allow: job.allowFiles });
        this.#pool.giveBack(workspace);
        return commit;
      });
    return combine({ repo, scratch: this.#folder, job, rewrite });
  }

  release(key: string): void {
    const held = this.#held.get(key);
    this.#held.delete(key);
    if (held) {
      this.#pool.giveBack(held.workspace, { ...held, isReserved: held.isReserved || this.#sessions.has(held.owner) });
    }
  }

  forget(run: string, task: string): void {
    const owner = ownerOf(run, task);
    this.#sessions.delete(owner);
    this.#pool.unreserve(owner);
  }

  salvage(run: string, jobs: readonly { key: string; task: string }[]): Promise<Record<string, Salvage>> {
    return salvageFolder(this.#options, this.#folder, run, jobs);
  }

  close(): Promise<void> {
    return this.#pool.close(this.#held.size > 0);
  }

  async #withJob<T>(job: JobContext, watch: Watch, work: (active: ActiveJob) => Promise<T>): Promise<T> {
    let slot = 0;
    while (this.#slots.has(slot)) slot++;
    this.#slots.add(slot);
    try {
      const known = await loadKnownSecrets(this.#options.repo, job.copy);
      if (job.run === undefined) {
        return await withRedaction(watch.onLog ?? (() => {}), known, (log) => work({ job, watch, slot, known, log }));
      }
      return await withLog(runFolder(this.#options.repo, job.run), job.log, (file) =>
        withRedaction(file, known, (log) => work({ job, watch, slot, known, log })),
      );
    } finally {
      this.#slots.delete(slot);
    }
  }

  /** The set-up's result, if that failed. */
  async #acquire(
    need: Omit<Need, "copy" | "env" | "isLayered" | "setUp">,
    active: ActiveJob,
  ): Promise<Workspace | CommandResult> {
    let last: CommandResult = { exitCode: 0, timedOut: false, output: "", reports: [], ms: 0 };
    const setUp = async (workspace: Workspace): Promise<boolean> => {
      if (need.setup !== undefined) {
        last = await this.#processes.setUp(workspace, active, need.setup);
      }
      return last.failure === undefined;
    };
    const { copy, env, services = {} } = active.job;
    // A service of the user's own runs in the checkout beside the job, and two processes cannot share an overlay.
    const mayLayer =
      (need.setup !== undefined || copy.length > 0) && Object.values(services).every((each) => "preset" in each);
    const isLayered = mayLayer && (await this.#options.launcher?.canLayer?.()) === true;
    return (await this.#pool.acquire({ ...need, copy, env, isLayered, setUp })) ?? { ...last, inSetup: true };
  }

  #trialCommit(tree: string, parent: string): Promise<string> {
    return commitTree(this.#options.repo.git, tree, { parents: [parent], message: "Trial" });
  }
}
