import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Environment } from "@bmad/git";
import type { WorkerInfo, WorkerTools } from "@bmad/runner";
import type { RuntimeName } from "@bmad/runtimes";
import { DefaultLogger, NativeConnection, Runtime, Worker } from "@temporalio/worker";
import { loadServer, unreachable } from "../connection.js";
import { formatIdentity } from "../identity.js";
import { type Activities, HEARTBEAT_MS, POLL_MS, type QueueKind, queueOf } from "../protocol.js";
import { parseRepository } from "../repository.js";
import { carryOut } from "./activity.js";
import { Clone } from "./clone.js";
import { JobRunner } from "./job-runner.js";
import { Slots } from "./slots.js";

interface WorkerOptions {
  temporal: string | undefined;
  repositories: string[];
  /** How many agents run at once, and how many commands beside them. */
  slots: number;
  /** The default is all that are installed. */
  runtimes: RuntimeName[] | undefined;
  cwd: string;
  copyFrom: string;
  /** For its clones. */
  folder: string;
  env: Environment;
  /** Given the environment that jobs are to start from. */
  openTools(env: Environment): WorkerTools;
  /** The file that Temporal's bundler has made of `workflow.ts`. */
  workflowBundle: string;
  onNotice(text: string): void;
}

interface RunningWorker extends WorkerInfo {
  /** Their addresses, without credentials. */
  repositories: string[];
  /** Takes no more jobs, and ends when those that it has are done. */
  drain(): void;
  /** Ends its jobs now, and other workers take them. */
  abandon(): void;
  ended: Promise<void>;
}

const FEW = { type: "fixed-size", numSlots: 2 } as const;

/** Resolves once it is asking for work. There can be one in a process. */
export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  const { env, slots, copyFrom } = options;
  const onNotice = (text: string): void => options.onNotice(text);
  const server = loadServer(options.temporal, env);
  Runtime.install({
    shutdownSignals: [],
    logger: new DefaultLogger("ERROR", ({ message }) => onNotice(`Temporal: ${message}`)),
    telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" }, forward: {} } },
  });
  const connection = await NativeConnection.connect(server.options).catch((error: unknown) => {
    throw unreachable(server, error);
  });
  const tools = options.openTools(withoutTemporalSettings(env));
  const installed = await tools.installed();
  const runtimes = options.runtimes ?? installed;
  // Each of these throws, and says how to install it.
  for (const name of runtimes.filter((each) => !installed.includes(each))) await tools.runtime(name, undefined);
  const info = { name: `${hostname()}:${process.pid}`, slots, runtimes };
  const common = { connection, namespace: server.namespace, identity: formatIdentity(info) };
  const create: typeof Worker.create = (settings) =>
    Worker.create(settings).catch((error: unknown) => {
      throw unreachable(server, error);
    });

  const abandon = new AbortController();
  const room = { agents: new Slots(slots), shell: new Slots(slots) };
  const numbers = new Set<number>();
  const activityWorkers: Worker[] = [];
  const workflowWorkers: Worker[] = [];
  const closers: (() => Promise<void>)[] = [];
  const repositories = options.repositories.map((address) => parseRepository(address, options.cwd));
  for (const repository of new Map(repositories.map((each) => [each.id, each])).values()) {
    const clone = await Clone.open(options.folder, repository, env);
    const runner = new JobRunner({ clone, tools, copyFrom, numbers });
    await runner.clear();
    closers.push(() => runner.clear().finally(() => clone.close()));
    for (const queueKind of ["shell", ...runtimes] satisfies QueueKind[]) {
      const own = queueKind === "shell" ? room.shell : room.agents;
      const dependencies = { name: info.name, clone, runner, slots: own, abandon: abandon.signal, onNotice };
      const activities: Activities = { carryOut: (input) => carryOut(dependencies, input) };
      const unused = { workflowTaskSlotSupplier: FEW, localActivityTaskSlotSupplier: FEW, nexusTaskSlotSupplier: FEW };
      activityWorkers.push(
        await create({
          ...common,
          taskQueue: queueOf(repository.id, queueKind),
          activities,
          tuner: { ...unused, activityTaskSlotSupplier: own.supplier() },
          maxConcurrentActivityTaskPolls: 2,
          // A cancel arrives as the answer to a heartbeat.
          maxHeartbeatThrottleInterval: HEARTBEAT_MS.first,
          shutdownGraceTime: "20 days",
        }),
      );
    }
    workflowWorkers.push(
      await create({
        ...common,
        taskQueue: queueOf(repository.id, "workflows"),
        workflowBundle: { codePath: options.workflowBundle },
        // A cached workflow would wait for this worker after its death, and ours take no time to replay.
        maxCachedWorkflows: 0,
        maxConcurrentWorkflowTaskPolls: 2,
      }),
    );
  }

  async function serve(): Promise<void> {
    const workflowsEnded = Promise.all(workflowWorkers.map((worker) => worker.run()));
    const activitiesEnded = Promise.all(activityWorkers.map((worker) => worker.run()));
    await Promise.race([activitiesEnded, workflowsEnded]);
    // The last job's workflow still has to take its result, and this may be the only worker.
    await sleep(POLL_MS);
    stop(workflowWorkers);
    await workflowsEnded;
    await Promise.all([tools.close(), connection.close()]);
    for (const close of closers) await close();
  }

  return {
    ...info,
    repositories: repositories.map(({ name }) => name),
    ended: serve(),
    drain: () => stop(activityWorkers),
    abandon() {
      stop(activityWorkers);
      abandon.abort();
    },
  };
}

function stop(workers: readonly Worker[]): void {
  for (const worker of workers) if (worker.getState() === "RUNNING") worker.shutdown();
}

function withoutTemporalSettings(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("TEMPORAL_")));
}
