#!/usr/bin/env node
import { join, resolve } from "node:path";
import { cacheHome, describeError, isBmadError } from "@bmad/core";
import { nodeHost, openWorkerTools } from "@bmad/sdk";
import { startDevServer, startWorker, watched } from "@bmad/temporal/worker";
import { type Arguments, parseArguments, USAGE } from "./arguments.js";

const say = (text: string): void => void process.stderr.write(`${text}\n`);

async function serve({ dev, ...given }: Arguments): Promise<void> {
  const host = nodeHost();
  const { cwd } = host;
  const env = watched(host.env, join(import.meta.dirname, "watchdog.js"));
  const folder = join(cacheHome(host.home, env), "bmad-swarm", "workers");
  const repositories =
    given.repositories.length > 0 ? given.repositories : [(await openWorkerTools(host).repo(cwd)).git.cwd];
  let onSignal = (): void => process.exit(130);
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => onSignal());

  const server = dev ? await startDevServer(given.temporal, folder, env) : undefined;
  const worker = await startWorker({
    ...given,
    temporal: server ?? given.temporal,
    repositories,
    copyFrom: resolve(given.copyFrom),
    cwd,
    folder,
    env,
    openTools: (jobs) => openWorkerTools({ ...host, env: jobs }),
    workflowBundle: join(import.meta.dirname, "workflow.js"),
    onNotice: say,
  });
  onSignal = () => {
    say("Finishing the jobs that it has. Signal again to hand them to other workers.");
    worker.drain();
    onSignal = () => worker.abandon();
  };
  if (server) {
    const setting = `{temporal: "${server}", repository: ${JSON.stringify(worker.repositories[0])}}`;
    say(`To use this worker, add this under \`run:\` in swarm.yaml:\n\n  workers: ${setting}\n`);
  }
  say(`Worker ${worker.name} is ready, with ${worker.slots} slots for ${worker.runtimes.join(", ")}.`);
  await worker.ended;
}

try {
  const given = parseArguments(process.argv.slice(2));
  if (given) await serve(given);
  else process.stdout.write(USAGE);
} catch (error) {
  say(describeError(error));
  process.exitCode = isBmadError(error) && error.kind === "usage" ? 2 : 1;
}
// A development server would keep it alive. The watchdog ends that.
process.exit();
