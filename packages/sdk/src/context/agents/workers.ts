import { createRequire } from "node:module";
import { BmadError, errorCode } from "@bmad/core";
import type { Runner, Workers, WorkersOptions } from "@bmad/runner";
import { createRuntime, knownAgents, type RuntimeName } from "@bmad/runtimes";
import { runtimeOfRole } from "../../config/agent-options.js";
import type { Host } from "../host.js";
import type { Project } from "../project.js";
import type { Runtimes } from "./runtimes.js";

const PACKAGE = "@bmad/worker";

type Load = (name: string) => { openWorkers(options: WorkersOptions): Workers };

/** `undefined` without `run.workers`, when nothing of Temporal is loaded. */
export function openWorkers(
  { env }: Host,
  { root, config }: Project,
  onNotice?: (text: string) => void,
): Workers | undefined {
  const { workers } = config.run;
  if (!workers) return undefined;
  const require = createRequire(import.meta.url);
  try {
    require.resolve(PACKAGE);
  } catch (cause) {
    if (errorCode(cause) !== "MODULE_NOT_FOUND") throw cause;
    throw new BmadError("workers-not-installed", `run.workers needs ${PACKAGE}, which is not installed.`, {
      hint: `Install it beside bmad-swarm: \`npm install -g ${PACKAGE}\`, or from a clone of bmad-swarm, \`npm run build:workers && npm install -g ./apps/worker\`. Or take run.workers out of swarm.yaml.`,
      kind: "usage",
      cause,
    });
  }
  return (require as Load)(PACKAGE).openWorkers({ ...workers, root, env, onNotice });
}

/** Runtimes that are only named here, and started on workers. So they need not be installed on this machine. */
export function remoteRuntimes({ env, now }: Host, { config }: Project, workers: Workers, local: Runtimes): Runtimes {
  /** The first agent that a worker has. While there is no worker, the best guess is that they will have ours. */
  async function usual(role: string): Promise<RuntimeName> {
    const offered = (await workers.list()).flatMap(({ runtimes }) => runtimes);
    const name = knownAgents.find((each) => offered.includes(each));
    if (name) return name;
    const own = await local.forRole(role).catch((cause: unknown) => {
      throw new BmadError("no-runtime", "No worker with a coding agent serves this repository.", {
        hint: "Start `bmad-swarm-worker` on a machine that has one, or set run.runtime, and the run will wait for it.",
        kind: "conflict",
        cause,
      });
    });
    return own.name;
  }

  let chosen: Promise<RuntimeName> | undefined;
  return {
    async forRole(role, given, program) {
      const { name, command: configured } = runtimeOfRole(config, role);
      const command = program ?? configured;
      return createRuntime({ name: given ?? name ?? (await (chosen ??= usual(role))), command, env, now });
    },
    async close() {
      await Promise.all([local.close(), workers.close()]);
    },
  };
}

export function remoteExecutor({ config }: Project, workers: Workers, stopping = false): Runner["openExecutor"] {
  const commandOf = (role: string): string[] | undefined => runtimeOfRole(config, role).command;
  return (options) => workers.openExecutor({ ...options, commandOf, sandbox: config.run.sandbox, stopping });
}
