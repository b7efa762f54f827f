import { setTimeout as sleep } from "node:timers/promises";
import { BmadError } from "@bmad/core";
import { after } from "../abort.js";
import type { Launcher, LaunchRequest } from "../process/launcher.js";
import { extendAccess } from "../process/launcher.js";
import { keepTail } from "../process/output.js";
import { portAnswers } from "../process/ports.js";

export interface ServerOptions extends Omit<LaunchRequest, "command"> {
  /** Its name in a sentence. */
  title: string;
  launcher: Launcher;
  /** A program and its arguments, which must stay in the foreground. */
  command: readonly string[];
  port: number;
  stopSignal?: string;
  /** The default is that its port answers. */
  isReady?: (output: string) => Promise<boolean>;
  signal: AbortSignal;
}

const START_MS = 120_000;
const POLL_MS = 20;

/**
 * Runs its arguments until its stdin ends, which it does even if we are killed. Then the whole process group gets the
 * signal `$0`, and twenty seconds to tidy up.
 */
const SUPERVISE = `trap '' PIPE; (trap : TERM QUIT; "$@" </dev/null; kill -s KILL 0) &
read -r _; trap '' TERM QUIT; kill -s "$0" 0; command -p sleep 20; kill -s KILL 0`;

/** Resolves, once the server is ready, to a function that stops it. */
export async function startServer(options: ServerOptions): Promise<() => Promise<unknown>> {
  const { title, launcher, port, signal, stopSignal = "TERM", isReady = () => portAnswers(port) } = options;
  const command = ["/bin/sh", "-c", SUPERVISE, stopSignal, ...options.command];
  const server = await launcher.start({
    ...options,
    command,
    access: extendAccess(options.access, { serves: [port] }),
  });
  const output = keepTail([server.stdout, server.stderr], 8192);
  const stop = (): Promise<unknown> => {
    server.stdin.end();
    return server.finished;
  };

  let problem: string | undefined;
  const callOff = after(START_MS, () => (problem ??= `was not ready after ${START_MS / 1000} s`));
  void server.finished.then(() => (problem ??= "ended before it was ready"));
  try {
    while (problem === undefined && !signal.aborted) {
      if (await isReady(output())) return stop;
      await sleep(POLL_MS);
    }
  } finally {
    callOff();
  }
  // A server that has only just begun may not yet hear its signal, and would be waited for.
  await (signal.aborted ? server.end() : stop());
  server.explain?.(output());
  throw new BmadError("service-failed", `${title} ${problem ?? "was cancelled"}.\n${output()}`.trim(), {
    hint: "See run.services in swarm.yaml. A `start` command must stay in the foreground, and listen on $BMAD_PORT.",
  });
}
