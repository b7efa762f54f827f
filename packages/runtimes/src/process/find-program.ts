import { access, constants, stat } from "node:fs/promises";
import { delimiter, isAbsolute, join } from "node:path";
import { BmadError } from "@bmad/core";
import type { Environment, RuntimeOptions } from "../types.js";

export async function isInstalled(program: string, env: Environment): Promise<boolean> {
  return (await findProgram(program, env)) !== undefined;
}

export async function findProgram(program: string, env: Environment): Promise<string | undefined> {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const candidates = isAbsolute(program) ? [program] : folders.map((folder) => join(folder, program));
  return candidates[(await Promise.all(candidates.map(isExecutable))).indexOf(true)];
}

function isExecutable(path: string): Promise<boolean> {
  return access(path, constants.X_OK)
    .then(async () => (await stat(path)).isFile())
    .catch(() => false);
}

/** The check of the runtimes whose program the user names. */
export async function checkCommand({ name, command = [], env }: RuntimeOptions): Promise<void> {
  const [program] = command;
  if (!program) {
    const example = name === "acp" ? "[opencode, acp]" : "[sh, ./agent.sh]";
    throw new BmadError("runtime-command-missing", `The ${name} runtime needs a program to start.`, {
      hint: `Set run.command in swarm.yaml, such as ${example}.`,
      kind: "usage",
    });
  }
  // A relative path is looked up in each task's own folder, which does not exist yet.
  if ((program.includes("/") && !isAbsolute(program)) || (await isInstalled(program, env))) return;
  throw new BmadError("runtime-not-installed", `The agent's program, ${program}, was not found or is not executable.`, {
    hint: "Install it, or correct run.command in swarm.yaml. It is a list: the program, then each argument.",
  });
}
