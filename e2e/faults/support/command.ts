import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { BIN } from "../../support/cli.js";
import type { Sandbox } from "../../support/sandbox.js";

export interface Outcome {
  exitCode: number | null;
  signal: string | null;
  output: string;
  /** The code of the error that the command ended with. */
  error: string | undefined;
}

export function cli(box: Sandbox, args: string[]) {
  return node(box, [BIN, ...args]);
}

export async function node({ project, env }: Sandbox, args: string[]): Promise<Outcome> {
  const child = spawn(process.execPath, [...args, "--json"], {
    cwd: project,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  const output = `${stdout}${stderr}`.replace(/\s+/g, " ");
  const error = stdout === "" || /\nNode\.js v/.test(stderr) ? "crash" : JSON.parse(stdout).error?.code;
  return { exitCode: child.exitCode, signal: child.signalCode, output, error };
}
