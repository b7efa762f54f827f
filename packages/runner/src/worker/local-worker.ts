import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { errorMessage } from "@bmad/core";
import { commitTree } from "@bmad/git";
import { type AgentEvent, noUsage, runTask, type TaskResult } from "@bmad/runtimes";
import type { Crew } from "../crew.js";
import type { Site } from "../site.js";
import { type LogEvent, withLog } from "../store/logs.js";
import type {
  AgentJob,
  AgentResult,
  CommandFailure,
  Job,
  Loan,
  MergeJob,
  MergeResult,
  TestJob,
  Watch,
  Work,
  Worker,
} from "./jobs.js";
import { loadReceipt, saveReceipt } from "./receipts.js";
import { runCommand } from "./run-command.js";
import { Workspace } from "./workspace.js";

export interface LocalWorkerOptions {
  site: Site;
  crew: Crew;
  /** Where its worktrees go. */
  scratch: string;
  /** Where logs and receipts go. */
  records: string;
  copy: readonly string[];
  timeoutMs: number;
  /** Set for every agent and command. */
  variables: Record<string, string>;
}

type Log = (event: LogEvent) => void;

/** Works in git worktrees on this machine. */
export class LocalWorker implements Worker {
  readonly #options: LocalWorkerOptions;
  readonly #workspaces = new Map<string, Workspace>();
  /** The commit of each workspace that is reserved, and has not been used. */
  readonly #reserved = new Map<string, string>();

  constructor(options: LocalWorkerOptions) {
    this.#options = options;
  }

  runAgent(job: AgentJob, watch: Watch): Promise<AgentResult> {
    const { records } = this.#options;
    return withLog(records, job.log, async (log) => {
      const receipt = await loadReceipt(records, job.key);
      if (receipt) {
        watch.onUsage(receipt.call, receipt.result.usage);
        return { ...receipt.result, ...(job.change && { work: { base: job.change.base, commit: job.commit } }) };
      }
      const workspace = this.#workspace(job.workspace);
      const failure = await this.#prepare({ ...job, commit: job.change?.onto ?? job.commit }, watch, log);
      if (failure) return { outcome: "failed", message: `${failure.reason}\n${failure.output}`, usage: noUsage };
      if (job.change) await stageChange(workspace, job, job.change);

      const call = randomUUID();
      const result = await this.#callAgent(job, workspace, call, watch, log);
      // At once: from here on, a crash must not lead to paying for this agent again.
      if (result.outcome === "finished") await saveReceipt(records, job.key, { call, result });
      watch.onUsage(call, result.usage);
      try {
        return { ...result, work: await workspace.snapshot() };
      } catch (error) {
        if (await workspace.isIntact()) throw error;
        await this.release(job.workspace);
        return { ...result, outcome: "failed", message: `The agent broke its worktree: ${errorMessage(error)}` };
      }
    });
  }

