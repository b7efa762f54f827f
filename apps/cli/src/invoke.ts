import { resolve } from "node:path";
import { ifExists, isBmadError } from "@bmad/core";
import { nodeHost } from "@bmad/sdk";
import type { CommandOutput } from "./command.js";
import { usageError } from "./flags.js";
import type { Invocation } from "./parse.js";

export async function invoke({ command, args, flags }: Invocation): Promise<CommandOutput | undefined> {
  const host = nodeHost();
  const folder = resolve(flags.text("cwd") ?? ".");
  if (!(await ifExists(host.fs.stat(folder)))?.isDirectory()) {
    throw usageError(`${folder} is not a folder.`, "Give -C a folder that exists.");
  }
  const json = flags.has("json");
  const interactive = !json && process.stdout.isTTY === true && process.stdin.isTTY === true;
  const cwd = await host.fs.realpath(folder);
  const run = (isUnconfined: boolean): ReturnType<typeof command.run> => {
    const env = isUnconfined ? { ...host.env, BMAD_NO_SANDBOX: "1" } : host.env;
    return command.run({ host: { ...host, cwd, env }, args, flags, json, interactive });
  };
  try {
    return await run(flags.has("no-sandbox"));
  } catch (error) {
    if (!interactive || !isBmadError(error, "sandbox-unavailable")) throw error;
    const { askToGoWithout } = await import("./prompts/sandbox.js");
    if (await askToGoWithout(host, error)) return run(true);
    throw error;
  }
}
