import { randomBytes } from "node:crypto";
import { chown, rm } from "node:fs/promises";
import { delimiter, dirname } from "node:path";
import { BmadError, isBmadError } from "@bmad/core";
import { type Access, directLauncher, extendAccess, type Launcher } from "../process/launcher.js";
import { freePort, portAnswers } from "../process/ports.js";
import { startProcess } from "../process/start.js";
import { temporaryFolder } from "../process/temporary-folder.js";
import { runShell } from "../run-shell.js";
import type { Environment } from "../types.js";
import { findServer, PRESETS, type PresetName } from "./presets.js";
import { startServer } from "./server.js";

type Variables = Record<string, string>;

/** A server that each job has to itself. Plain JSON. */
export type Service = { env?: Variables | undefined } & (
  | { preset: PresetName }
  | { start: string; ready?: string | undefined; sandbox?: boolean | undefined }
);

/** The job that the services are for. */
export interface ServiceOptions {
  cwd: string;
  env: Environment;
  access?: Access | undefined;
  signal: AbortSignal;
  onNotice?: (text: string) => void;
}

export interface RunningServices {
  /** What the job needs to find them. */
  env: Variables;
  ports: number[];
  /** The data folders that `env` may name. */
  folders: string[];
  stop(): Promise<unknown>;
}

const NOBODY = 65_534;
const asNobody: Launcher = { start: ({ command, ...options }) => startProcess(command, { ...options, user: NOBODY }) };

/** Starts empty services for one job after another. What a preset can reuse is made once. */
export class Services {
  readonly #launcher: Launcher | undefined;
  /** Other users of the machine can reach a loopback port. */
  readonly #password = randomBytes(12).toString("hex");
  readonly #templates = new Map<string, Promise<string>>();

  constructor(launcher?: Launcher) {
    this.#launcher = launcher;
  }

