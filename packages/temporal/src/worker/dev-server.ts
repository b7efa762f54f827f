import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BmadError, errorMessage } from "@bmad/core";
import type { Environment } from "@bmad/git";
import { Connection } from "@temporalio/client";
import { execa } from "execa";

const HOST = "127.0.0.1";
const STOP_TIMEOUT_MS = 60_000;
/** These spare the server about a quarter of its work for each job. */
const TUNING = [
  ...["journal_mode=wal", "synchronous=normal"].flatMap((pragma) => ["--sqlite-pragma", pragma]),
  ...["Read", "Write"].flatMap((use) => ["--dynamic-config-value", `matching.numTaskqueue${use}Partitions=1`]),
];

/** Starts the server in Temporal's CLI, on loopback, with its state in `folder`. Give it a watched `env`. */
export async function startDevServer(given: string | undefined, folder: string, env: Environment): Promise<string> {
  const [, port] = /^(?:localhost|127\.0\.0\.1):(\d+)$/.exec(given ?? `${HOST}:7233`) ?? [];
  if (port === undefined) {
    throw new BmadError("invalid-input", `A development server has no sign-in, so it cannot listen at ${given}.`, {
      hint: `Use --temporal ${HOST}:<port>, or leave that out.`,
      kind: "usage",
    });
  }
  const address = `${HOST}:${port}`;
  await refuseTakenPort(Number(port));
  await mkdir(folder, { recursive: true });
  const flags = ["--headless", "--ip", HOST, "--port", port, "--db-filename", join(folder, `temporal-${port}.db`)];
  // In a group of its own, so that Ctrl-C leaves it up while the worker drains.
  let ended: { code?: string; stderr: string } | undefined;
  void execa("temporal", ["server", "start-dev", ...flags, ...TUNING, "--log-level", "error"], {
    env,
    extendEnv: false,
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
    reject: false,
  }).then((result) => (ended = result));
  for (const began = performance.now(); !(await isReady(address)); await sleep(200)) {
    if (ended?.code === "ENOENT") {
      throw new BmadError("temporal-not-installed", "Temporal's CLI, `temporal`, is not on PATH.", {
        hint: "Install it with `brew install temporal` or `micromamba install -c conda-forge temporalio-cli`, or see https://docs.temporal.io/cli.",
      });
    }
    if (!ended && performance.now() - began < STOP_TIMEOUT_MS) continue;
    throw new BmadError("temporal-not-started", `The development server did not start. ${ended?.stderr ?? ""}`.trim(), {
      hint: "See whether `temporal server start-dev` works by itself.",
    });
  }
  return address;
}

async function refuseTakenPort(port: number): Promise<void> {
  const probe = createServer();
  try {
    await once(probe.listen(port, HOST), "listening");
  } catch (cause) {
    throw new BmadError("port-in-use", `A server cannot listen on port ${port}: ${errorMessage(cause)}`, {
      hint: `If Temporal runs there already, leave out --dev. Otherwise name another port, as in --temporal ${HOST}:7234.`,
      kind: "conflict",
    });
  }
  await once(probe.close(), "close");
}

async function isReady(address: string): Promise<boolean> {
  const connection = Connection.lazy({ address, interceptors: [] });
  try {
    await connection.workflowService.describeNamespace({ namespace: "default" });
    return true;
  } catch {
    return false;
  } finally {
    await connection.close();
  }
}
