import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import type { Sandbox } from "./sandbox.js";

export const BIN = resolve(import.meta.dirname, "../../apps/cli/dist/bin.js");

/** Starts the built CLI in the sandbox's project. If it still runs when the test ends, it is interrupted. */
export function startCli({ project, env }: Sandbox, args: string[]) {
  const { E2E_NODE = process.execPath, E2E_BIN = BIN } = process.env;
  const child = spawn(E2E_NODE, [E2E_BIN, ...args], { cwd: project, env, stdio: ["ignore", "pipe", "pipe"] });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text: string) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (output.stderr += text));
  const finished = once(child, "close").then(() => ({
    exitCode: child.exitCode,
    ...output,
    json: () => JSON.parse(output.stdout),
  }));
  onTestFinished(async () => {
    child.kill("SIGINT");
    await finished;
  });
  return { child, finished };
}

export function runCli(sandbox: Sandbox, ...args: string[]) {
  return startCli(sandbox, args).finished;
}

/** Starts `serve` on a free port. */
export async function serve(sandbox: Sandbox) {
  const cli = startCli(sandbox, ["serve", "--json", "--port", "0"]);
  const [line] = await Promise.race([
    once(createInterface({ input: cli.child.stdout }), "line"),
    cli.finished.then(({ stderr }) => [JSON.stringify({ error: stderr })]),
  ]);
  const { url, token, error } = JSON.parse(line) as { url: string; token: string; error?: unknown };
  if (error !== undefined) throw new Error(`serve did not start: ${JSON.stringify(error)}`);
  return { ...cli, url, token };
}
