// A real Temporal server and real workers, each with a home of its own, on loopback.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished, vi } from "vitest";
import { createSandbox, type Sandbox } from "../support/sandbox.js";

const WORKER_PACKAGE = resolve(import.meta.dirname, "../../apps/worker");

export const until = <T>(check: () => T | Promise<T>) => vi.waitUntil(check, { timeout: 120_000, interval: 100 });

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export function isListening(port: number) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(() => true)
    .catch(() => false)
    .finally(() => socket.destroy());
}

async function kill(child: ChildProcess) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill("SIGKILL");
  await once(child, "exit");
}

/** It keeps its state on disk, so it can be killed and started again. */
export async function startServer() {
  const folder = mkdtempSync(join(tmpdir(), "bmad-temporal-"));
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const env = { PATH: process.env.PATH, HOME: folder };
  const database = join(folder, "state.db");
  const flags = ["--headless", "--ip", "127.0.0.1", "--port", `${port}`, "--db-filename", database];
  let child: ChildProcess;
  async function start() {
    child = spawn("temporal", ["server", "start-dev", ...flags], { env, stdio: "ignore" });
    await once(child, "spawn");
    await until(() => isListening(port));
  }
  await start();
  return {
    address,
    start,
    kill: () => kill(child),
    /** All that it has been sent, which it does not compress. */
    stored: () => readFileSync(database, "latin1"),
    /** While it is down. It then knows no workflow, as when their retention has run out. */
    forget() {
      for (const file of [database, `${database}-journal`]) rmSync(file, { force: true });
    },
    async close() {
      await kill(child);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** Starts the built worker on a machine of its own, or on the given one. */
export function spawnWorker(args: string[], box: Sandbox = createSandbox()) {
  const { E2E_NODE = process.execPath } = process.env;
  const child = spawn(E2E_NODE, [join(WORKER_PACKAGE, "dist/bin.js"), ...args], { cwd: box.project, env: box.env });
  let said = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (said += text));
  const exited = once(child, "close").then(() => child.exitCode);
  onTestFinished(() => kill(child));
  return { box, child, exited, said: () => said, kill: () => kill(child) };
}

export async function startWorker(args: string[], box?: Sandbox) {
  const worker = spawnWorker(args, box);
  await until(() => worker.said().includes("is ready") || worker.child.exitCode !== null);
  if (worker.child.exitCode !== null) throw new Error(worker.said());
  return worker;
}

/** The user's machine, with the workers' package installed, and an empty repository that all can reach. */
export function createCoordinator() {
  const box = createSandbox({ programs: ["ssh-keygen", "psql", "perl"] });
  const modules = join(box.root, "modules");
  mkdirSync(join(modules, "@bmad"), { recursive: true });
  symlinkSync(WORKER_PACKAGE, join(modules, "@bmad/worker"));
  box.env.NODE_PATH = modules;
  const repository = join(box.root, "shared.git");
  box.git("init", "--quiet", "--bare", repository);
  return {
    ...box,
    repository,
    sharedRefs: () => box.git("ls-remote", repository),
    sharedObjects: () => box.git("-C", repository, "cat-file", "--batch-all-objects", "--batch"),
  };
}

export function isAlive(pid: number) {
  try {
    return !/^\s*Z/.test(execFileSync("ps", ["-o", "stat=", "-p", `${pid}`], { encoding: "utf8" }));
  } catch {
    return false;
  }
}
