import { resolve } from "node:path";
import { ifExists } from "@bmad/core";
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
  return command.run({ host: { ...host, cwd: await host.fs.realpath(folder) }, args, flags, json, interactive });
}
