import { BmadError } from "@bmad/core";
import { agentPrograms, descriptorOf, type KnownAgent } from "./agents/index.js";
import { checkCommand, isInstalled } from "./process/find-program.js";
import { runShell } from "./run-shell.js";
import type { Environment, RuntimeOptions } from "./types.js";

export async function checkInstalled(runtime: RuntimeOptions): Promise<void> {
  const agent = descriptorOf(runtime.name);
  if (!agent) return checkCommand(runtime);
  const { title, program, install } = agent;
  if (await isInstalled(program, runtime.env)) return;
  throw new BmadError("runtime-not-installed", `${title} is not installed: there is no \`${program}\` on PATH.`, {
    hint: `Install it with \`${install}\`, then sign in.`,
  });
}

/** Starts the agent's program, since being on PATH does not show that it runs. Resolves to what it says of its version. */
export async function agentVersion(agent: KnownAgent, env: Environment): Promise<string> {
  const { version: command, install } = agentPrograms[agent];
  const { exitCode, output } = await runShell({ command, cwd: "/", env, timeoutMs: 60_000 });
  if (exitCode === 0) return output.trim();
  throw new BmadError("runtime-broken", `\`${command}\` failed: ${output.trim()}`, {
    hint: `Install it again with \`${install}\`.`,
  });
}

/** One sentence. `undefined` for a program that the user names. */
export async function describePayer(name: string, env: Environment, home: string): Promise<string | undefined> {
  const agent = descriptorOf(name);
  return agent && `${agent.title} is paid for by ${await agent.payer(env, home)}.`;
}
