import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { BmadError, ifExists } from "@bmad/core";
import { withIdentity } from "@bmad/git";
import {
  type Crew,
  type Executor,
  type Member,
  openLocalExecutor,
  type Repo,
  type Watch,
  type WorkerTools,
} from "@bmad/runner";
import { packFolder, relocate, unpackFolder } from "../folders.js";
import type { Kind, Order, Results } from "../protocol.js";
import { digest } from "../repository.js";
import type { GitTransport } from "../transport.js";
import type { Clone } from "./clone.js";

export interface JobRunnerOptions {
  clone: Clone;
  tools: WorkerTools;
  /** Where the files of `run.copy` are on this machine. */
  copyFrom: string;
  /** The values of `BMAD_SLOT` that are in use. */
  numbers: Set<number>;
}

export interface Done {
  result: Results[Kind];
  /** The new ones that the result needs. */
  commits: string[];
}

interface Opened {
  repo: Repo;
  executor: Executor;
}

/** Executors outlast jobs, and each job brings its own agent. */
const present = new AsyncLocalStorage<{ member: Member; permissions: string[] }>();

const CREW: Crew = {
  member: async () => presentAgent().member,
  permissions: () => presentAgent().permissions,
};

function presentAgent(): { member: Member; permissions: string[] } {
  const agent = present.getStore();
  if (!agent) throw new Error("The crew was asked for outside an agent's job.");
  return agent;
}

/** Carries out orders in one clone, with the executor that a run on one machine uses. */
export class JobRunner {
  readonly #options: JobRunnerOptions;
  /** Jobs share prepared checkouts if they are confined alike, and need the same files. */
  readonly #opened = new Map<string, Promise<Opened>>();

  constructor(options: JobRunnerOptions) {
    this.#options = options;
  }

  async carryOut(session: string, order: Order, transport: GitTransport, watch: Watch): Promise<Done> {
    const { repo, executor } = await this.#open(order, await this.#stampCopies(order.job.copy));
    // With no run, the executor keeps no logs, receipts or refs. Those are the coordinator's.
    const loose = { run: undefined };
    if (order.kind === "command") {
      return { result: await executor.runCommand({ ...order.job, ...loose }, watch), commits: [] };
    }
    if (order.kind === "combine") {
      const { ours, theirs } = order.job;
      await this.#options.clone.checkOut(session, ours);
      const result = await executor.combine({ ...order.job, ...loose }, watch);
      return { result, commits: [await transport.wrap(result.tree, [ours, theirs])] };
    }

    const { plan, assignment, job: given } = order;
    const { prompt, model, command, permissions } = assignment;
    const member = { prompt, model, runtime: await this.#options.tools.runtime(assignment.runtime, command) };
    const key = randomUUID();
    const folder = join(repo.scratch, "plans", key);
    const job = given.planRoot === undefined ? given : relocate(given, given.planRoot, folder);
    try {
      if (plan) await unpackFolder(repo, folder, plan);
      const result = await present.run({ member, permissions }, () =>
        executor.runAgent({ ...job, ...loose, key }, watch),
      );
      const drafts = plan !== undefined && job.directories.includes(folder);
      const draft = drafts ? await transport.wrap(await packFolder(repo, folder), [plan]) : undefined;
      return {
        result: { ...(given.planRoot === undefined ? result : relocate(result, folder, given.planRoot)), plan: draft },
        commits: [result.work?.commit, draft].filter((commit) => commit !== undefined),
      };
    } finally {
      executor.release(key);
      if (plan) await rm(folder, { recursive: true, force: true });
    }
  }

  /** A worker outlasts runs, so a checkout must not keep a file that has since been edited. */
  #stampCopies(paths: readonly string[]): Promise<string[]> {
    const { copyFrom } = this.#options;
    const stamps = paths.map(async (path) => {
      const stats = await ifExists(stat(join(copyFrom, path)));
      if (stats) return `${path} ${stats.mtimeMs}`;
      throw new BmadError("nothing-to-copy", `run.copy names ${path}, which is not in ${copyFrom}.`, {
        hint: "Such files never travel. Put it there, or start the worker with --copy-from <folder>.",
      });
    });
    return Promise.all(stamps);
  }

  #open({ prefix, sandbox }: Order, copies: string[]): Promise<Opened> {
    const name = `work-${digest(JSON.stringify([prefix, sandbox, copies]))}`;
    const known = this.#opened.get(name);
    if (known) return known;
    const opened = this.#openAnew(name, prefix, sandbox);
    this.#opened.set(name, opened);
    opened.catch(() => this.#opened.delete(name));
    return opened;
  }

  async #openAnew(name: string, prefix: string, sandbox: unknown): Promise<Opened> {
    const { clone, tools, copyFrom, numbers } = this.#options;
    const found = await tools.repo(clone.path);
    const repo = { ...found, prefix, root: copyFrom, git: await withIdentity(found.git, "bmad-swarm") };
    const launcher = await tools.launcher({ ...repo, root: join(clone.path, prefix) }, sandbox);
    return { repo, executor: await openLocalExecutor({ repo, crew: CREW, launcher, name, slots: numbers }) };
  }

  /** Removes its checkouts, and any that a killed worker left. */
  async clear(): Promise<void> {
    const { clone, tools } = this.#options;
    for (const opened of this.#opened.values()) await (await opened).executor.close();
    this.#opened.clear();
    await rm((await tools.repo(clone.path)).scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