  /** Throws if one cannot start, and then none is left running. */
  async start(services: Record<string, Service>, job: ServiceOptions): Promise<RunningServices> {
    const results = await Promise.allSettled(
      Object.entries(services).map(([name, service]) =>
        this.#startOne(name, service, job).catch((error: unknown) => {
          // Another program may have taken the port between our choosing it and the server's listening.
          if (!isBmadError(error) || !/in use/i.test(error.message)) throw error;
          return this.#startOne(name, service, job);
        }),
      ),
    );
    const started = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
    const stop = (): Promise<unknown> => Promise.all(started.map((each) => each.stop()));
    const failure = results.find((result) => result.status === "rejected");
    if (failure) await stop().then(() => Promise.reject(failure.reason));
    return {
      // Of two servers of one kind, the first keeps the usual names.
      env: Object.assign({}, ...started.map(({ env }) => env).reverse()) as Variables,
      ports: started.flatMap(({ ports }) => ports),
      folders: started.flatMap(({ folders }) => folders),
      stop,
    };
  }

  async #startOne(name: string, service: Service, job: ServiceOptions): Promise<RunningServices> {
    const preset = "preset" in service ? PRESETS[service.preset] : undefined;
    const [port, data] = await Promise.all([freePort(), this.#newFolder(preset?.refusesRoot)]);
    const own = { BMAD_PORT: String(port), BMAD_DATA: data, BMAD_PASSWORD: this.#password };
    const removeData = (): Promise<void> => rm(data, { recursive: true, force: true });
    const usual = fill(preset?.env, own);
    const env = { ...usual, ...fill(service.env, { ...usual, ...own }) };
    const title = `The service ${name}`;
    const starting =
      "preset" in service
        ? this.#startPreset(title, service.preset, own, job)
        : this.#startCommand(title, service, { ...job, env: { ...job.env, ...env, ...own } });
    const stop = await starting.catch((error: unknown) => removeData().then(() => Promise.reject(error)));
    return { env, ports: [port], folders: preset ? [] : [data], stop: () => stop().then(removeData) };
  }

  #startCommand(
    title: string,
    service: Extract<Service, { start: string }>,
    job: ServiceOptions,
  ): ReturnType<typeof startServer> {
    const launcher = (service.sandbox === false ? undefined : this.#launcher) ?? directLauncher;
    const port = Number(job.env.BMAD_PORT);
    const access = extendAccess(job.access, { write: [job.env.BMAD_DATA ?? ""] });
    const { ready } = service;
    const passes = async (command: string): Promise<boolean> => {
      const result = await runShell({
        ...job,
        command,
        launcher,
        access: { ...access, ports: [port] },
        timeoutMs: 30_000,
      });
      return result.exitCode === 0;
    };
    const command = ["/bin/sh", "-c", service.start];
    return startServer({
      ...job,
      title,
      launcher,
      access,
      command,
      port,
      isReady: ready ? () => passes(ready) : undefined,
    });
  }

  async #startPreset(
    title: string,
    name: PresetName,
    own: Variables,
    job: ServiceOptions,
  ): ReturnType<typeof startServer> {
    const preset = PRESETS[name];
    const { BMAD_DATA: data = "" } = own;
    const program = await findServer(name, job.env);
    const bin = dirname(program);
    const PATH = [bin, "/usr/bin", "/bin", "/sbin"].join(delimiter);
    // On macOS, PostgreSQL refuses to start without a valid locale.
    const base = { launcher: this.#launcherFor(preset.refusesRoot), env: { ...own, PATH, LC_ALL: "C" } };
    const template = preset.template === undefined ? undefined : await this.#template(name, base, dirname(bin));
    const port = Number(own.BMAD_PORT);
    const copy = template ? `cp -Rp "$1/." "$BMAD_DATA" && ` : "";
    return startServer({
      ...base,
      title,
      cwd: data,
      command: ["/bin/sh", "-c", copy + preset.start, program, template ?? ""],
      access: { read: [...installation(dirname(bin)), ...(template ? [template] : [])] },
      port,
      stopSignal: preset.stopSignal,
      isReady: async (output) => preset.ready.test(output) && portAnswers(port),
      signal: job.signal,
    });
  }

  #template(
    name: PresetName,
    { launcher, env }: { launcher: Launcher; env: Environment },
    prefix: string,
  ): Promise<string> {
    const { title, template = "", refusesRoot } = PRESETS[name];
    const make = async (): Promise<string> => {
      const cwd = await this.#newFolder(refusesRoot);
      const { exitCode, output } = await runShell({
        command: template,
        cwd,
        env: { ...env, BMAD_DATA: cwd },
        launcher,
        access: { read: installation(prefix) },
        timeoutMs: 120_000,
      });
      if (exitCode === 0) return cwd;
      this.#templates.delete(name);
      throw new BmadError("service-broken", `${title} could not make a database.\n${output}`.trim(), {
        hint: "Install it again, or put the one that works first on PATH.",
      });
    };
    const made = this.#templates.get(name) ?? make();
    this.#templates.set(name, made);
    return made;
  }

  /** In the sandbox nobody is root. */
  #launcherFor(refusesRoot: boolean | undefined): Launcher {
    return this.#launcher ?? (refusesRoot && process.getuid?.() === 0 ? asNobody : directLauncher);
  }

  async #newFolder(refusesRoot: boolean | undefined): Promise<string> {
    if (this.#launcherFor(refusesRoot) !== asNobody) return temporaryFolder();
    // Root's own TMPDIR may be closed to others.
    const folder = await temporaryFolder("/tmp");
    await chown(folder, NOBODY, NOBODY);
    return folder;
  }
}

function installation(prefix: string): string[] {
  return ["bin", "lib", "share"].map((name) => `${prefix}/${name}`.replace("//", "/"));
}

/** Puts `values` in place of `$NAME` and `${NAME}`. Any other text stays as it is. */
function fill(variables: Variables = {}, values: Variables): Variables {
  const filled = (text: string): string =>
    text.replace(
      /\$(?:(\w+)|\{(\w+)\})/g,
      (whole, bare?: string, braced?: string) => values[bare ?? braced ?? ""] ?? whole,
    );
  return Object.fromEntries(Object.entries(variables).map(([name, text]) => [name, filled(text)]));
}
