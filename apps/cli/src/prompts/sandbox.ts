import type { BmadError } from "@bmad/core";
import { type Host, turnSandboxOff } from "@bmad/sdk";
import { confirm, log } from "@clack/prompts";
import { printable } from "../render/diagnostics.js";

/** Resolves to whether the user goes on without a sandbox. They are not asked again if they do. */
export async function askToGoWithout(host: Host, { message, hint }: BmadError): Promise<boolean> {
  log.warn(printable(`${message}\n${hint}`));
  const question = "Go on without it? Agents and tests could then read your keys, and change any file of yours.";
  if ((await confirm({ message: question, initialValue: false })) !== true) return false;
  log.info(`Saved in ${printable(await turnSandboxOff(host, {}))}, as run.sandbox: false.`);
  return true;
}
