import { inspect } from "node:util";
import { setFlagsFromString } from "node:v8";
import { isBmadError } from "@bmad/core";
import type { Host } from "@bmad/sdk";
import { type RunningServer, type ServerOptions, startServer } from "./server.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Starts the server as this process's work: failures go to stderr, and a signal stops it cleanly. */
export async function serve(host: Host, options: Omit<ServerOptions, "onError">): Promise<RunningServer> {
  // It is idle nearly all day, and would otherwise keep the heap that its busiest moment needed.
  setFlagsFromString("--optimize-for-size --semi-space-growth-factor=1");
  const server = await startServer(host, { ...options, onError: printError });
  let stopping: Promise<void> | undefined;
  // A signal often comes twice: from the terminal, and again from a wrapper such as npx.
  for (const signal of SIGNALS) process.on(signal, () => void (stopping ??= server.close().catch(printError)));
  return server;
}

export function printError(error: unknown): void {
  process.stderr.write(`${isBmadError(error) ? `Error: ${error.message}\n${error.hint}` : inspect(error)}\n`);
}
