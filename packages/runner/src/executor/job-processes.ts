import { join } from "node:path";
import { isBmadError } from "@bmad/core";
import { type Environment } from "@bmad/git";
import { extendAccess, isShortListed, type Launcher, type RunningServices, Services } from "@bmad/runtimes";
import type { Secret } from "@bmad/secrets";
import type { JobFiles } from "../gates/command.js";
import { environmentCommand } from "../python-environment.js";
import { objectFolders, type Repo } from "../repo.js";
import { type CommandOptions, runCommand } from "./commands.js";
import { loadCopiedSettings } from "./copied-files.js";
import { describeServices, type JobEnvironment, jobEnvironment, withServices } from "./job-environment.js";
import { withJobFiles } from "./job-files.js";
import type { CommandResult, JobContext, Watch } from "./jobs.js";
import { type CommandRequest } from "./jobs.js";
import type { Log } from "./logs.js";
import { redacted } from "./redaction.js";
import type { Workspace } from "./workspace.js";

/** A job that is under way. */
export interface ActiveJob {
  job: JobContext;
  watch: Watch;
  log: Log;
  /** The value of `BMAD_SLOT`. */
  slot: number;
  known: readonly Secret[];
}

export interface ShellRequest
  extends Omit<Partial<CommandOptions>, "label" | "command">,
    JobFiles,
    Pick<CommandRequest, "label" | "command" | "trial" | "listensOn"> {}

/** A trial's memory limit is twice the peak of any passing test run, plus this. */
const SPARE_MB = 256;
/** The limit until a passing run has been measured. */
const UNMEASURED_MB = 4096;

/** Starts a job's commands and services in its checkout, through the launcher. */
export class JobProcesses {
  readonly #repo: Repo;
  readonly #launcher: Launcher | undefined;
  readonly #mark: string;
  readonly #services: Services;
  #peakMb: number | undefined;

  /** Every process inherits the variable `mark`. */
  constructor(repo: Repo, launcher: Launcher | undefined, mark: string) {
    this.#repo = repo;
    this.#launcher = launcher;
    this.#mark = mark;
    this.#services = new Services(launcher);
  }

  async setUp(workspace: Workspace, active: ActiveJob, command: string): Promise<CommandResult> {
    const first = environmentCommand(command, workspace.cwd);
    if (first) await this.shell(workspace, active, { label: "The set-up", command: first });
    return this.shell(workspace, active, { label: "The set-up", command, access: { installs: true } });
  }

  /** With no service. */
  async shell(workspace: Workspace, active: ActiveJob, request: ShellRequest): Promise<CommandResult> {
    return this.#run(workspace, active, request, await this.environment(workspace, active));
  }