  runTests(job: TestJob, watch: Watch): Promise<CommandFailure | undefined> {
    return withLog(this.#options.records, job.log, async (log) => {
      const failure = await this.#prepare(job, watch, log);
      return failure ?? this.#shell("The tests", job.commands.test, this.#workspace(job.workspace), watch, log);
    });
  }

  async reserve(name: string, commit: string): Promise<void> {
    // Always a new worktree, so that nothing but what is committed can make the tests pass.
    await this.release(name);
    await this.#workspace(name).checkOut(commit);
    this.#reserved.set(name, commit);
  }

  async merge(job: MergeJob, watch: Watch): Promise<MergeResult> {
    const { tip, work, commands } = job;
    const isOnTip = work?.base === tip;
    const start = isOnTip ? work.commit : tip;
    if (!this.#reserved.has(job.workspace)) await this.reserve(job.workspace, start);
    const workspace = this.#workspace(job.workspace);
    if (this.#reserved.get(job.workspace) !== start) await workspace.switchTo(start);
    this.#reserved.delete(job.workspace);
    const paths = work && !isOnTip ? await workspace.mergeIn(work.commit) : [];
    if (paths.length > 0) return { outcome: "conflict", paths };

    await workspace.stage(job.files);
    const parents = work && job.keepHistory ? [tip, work.commit] : [tip];
    const commit = await commitTree(workspace.git, await workspace.git.run(["write-tree"]), {
      parents,
      message: job.message,
    });
    if (commands.test === undefined) return { outcome: "merged", commit };

    await workspace.git.run(["update-ref", "--no-deref", "HEAD", commit]);
    const failure = await withLog(this.#options.records, job.log, async (log) => {
      await workspace.copyIn(this.#options.copy);
      const setup = await this.#shell("The set-up", commands.setup, workspace, watch, log);
      return setup ?? this.#shell("The tests", commands.test, workspace, watch, log);
    });
    return failure ? { outcome: "failed", ...failure } : { outcome: "merged", commit };
  }

  async lend({ workspace: name, base, commit, key }: Loan): Promise<string> {
    const workspace = this.#workspace(name);
    await workspace.checkOut(commit);
    await workspace.beginEditing({ key, base });
    return workspace.cwd;
  }

  salvage(workspace: string, key: string): Promise<Work | undefined> {
    return this.#workspace(workspace).salvage(key);
  }

  async release(name: string): Promise<void> {
    const workspace = this.#workspaces.get(name);
    this.#workspaces.delete(name);
    this.#reserved.delete(name);
    await workspace?.remove();
  }

  #workspace(name: string): Workspace {
    const { site, scratch } = this.#options;
    const workspace = this.#workspaces.get(name) ?? new Workspace(site, join(scratch, encodeURIComponent(name)));
    this.#workspaces.set(name, workspace);
    return workspace;
  }

  async #prepare(
    { workspace: name, commit, commands }: Job,
    watch: Watch,
    log: Log,
  ): Promise<CommandFailure | undefined> {
    const { copy } = this.#options;
    const workspace = this.#workspace(name);
    const needsCopy = (await workspace.checkOut(commit)) && copy.length > 0;
    if (!needsCopy && (commands.setup === undefined || commands.setup === workspace.setup)) return undefined;
    await workspace.copyIn(copy);
    const failure = await this.#shell("The set-up", commands.setup, workspace, watch, log);
    await (failure ? this.release(name) : workspace.markPrepared(commands.setup));
    return failure;
  }

  async #shell(
    what: string,
    command: string | undefined,
    { cwd }: Workspace,
    watch: Watch,
    log: Log,
  ): Promise<CommandFailure | undefined> {
    if (command === undefined) return undefined;
    const { site, variables, timeoutMs } = this.#options;
    log({ type: "output", text: `$ ${command}\n` });
    return runCommand(what, {
      command,
      cwd,
      env: { ...site.env, ...variables },
      timeoutMs,
      signal: watch.signal,
      onOutput: (text) => log({ type: "output", text }),
      onProcess: (process) => watch.onProcess(process),
    });
  }

  async #callAgent(job: AgentJob, { cwd, path }: Workspace, call: string, watch: Watch, log: Log): Promise<TaskResult> {
    const { crew, timeoutMs, variables } = this.#options;
    const { prompt, model, runtime } = await crew.member(job.role);
    const output = job.output && resolve(cwd, job.output);
    if (output) await mkdir(dirname(output), { recursive: true });
    const onEvent = (event: AgentEvent): void => {
      if (event.type === "process") watch.onProcess(event.process);
      else if (event.type === "usage") watch.onUsage(call, event.usage);
      else if (event.type !== "session") log(event);
    };
    log({ type: "brief", text: job.brief });
    return runTask(runtime, {
      cwd,
      role: { name: job.role, prompt },
      model,
      prompt: job.brief,
      variables: {
        ...variables,
        BMAD_AGENT: job.role,
        BMAD_TASK: job.log.task,
        BMAD_ATTEMPT: String(job.log.attempt),
        ...(job.story && { BMAD_STORY: job.story }),
        ...(output && { BMAD_OUTPUT: output }),
      },
      resultFile: `${path}.result.json`,
      answer: job.answer,
      permissions: {
        allow: crew.permissions(job.commands).filter((grant) => job.change || grant !== "edit"),
        directories: job.directories,
      },
      budgetUsd: job.budgetUsd,
      timeoutMs,
      signal: watch.signal,
      onEvent,
    });
  }
}

async function stageChange(
  workspace: Workspace,
  { key, commit, output }: AgentJob,
  { base, onto, restore }: NonNullable<AgentJob["change"]>,
): Promise<void> {
  if (onto && commit !== base) await workspace.mergeIn(commit);
  if (restore.length > 0) {
    const fromInput = ["--pathspec-from-file=-", "--pathspec-file-nul"];
    const args = ["--literal-pathspecs", "restore", `--source=${onto ?? base}`, "--staged", "--worktree", ...fromInput];
    await workspace.git.run(args, { input: restore.join("\0") });
  }
  await workspace.beginEditing({ key, base: onto ?? base, output: output && !isAbsolute(output) ? output : undefined });
}