  /** On fresh services, once they are prepared. */
  command(workspace: Workspace, active: ActiveJob, request: ShellRequest): Promise<CommandResult> {
    return this.withServices(
      workspace,
      active,
      async (environment, { failed }) => {
        if (failed) return failed;
        const bound = this.#peakMb === undefined ? UNMEASURED_MB : 2 * this.#peakMb + SPARE_MB;
        const memoryMb = request.trial ? bound : Number.POSITIVE_INFINITY;
        const place = { repo: this.#repo, workspace, environment, signal: active.watch.signal };
        const env = { CI: "true", ...(request.listensOn && { BMAD_PORT: String(request.listensOn) }), ...request.env };
        // In a preview, the user's browser may call the API itself.
        const served = request.listensOn ? [request.listensOn, request.app?.app.api?.port] : [];
        const access = { serves: served.filter((port) => port !== undefined) };
        const [{ peakMb = 0, ...result }, files] = await withJobFiles(request, place, (given) =>
          this.#run(workspace, active, { ...request, access, memoryMb, env }, given),
        );
        const isSoundTest = !request.trial && !request.app && result.failure === undefined;
        if (isSoundTest) this.#peakMb = Math.max(this.#peakMb ?? 0, peakMb);
        return { ...result, ...(files && { files }) };
      },
      request.trial,
    );
  }

  /** `work` runs even if the change keeps them from starting or being prepared, since an agent may be there to mend it. */
  async withServices<T>(
    workspace: Workspace,
    active: ActiveJob,
    work: (environment: JobEnvironment, services: { failed?: CommandResult; description?: string }) => Promise<T>,
    trial?: boolean,
  ): Promise<T> {
    const { job, watch, log } = active;
    const plain = await this.environment(workspace, active);
    if (job.services === undefined && job.prepare === undefined) return work(plain, {});
    let running: RunningServices;
    try {
      running = await this.#services.start(job.services ?? {}, {
        cwd: workspace.cwd,
        env: this.#variables(plain, trial),
        access: plain.access,
        signal: watch.signal,
        onNotice: (text) => log({ type: "output", text: `${text}\n` }),
      });
    } catch (error) {
      if (!isBmadError(error, "service-failed")) throw error;
      const [failure = "", ...rest] = redacted(error.message, active.known).split("\n");
      const failed = {
        failure,
        exitCode: null,
        timedOut: false,
        output: [...rest, error.hint].join("\n"),
        reports: [],
        ms: 0,
      };
      return work(plain, { failed, description: `## Services\n\n${failure}\n${failed.output}` });
    }
    try {
      const environment = withServices(this.#repo, plain, running);
      const request = job.prepare && { label: "The preparation", command: job.prepare, trial };
      const prepared = request ? await this.#run(workspace, active, request, environment) : undefined;
      const description = job.services && describeServices(job, running, prepared?.failure);
      return await work(environment, {
        description,
        ...(prepared?.failure && { failed: { ...prepared, inPrepare: true } }),
      });
    } finally {
      await running.stop();
    }
  }

  async environment({ path, gitDir, cwd, layer }: Workspace, { job, slot }: ActiveJob): Promise<JobEnvironment> {
    const repo = this.#repo;
    return jobEnvironment(repo, cwd, await loadCopiedSettings(repo.root, job.copy), job, {
      launcher: this.#launcher,
      access: { write: [path, gitDir], read: [...objectFolders(repo), join(repo.commonDir, "lfs")], layer },
      variables: { [this.#mark]: "1", BMAD_SLOT: String(slot) },
    });
  }

  #variables({ variables }: JobEnvironment, trial: boolean | undefined): Environment {
    const inherited = Object.entries(this.#repo.env);
    // A sandbox leaves the rest out by itself, and knows which of them the user has allowed.
    const isKept = ([name]: [string, unknown]): boolean => isShortListed(name) || name === "HOME" || name === "TMPDIR";
    return { ...Object.fromEntries(trial && !this.#launcher ? inherited.filter(isKept) : inherited), ...variables };
  }

  async #run(
    workspace: Workspace,
    active: ActiveJob,
    request: ShellRequest,
    environment: JobEnvironment,
  ): ReturnType<typeof runCommand> {
    const { job, watch, log, known } = active;

    // A reader of the log must not take a trial's failures for the work's.
    log({ type: "output", text: `${request.trial ? `# ${request.label}\n` : ""}$ ${request.command}\n` });
    const result = await runCommand({
      ...request,
      launcher: this.#launcher,
      access: extendAccess(environment.access, request.access),
      cwd: request.cwd ?? workspace.cwd,
      timeoutMs: request.timeoutMs ?? job.timeoutMs,
      env: { ...this.#variables(environment, request.trial), ...request.env },
      reports: `${workspace.path}.reports`,
      now: this.#repo.now,
      signal: watch.signal,
      onOutput: (text) => log({ type: "output", text }),
      onSilence(text) {
        log({ type: "output", text: `${text}\n` });
        watch.onNotice?.(redacted(text, known));
      },
      onProcess: (process) => watch.onProcess(process),
    });
    return redacted(result, known);
  }
}
